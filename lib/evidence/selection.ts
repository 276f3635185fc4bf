import { bytesOf } from '@/lib/check/budget';
import { sourceOf } from '@/lib/support/reading-text';
import type { Passage } from '@/lib/support/schema';
import type { Sentence } from './sentence-passages';

// A citation has at most three digits.
const MOST_PASSAGES = 600;

// Two publishers may review one claim in the same words.
const groupOf = (passage: Passage): string => `${sourceOf(passage)} ${passage.rating ? passage.text : ''}`;
const keyOf = (passage: Passage, step = 0): string => `${groupOf(passage)} ${(passage.place ?? 0) + step}`;

/** The sentences that fit a budget, taken in the order of their worth. */
export class Selection {
  private readonly chosen = new Map<string, Sentence>();
  private readonly byPlace: Map<string, Sentence>;
  private readonly sources = new Set<string>();
  private used = 0;

  /** Neighbours are taken from `all`. */
  constructor(
    private readonly budget: number,
    all: Sentence[],
  ) {
    this.byPlace = new Map(all.map((sentence) => [keyOf(sentence), sentence]));
  }

  /** Takes each with the sentence that it leans on and `reach` neighbours a side, until `share` of the budget is used. */
  take(sentences: Sentence[], reach = 0, share = 1): void {
    for (const sentence of sentences) {
      if (!this.add(sentence, share)) continue;
      const [before, after] = [-1, 1].map((step) => this.byPlace.get(keyOf(sentence, step)));
      if (before && (sentence.leansOn || reach > 0)) this.add(before, share);
      if (after && reach > 0) this.add(after, share);
    }
  }

  /** Each document's sentences in its own order, the reader's documents as given, and the others by their best. */
  inOrder(): Sentence[] {
    const bySource = new Map<string, Sentence[]>();
    for (const [rank, sentence] of [...this.chosen.values()].entries()) {
      const own = bySource.get(groupOf(sentence)) ?? [];
      bySource.set(groupOf(sentence), own);
      own.push({ ...sentence, rank });
    }
    const turnOf = ([first]: Sentence[]): number =>
      first?.sameClaim || first?.rating ? -1 : (first?.document ?? Number.MAX_VALUE);
    return [...bySource.values()]
      .sort((a, b) => turnOf(a) - turnOf(b))
      .flatMap((own) => own.sort((a, b) => (a.place ?? 0) - (b.place ?? 0)));
  }

  private add(sentence: Sentence, share: number): boolean {
    if (this.chosen.has(sentence.rating ? keyOf(sentence) : sentence.text)) return true;
    const beside = [-1, 1]
      .map((step) => this.chosen.get(this.byPlace.get(keyOf(sentence, step))?.text ?? ''))
      .find(Boolean);
    const bytes = bytesOf(
      sentence,
      beside ?? {
        ...sentence,
        heading: undefined,
        ...(!this.sources.has(groupOf(sentence)) && { title: undefined }),
      },
    );
    if (this.used + bytes > this.budget * share || this.chosen.size >= MOST_PASSAGES) return false;
    this.used += bytes;
    this.sources.add(groupOf(sentence));
    this.chosen.set(sentence.rating ? keyOf(sentence) : sentence.text, sentence);
    return true;
  }
}
