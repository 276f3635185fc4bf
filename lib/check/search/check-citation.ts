import type { CitationCheck, Passage } from '@/lib/check/schema';
import { readingText } from '@/lib/support/reading-text';
import { compareFigures, inWordsOfSource } from '@/lib/text/figures/compare';
import { sureLanguageOf, termMaker, wordsIn } from '@/lib/text/words';
import type { Reader } from './read-text';

export type CitationReader = Pick<Reader, 'language'> & Partial<Reader>;

/** Whether `text` has every word of `words` that carries meaning, in some form. */
export function holdsWords(text: string, words: string, language: string): boolean {
  const termOf = termMaker(language);
  const terms = new Set(wordsIn(text).map(termOf));
  return wordsIn(words).every((word) => !termOf(word) || terms.has(termOf(word)));
}

/** Compares the figures, and has the entailment model read the passages if there is one for their language. */
export async function checkCitation(
  claim: string,
  passages: Passage[],
  { language, read }: CitationReader,
): Promise<Omit<CitationCheck, 'numbers'>> {
  const text = readingText(passages);
  const textLanguage = (await sureLanguageOf(text)) ?? language;
  const { mismatches, respelled, hasAmount } = compareFigures(claim, text, {
    claim: language,
    passage: textLanguage,
  });
  // A fact-check's text is the claim that it reviewed. Its rating takes the side.
  if (passages.some(({ rating }) => rating)) return { mismatches, cautions: [], chances: null };

  const aligned = inWordsOfSource(claim, respelled);
  const cautions: CitationCheck['cautions'] = [];
  if (hasAmount && mismatches.some(({ kind, source }) => source && kind !== 'amount'))
    cautions.push('other-time');
  if (respelled.length > 0 && mismatches.length === 0 && holdsWords(text, aligned, language))
    cautions.push('same-figures');
  const canRead = read && (language !== 'en' || textLanguage === 'en');
  // If the model fails, the figures still count.
  return { mismatches, cautions, chances: canRead ? await read(text, aligned).catch(() => null) : null };
}
