import { wordsIn } from './words';

const LEAST_WORDS = 4;
const LONGEST_REFERENCE = 2_000;

const QUOTED = /[“"„«]([^“”"«»]+)[”"“»]|(?<!\p{L})‘((?:[^‘’]|’(?=\p{L}))+)’/u;
// "Roe, A. (2020). Title. Journal" and "Roe, Ada. 2020. Title. Journal"
const AFTER_YEAR = /(?:\(\d{4}[a-z]?\)[.:]?|\. \d{4}[a-z]?\.) (\p{Lu}.+?)[.?!](?: |$)/u;
// "Roe A, Hale BC. Title. Journal. 2020"
const AFTER_AUTHORS = /^[^.]*(?:\p{Ll} \p{Lu}{1,3}|et al)\. (\p{Lu}.+?)[.?!] .*\b\d{4}\b/u;

const asTitle = (text = ''): string | undefined =>
  wordsIn(text).length >= LEAST_WORDS ? text.replace(/[.,]$/, '').trim() : undefined;

/** The title in a reference of one of the usual styles. A note in the writer's own words has none. */
export function titleInReference(whole: string): string | undefined {
  const reference = whole.slice(0, LONGEST_REFERENCE).replace(/^\W*\d{1,3}[\].)]? /, '');
  const styled = AFTER_YEAR.exec(reference)?.[1] ?? AFTER_AUTHORS.exec(reference)?.[1];
  const quoted = QUOTED.exec(reference);
  // Words in marks that follow a verb or a colon are the paper's, and not its title.
  const isCited = quoted && /(?:^|[,.)] )$/.test(reference.slice(0, quoted.index));
  return asTitle(isCited ? (quoted[1] ?? quoted[2]) : styled);
}

/** The title that a sentence gives to the one paper that it cites. */
export function titleInSentence(sentence: string): string | undefined {
  const quoted = QUOTED.exec(sentence);
  const before = sentence.slice(0, quoted?.index).slice(-30);
  const isNamed = /\b(?:(?:en)?titled?|(?:paper|study|article|trial|review)(?: called)?),? $/i.test(before);
  return quoted && isNamed ? asTitle(quoted[1] ?? quoted[2]) : undefined;
}
