import { type Anchor, findQuotes } from '../article/anchoring';
import { Marks } from '../article/marks';
import { type PageSelection, rectOf } from '../selection';
import type { CardStore } from './card-store';

function union(rects: DOMRect[]): DOMRect | null {
  if (rects.length === 0) return null;
  const [left, top] = [Math.min(...rects.map(({ x }) => x)), Math.min(...rects.map(({ y }) => y))];
  const [right, bottom] = [
    Math.max(...rects.map((rect) => rect.right)),
    Math.max(...rects.map((rect) => rect.bottom)),
  ];
  return new DOMRect(left, top, right - left, bottom - top);
}

const rectOfRange = (range: Range | undefined): DOMRect | null =>
  range ? rectOf({ range, element: null }) : null;

/** The words in the page that the card is about: a highlight, its sentences that cite, or an article's claims. */
export class Subject {
  highlight: PageSelection | null = null;
  marks: Marks | null = null;
  private cited = new Map<string, Anchor & { words: string }>();
  private marked = '';

  constructor(private readonly store: CardStore) {
    store.subscribe(({ article, sources }) =>
      this.mark(
        article?.speech
          ? []
          : (article?.quotes ?? (sources?.shown ? sources.sentences.map(({ key }) => key) : [])),
      ),
    );
  }

  cite(anchors: Map<string, Anchor>): void {
    this.cited = new Map(
      [...anchors].map(([key, anchor]) => [key, { ...anchor, words: String(anchor.range) }]),
    );
  }

  /** An article's claim serves as a highlight would. Without `quote`, it is the one that is open. */
  selection(quote = this.marks?.current): PageSelection | null {
    if (!this.store.getState().article) return this.highlight;
    const range = this.marks?.rangeOf(quote);
    return range ? { reading: { text: quote ?? '' }, range, element: null } : null;
  }

  /** What the card must not cover. */
  rect(): DOMRect | null {
    const current = rectOfRange(this.marks?.rangeOf(this.marks.current));
    if (!this.highlight) return current;
    // The first and the last sentence may reach past the highlight.
    const ranges = this.marks ? [...this.cited.values()].map(({ range }) => range) : [];
    const cited = [ranges[0], ranges.at(-1)].map(rectOfRange);
    const all = union([rectOf(this.highlight), ...cited].filter((rect) => rect !== null));
    // A long highlight may leave no room, and its open sentence then matters most.
    return current && (!all || all.height > innerHeight / 2) ? current : all;
  }

  private mark(keys: string[]): void {
    if (keys.join('\n') === this.marked) return;
    this.marked = keys.join('\n');
    this.marks?.remove();
    this.marks = null;
    if (!this.marked || !CSS.highlights) return;
    const unchanged = (): Map<string, Anchor> =>
      new Map([...this.cited].filter(([, { range, words }]) => String(range) === words));
    const { article } = this.store.getState();
    this.marks = new Marks(keys, {
      find: article
        ? findQuotes
        : (_, wanted) => new Map([...unchanged()].filter(([key]) => wanted.includes(key))),
      onLost: (lost) => this.store.setState({ lost }),
      onClick: (quote) =>
        this.store.setState(({ clicked }) => ({ clicked: { quote, count: (clicked?.count ?? 0) + 1 } })),
    });
  }
}
