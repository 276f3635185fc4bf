import { namesIn } from '@/lib/text/names';
import { sureLanguageOf } from '@/lib/text/words';
import { overlapOf } from './overlap';
import { RELEVANCE } from './policy';
import type { Document } from './schema';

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

/** Whether a page has little text, and none of it about the claim's subject: no name of the claim's, and few of its words. */
export async function isBesideThePoint({ text, title = '' }: Document, claim: string): Promise<boolean> {
  if (text.length > RELEVANCE.littleText) return false;
  const [page, language] = [`${title} ${text}`, (await sureLanguageOf(claim)) ?? 'en'];
  const holds = (words: string): number => overlapOf(words, page, language).share;
  return (
    holds(claim) < RELEVANCE.shareToBear && !namesIn(claim, language).some((name) => holds(name.text) === 1)
  );
}
