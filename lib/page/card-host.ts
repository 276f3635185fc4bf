import { autoUpdate, computePosition, offset, shift } from '@floating-ui/dom';
import { type PageSelection, rectOf } from './selection';

const TAG = 'caveat-card';
const MARGIN = 12;
const KEY_EVENTS = ['keydown', 'keypress', 'keyup'];
const ACTION_EVENTS = ['click', 'input', 'change'];

/** Shadow roots ignore `@property`, so Tailwind's initial values are declared outright. */
function withInitialValues(css: string): string {
  const values = [...css.matchAll(/@property (--[\w-]+)\s*\{([^}]*)\}/g)].map(
    ([, name, rule]) => `${name}:${/initial-value:([^;]*)/.exec(rule ?? '')?.[1] ?? 'initial'}`,
  );
  return `@layer properties{*,::before,::after{${values.join(';')}}}${css}`;
}

export function removeStaleCards(): void {
  for (const card of document.querySelectorAll(TAG)) card.remove();
}

/** The element that holds the card: on top of the page, beside the selection, and out of the page's reach. */
export class CardHost {
  readonly mount = document.createElement('div');
  private readonly element = document.createElement(TAG);
  private readonly root = this.element.attachShadow({ mode: 'open' });
  private opened = new AbortController();
  private focusedBefore: Element | null = null;

  constructor(
    css: string,
    private readonly onClose: () => void,
  ) {
    const style = document.createElement('style');
    style.textContent = withInitialValues(css);
    this.root.append(style, this.mount);
    this.element.popover = 'manual';
    for (const type of ACTION_EVENTS) {
      this.root.addEventListener(
        type,
        (event) => {
          if (event.isTrusted) return;
          event.preventDefault();
          event.stopImmediatePropagation();
        },
        true,
      );
      // A click in the card is not a click on the dialog or post around it.
      this.root.addEventListener(type, (event) => event.stopPropagation());
    }
  }

  /** Call it once the card's content is rendered. With no selection, it stands in a corner while the reader reads on. */
  open(selection: PageSelection | null): void {
    this.opened.abort();
    this.opened = new AbortController();
    const { signal } = this.opened;
    if (document.activeElement !== this.element) this.focusedBefore = document.activeElement;

    // Outside a modal dialog everything is inert, even in the top layer.
    const modal =
      document.activeElement?.closest(':modal') ?? [...document.querySelectorAll('dialog:modal')].at(-1);
    const container = modal?.matches('video, iframe, img, canvas') ? null : modal;
    this.attachTo(container ?? document.documentElement);
    container?.addEventListener('close', () => this.attachTo(document.documentElement), { signal });

    for (const type of KEY_EVENTS) {
      window.addEventListener(type, (event) => this.onKey(event as KeyboardEvent, selection === null), {
        capture: true,
        signal,
      });
    }
    signal.addEventListener('abort', this.follow(selection));
    this.focus();
  }

  focus(): void {
    this.mount.querySelector<HTMLElement>('[role="dialog"]')?.focus({ preventScroll: true });
  }

  /** Takes the card out of sight for as long as `work` lasts. */
  async whileHidden<T>(work: () => Promise<T>): Promise<T> {
    this.mount.style.opacity = '0';
    try {
      return await work();
    } finally {
      this.mount.style.opacity = '';
    }
  }

  close(): void {
    const hadFocus = document.activeElement === this.element;
    this.opened.abort();
    this.element.remove();
    if (hadFocus) (this.focusedBefore as HTMLElement | null)?.focus?.({ preventScroll: true });
  }

  private attachTo(parent: Element): void {
    parent.append(this.element);
    this.element.showPopover();
  }

  private onKey(event: KeyboardEvent, lasting: boolean): void {
    if (!this.element.isConnected || !event.isTrusted) return;
    const inside = event.composedPath().includes(this.element);
    // Keeps the site's single-key shortcuts from firing. Typing and tabbing still work.
    if (inside) event.stopImmediatePropagation();
    if (event.type === 'keydown' && event.key === 'Escape' && !event.isComposing && (inside || !lasting)) {
      event.preventDefault();
      this.onClose();
    }
  }

  private follow(selection: PageSelection | null): () => void {
    const corner = (): DOMRect => new DOMRect(window.innerWidth, 0, 0, 0);
    const anchor = { getBoundingClientRect: () => (selection && rectOf(selection)) ?? corner() };
    const set = (name: string, pixels: number): void =>
      this.element.style.setProperty(name, `${Math.round(pixels)}px`);
    // The side is chosen for the card at its full height, so that it does not jump as the text streams.
    const { top, bottom } = anchor.getBoundingClientRect();
    const roomBelow = window.innerHeight - bottom;
    const placement = roomBelow < 380 && top > roomBelow ? 'top-start' : 'bottom-start';
    const place = async (): Promise<void> => {
      const { x, y } = await computePosition(anchor, this.element, {
        strategy: 'fixed',
        placement,
        middleware: [offset(8), shift({ padding: MARGIN, crossAxis: true })],
      });
      set('--caveat-x', x);
      set('--caveat-y', y);
    };
    return autoUpdate(anchor, this.element, place, { layoutShift: false });
  }
}
