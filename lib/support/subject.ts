import { namesIn } from '@/lib/text/names';
import { overlapOf } from './overlap';
import { RELEVANCE } from './policy';

/** Whether an English claim is about a "he", "she" or "they" that no bracket explains. */
export const opensWithPronoun = (claim: string): boolean =>
  /^\W*(?:s?he|they|his|her|their)\b(?! \[)/i.test(claim);

/**
 * Whether a passage names what the claim is about. The multilingual model has no adapter, and can take a like
 * sentence about somebody else for a contradiction. "Curie" can be Marie Curie, and "Pierre Curie" cannot.
 */
export function sharesSubject(passage: string, claim: string, language: string): boolean {
  const holds = (text: string, words: string): boolean => overlapOf(words, text, language).share === 1;
  const [own, theirs] = [namesIn(claim, language).slice(0, 2), namesIn(passage, language)];
  const isNamed = own.some(
    ({ text }) => holds(passage, text) || theirs.some((other) => holds(text, other.text)),
  );
  return (
    overlapOf(claim, passage, language).share >= RELEVANCE.shareOfSubject && (own.length === 0 || isNamed)
  );
}
