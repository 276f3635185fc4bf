import MiniSearch from 'minisearch';
import type { Reranker } from '@/lib/check/interfaces';
import type { Document } from '@/lib/support/schema';
import { languageOf } from '@/lib/text/language';
import { sameFigures } from '@/lib/text/outline';
import { termMaker, wordsIn } from '@/lib/text/words';

export const BM25 = { k: 1.2, b: 0.5, d: 0.5 };
const SAME_CLAIM_SHARE = 0.8;
// A preferred passage passes those that score about the same, and only if it is near the best itself.
const PREFERRED_FACTOR = 1.2;
const LEAST_SHARE_OF_BEST = 0.5;

/** Whether a document is from a site that the reader prefers. */
export type Preference = (document: Document) => boolean;

/** BM25 over stems, with the title counted too. Those that share no word with the query are left out. */
export const wordRerankerFor = (isPreferred: Preference): Reranker => ({
  async rank(query, items) {
    const termOf = termMaker(await languageOf(query));
    const wanted = new Set(wordsIn(query).flatMap((word) => termOf(word) ?? []));
    const index = new MiniSearch<{ id: number; text: string }>({
      fields: ['text'],
      tokenize: wordsIn,
      // Only the query's words are ever looked up, so no others are indexed.
      processTerm: (word) => {
        const term = termOf(word);
        return term && wanted.has(term) ? term : null;
      },
    });
    index.addAll(items.map(({ title = '', text }, id) => ({ id, text: `${title} ${text}` })));
    const hits = index.search(
      { queries: [...wanted] },
      {
        tokenize: (term) => [term],
        processTerm: (term) => term,
        bm25: BM25,
      },
    );
    const least = (hits[0]?.score ?? 0) * LEAST_SHARE_OF_BEST;
    return hits
      .map(({ id, score }) => {
        const item = items[id] as (typeof items)[number];
        const preferred = isPreferred(item);
        return { item, preferred, worth: preferred && score >= least ? score * PREFERRED_FACTOR : score };
      })
      .sort((a, b) => b.worth - a.worth || Number(b.preferred) - Number(a.preferred))
      .map(({ item }) => item);
  },
});

export const wordReranker = wordRerankerFor(() => false);

/** A rating carries over only to the same words in the same order: one changed name can turn a claim around. */
export function claimMatcher(claim: string, language: string): (text: string) => boolean {
  const termOf = termMaker(language);
  const termsIn = (text: string): string[] => [
    ...new Set(wordsIn(text).flatMap((word) => termOf(word) ?? [])),
  ];
  return (text) => {
    const [shorter = [], longer = []] = [claim, text].map(termsIn).sort((a, b) => a.length - b.length);
    const inOrder = longer.filter((term) => shorter.includes(term)).join() === shorter.join();
    return inOrder && shorter.length >= longer.length * SAME_CLAIM_SHARE && sameFigures(claim, text);
  };
}
