import type { MarkLook } from '@/lib/messaging/card';
import type { Anchor } from './anchoring';

/** public/marks.css draws each with a line of its own. */
const LOOKS: MarkLook[] = ['true', 'false', 'abstain', 'unchecked', 'current'];

const SETTLE_MS = 100;
// A page that never stops changing must not be read whole each time.
const SEARCH_EVERY_MS = 1_500;

interface MarkHooks {
  find(root: Element, quotes: string[]): Map<string, Anchor>;
  /** The quotes that are not in the page. */
  onLost(quotes: string[]): void;
  onClick(quote: string): void;
}

/** Marks quotes in the page, and follows them as it changes. The page's DOM is never touched. */
export class Marks {
  private anchors = new Map<string, Anchor>();
  private looks: [quote: string, look: MarkLook][] = [];
  private readonly timers = new Map<'verify' | 'search', ReturnType<typeof setTimeout>>();
  private readonly observer = new MutationObserver(() => this.later('verify', SETTLE_MS));

  constructor(
    private readonly quotes: string[],
    private readonly hooks: MarkHooks,
  ) {
    this.search();
    this.observer.observe(document.body, { childList: true, characterData: true, subtree: true });
    document.addEventListener('click', this.onClick);
  }

  get current(): string | undefined {
    return this.looks.find(([, look]) => look === 'current')?.[0];
  }

  rangeOf(quote = ''): Range | undefined {
    return this.anchors.get(quote)?.range;
  }

  draw(looks = this.looks): void {
    this.looks = looks;
    for (const name of LOOKS) {
      const ranges = looks.flatMap(
        ([quote, look]) => (look === name && this.anchors.get(quote)?.range) || [],
      );
      CSS.highlights.set(`caveat-${name}`, new Highlight(...ranges));
    }
  }

  reveal(quote: string): void {
    const anchor = this.anchors.get(quote);
    if (!anchor) return;
    const { top, left, height } = anchor.range.getClientRects()[0] ?? new DOMRect();
    const isInView = anchor.owner.contains(document.elementFromPoint(left + 1, top + height / 2));
    if (isInView && anchor.range.getBoundingClientRect().bottom < innerHeight) return;
    anchor.owner.scrollIntoView({ block: 'center', behavior: 'instant' });
    // A paragraph may be taller than the window.
    scrollBy({ top: anchor.range.getBoundingClientRect().top - innerHeight * 0.6, behavior: 'instant' });
  }

  remove(): void {
    this.observer.disconnect();
    this.timers.forEach(clearTimeout);
    document.removeEventListener('click', this.onClick);
    for (const name of LOOKS) CSS.highlights.delete(`caveat-${name}`);
  }

  private later(task: 'verify' | 'search', wait: number): void {
    if (this.timers.has(task)) return;
    const run = (): void => {
      this.timers.delete(task);
      this[task]();
    };
    this.timers.set(task, setTimeout(run, wait));
  }

  private search(): void {
    this.adopt(this.hooks.find(document.body, this.quotes));
  }

  private verify(): void {
    const stillThere = [...this.anchors].flatMap(([quote, { owner }]) =>
      owner.isConnected ? [...this.hooks.find(owner, [quote])] : [],
    );
    this.adopt(new Map(stillThere));
    if (this.anchors.size < this.quotes.length) this.later('search', SEARCH_EVERY_MS);
  }

  private adopt(anchors: Map<string, Anchor>): void {
    this.anchors = anchors;
    this.draw();
    this.hooks.onLost(this.quotes.filter((quote) => !anchors.has(quote)));
  }

  private readonly onClick = ({ isTrusted, target, clientX: x, clientY: y }: MouseEvent): void => {
    if (!isTrusted || (target as Element).closest?.('a[href], caveat-card') || !getSelection()?.isCollapsed)
      return;
    const isUnder = ({ left, right, top, bottom }: DOMRect): boolean =>
      x >= left && x <= right && y >= top && y <= bottom;
    const hit = [...this.anchors].find(([, { range }]) => [...range.getClientRects()].some(isUnder));
    if (hit) this.hooks.onClick(hit[0]);
  };
}
