import { isA, isFiniteVerb, taggedWords, textOf } from '@/lib/text/grammar';
import { namesIn } from '@/lib/text/names';
import { termMaker, wordsIn } from '@/lib/text/words';
import { RELEVANCE } from './policy';

/** Whether an English claim is about a "he", "she" or "they" that no bracket explains. */
export const opensWithPronoun = (claim: string): boolean =>
  /^\W*(?:s?he|they|his|her|their)\b(?! \[)/i.test(claim);

/** The names that an English claim is about: those before its verb, or else its first. */
function subjectsOf(claim: string): string[] {
  const words = taggedWords(claim);
  const verb = words.findIndex((word, at) => at > 0 && isFiniteVerb(word));
  const lead = namesIn(textOf(words.slice(0, Math.max(verb, 1))), 'en');
  const sure = lead.filter((name) => name.sure);
  const opensWithName = isA(words[0], 'Noun') && !isA(words[0], 'Plural', 'Pronoun');
  // "CO2" has a capital, and names nobody.
  const first = namesIn(claim, 'en')
    .filter((name) => name.sure && !/\d/.test(name.text))
    .slice(0, 1);
  return ([sure, opensWithName ? lead : [], first].find(({ length }) => length > 0) ?? []).map(
    ({ text }) => text,
  );
}

/**
 * Whether a passage is about what the claim is about. An entailment model assumes so, and takes a like sentence
 * about somebody else for a contradiction. With `everyName`, the claim's other names must be there too.
 */
export function sharesSubject(passage: string, claim: string, language: string, everyName: boolean): boolean {
  const termOf = termMaker(language);
  const termsOf = (text: string): string[] =>
    wordsIn(text).flatMap((word) => (word.length > 1 && termOf(word)) || []);
  const inPassage = new Set(termsOf(passage));
  const theirNames = namesIn(passage, language).map(({ text }) => termsOf(text));
  // "Curie" can be Marie Curie, and "Pierre Curie" cannot.
  function isNamed(name: string): boolean {
    const terms = termsOf(name);
    return (
      terms.every((term) => inPassage.has(term)) ||
      theirNames.some((theirs) => theirs.length > 0 && theirs.every((term) => terms.includes(term)))
    );
  }
  const names = namesIn(claim, language)
    .filter(({ sure }) => sure)
    .map(({ text }) => text);
  const subjects =
    language === 'en'
      ? subjectsOf(claim)
      : namesIn(claim, language)
          .slice(0, 2)
          .map(({ text }) => text);
  const terms = termsOf(claim);
  return (
    terms.filter((term) => inPassage.has(term)).length >= terms.length * RELEVANCE.shareOfSubject &&
    (subjects.length === 0 || subjects.some(isNamed)) &&
    (!everyName || language === 'de' || names.every(isNamed))
  );
}
