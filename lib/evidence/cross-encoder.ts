import type { CrossEncoder, Reranker } from '@/lib/check/interfaces';
import { readingText } from '@/lib/support/reading-text';
import type { Document } from '@/lib/support/schema';
import { sureLanguageOf } from '@/lib/text/words';
import { type Preference, wordRerankerFor } from './ranking';

// Each costs about a tenth of one reading by the entailment model.
const SHORTLIST = 24;
// Added to the logit of a preferred passage, if the model finds it more likely relevant than not.
const PREFERRED_LEAD = 0.5;

/** Shortlists by words, and ranks the shortlist by meaning, ahead of the rest. The model reads English, so other claims keep the word order. */
export function crossEncoderReranker(score: CrossEncoder, isPreferred: Preference = () => false): Reranker {
  const wordReranker = wordRerankerFor(isPreferred);
  const worth = (item: Document & { relevance: number }): number =>
    item.relevance + (item.relevance > 0 && isPreferred(item) ? PREFERRED_LEAD : 0);
  return {
    async rank(query, items, signal) {
      const byWords = await wordReranker.rank(query, items, signal);
      if (((await sureLanguageOf(query)) ?? 'en') !== 'en') return byWords;
      const shortlist = items.length <= SHORTLIST ? items : byWords.slice(0, SHORTLIST);
      if (shortlist.length === 0) return [];
      const texts = shortlist.map((item) => readingText([item]));
      // Without the model, the words still rank.
      const scores = await score(query, texts, signal).catch(() => signal.throwIfAborted());
      if (!scores) return byWords;
      const byMeaning = shortlist
        .map((item, at) => ({ ...item, relevance: scores[at] as number }))
        .sort((a, b) => worth(b) - worth(a));
      return [...byMeaning, ...byWords.slice(SHORTLIST)];
    },
  };
}
