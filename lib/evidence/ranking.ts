import MiniSearch from 'minisearch';
import type { Document } from '@/lib/check/evidence/types';
import { sameFigures } from '@/lib/check/resolve/faithful';
import { cutToLength, sentencesIn } from './passages';
import { languageOf, termMaker, wordsIn } from './words';

const LONGEST_QUOTE = 300;
const SAME_CLAIM_SHARE = 0.8;

/** Compares texts with one claim. */
export class Ranker {
  readonly language: string;
  private readonly termOf: (word: string) => string | null;
  private readonly wanted: Set<string>;

  /** `query` adds words to look for, beside the claim's own. */
  constructor(
    private readonly claim: string,
    query = '',
  ) {
    this.language = languageOf(claim);
    this.termOf = termMaker(this.language);
    this.wanted = this.termsIn(`${claim} ${query}`);
  }

  /** BM25 over stems, with the title counted too. Those that share no word with the claim are left out. */
  rank<Item extends Document>(items: Item[]): Item[] {
    const index = new MiniSearch<{ id: number; text: string }>({
      fields: ['text'],
      tokenize: wordsIn,
      // Only the claim's words are ever looked up, so no others are indexed.
      processTerm: (word) => {
        const term = this.termOf(word);
        return term && this.wanted.has(term) ? term : null;
      },
    });
    index.addAll(items.map(({ title = '', text }, id) => ({ id, text: `${title} ${text}` })));
    const query = { queries: [...this.wanted] };
    return index
      .search(query, {
        tokenize: (term) => [term],
        processTerm: (term) => term,
        bm25: { k: 1.2, b: 0.5, d: 0.5 },
      })
      .map(({ id }) => items[id] as Item);
  }

  /** The sentence that shares most with the claim, or all of a short text. */
  quoteFrom(text: string): string {
    const candidates =
      text.length <= LONGEST_QUOTE
        ? [text]
        : sentencesIn(text).flatMap((sentence) => cutToLength(sentence, LONGEST_QUOTE));
    const [best = ''] = candidates.sort((a, b) => this.shared(b) - this.shared(a));
    return best.trim();
  }

  /** A rating carries over only to the same words in the same order: one changed name can turn a claim around. */
  isSameClaim(text: string): boolean {
    const [shorter = [], longer = []] = [this.claim, text]
      .map((one) => [...this.termsIn(one)])
      .sort((a, b) => a.length - b.length);
    const inOrder = longer.filter((term) => shorter.includes(term)).join() === shorter.join();
    return inOrder && shorter.length >= longer.length * SAME_CLAIM_SHARE && sameFigures(this.claim, text);
  }

  private termsIn(text: string): Set<string> {
    return new Set(wordsIn(text).flatMap((word) => this.termOf(word) ?? []));
  }

  private shared(text: string): number {
    return [...this.termsIn(text)].filter((term) => this.wanted.has(term)).length;
  }
}
