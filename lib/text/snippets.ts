import { termMaker, wordsIn } from './words';

const LEAST_SHARE = 0.5;
// A provider's account of a page is in its own words.
const LEAST_SHARE_OF_SUMMARY = 0.35;

/** False for a cookie wall, a paywall or a home page that came in the place of the snippet's page. */
export function holdsSnippet(
  pageText: string,
  { text, unverified }: { text: string; unverified?: boolean },
  language: string,
): boolean {
  const termOf = termMaker(language);
  const missing = new Set(wordsIn(text).flatMap((word) => termOf(word) ?? []));
  const mayMiss = missing.size * (1 - (unverified ? LEAST_SHARE_OF_SUMMARY : LEAST_SHARE));
  return wordsIn(pageText).some((word) => {
    missing.delete(termOf(word) ?? '');
    return missing.size <= mayMiss;
  });
}
