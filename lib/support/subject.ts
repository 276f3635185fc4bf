import { namesIn } from '@/lib/text/names';
import { sureLanguageOf, wordsIn } from '@/lib/text/words';
import { overlapOf } from './overlap';
import { RELEVANCE } from './policy';
import type { Document } from './schema';

const OPENING_WORDS = 3;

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

/** Whether a page has little text, and none of it about the claim's subject: neither its names nor its opening words, and few of its others. */
export async function isBesideThePoint({ text }: Document, claim: string): Promise<boolean> {
  if (text.length > RELEVANCE.littleText) return false;
  const language = (await sureLanguageOf(claim)) ?? 'en';
  const holds = (words: string): number => overlapOf(words, text, language).share;
  const subjects = [
    wordsIn(claim).slice(0, OPENING_WORDS).join(' '),
    ...namesIn(claim, language).map((name) => name.text),
  ];
  return holds(claim) < RELEVANCE.shareToBear && subjects.every((subject) => holds(subject) === 0);
}
