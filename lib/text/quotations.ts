// A straight mark after a digit is for inches, and a single one inside a word is an apostrophe.
const QUOTED =
  /„([^„“”]{1,3000})[“”]|“([^“”]{1,3000})”|«([^«»]{1,3000})»|»([^«»]{1,3000})«|(?<![\p{L}\d])"(?=\S)([^"]{1,3000})"|(?<![\p{L}\d])‘((?:[^‘’]|’(?=\p{L})){1,3000})’/gu;

/** The name of a book or a song has a capital on all but its small words. A shout in capitals is still a quotation. */
const isTitle = (text: string): boolean =>
  /^\P{Ll}.*\p{Ll}/u.test(text) &&
  !/[.!?]$/.test(text) &&
  text.split(' ').every((word) => !/^\p{Ll}/u.test(word) || word.length <= 3) &&
  /(?:^| )[\p{Lu}\d]\S*$/u.test(text);

export function quotationsIn(text: string): { text: string; start: number; end: number }[] {
  return Array.from(text.matchAll(QUOTED), (match) => ({
    text: (match.slice(1).find(Boolean) as string).trim(),
    start: match.index,
    end: match.index + match[0].length,
  })).filter((quotation) => !isTitle(quotation.text));
}
