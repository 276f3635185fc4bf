/** What a word of the claim refers to, as a model gave it. */
export interface Reference {
  word: string;
  referent: string;
}

/** An addition to a claim. It runs from `start` to `end` in the bracketed text, with its space. */
export interface Bracket {
  start: number;
  end: number;
  text: string;
}

const LONGEST_WORD = 40;
const LONGEST_REFERENT = 100;
// These scripts put no spaces between words, so a word may end anywhere.
const SPACED_LETTER = String.raw`(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}])[\p{L}\p{M}\p{N}]`;
const ENDS_IN_LETTER = new RegExp(`${SPACED_LETTER}$`, 'u');
const STARTS_WITH_LETTER = new RegExp(`^${SPACED_LETTER}`, 'u');

/** Each place where `words` stand in `text` as whole words. */
function occurrences(text: string, words: string, flags = ''): RegExpExecArray[] {
  const pattern = words
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/\s+/g, '\\s+')
    .replace(/['’]/g, "['’]");
  const joins = (before: string, after: string): boolean =>
    ENDS_IN_LETTER.test(before) && STARTS_WITH_LETTER.test(after);
  return [...text.matchAll(new RegExp(pattern, `gu${flags}`))].filter(({ 0: found, index }) => {
    const end = index + found.length;
    return (
      found &&
      !joins(text.slice(Math.max(0, index - 2), index), found) &&
      !joins(found, text.slice(end, end + 2))
    );
  });
}

/** The context's own spelling of a referent. Null if it does not stand there, or could pass for more than a name. */
function foundIn(context: string[], referent: string): string | null {
  if (referent.length > LONGEST_REFERENT || /[[\]|<>\n]/.test(referent) || !/[\p{L}\p{N}]/u.test(referent))
    return null;
  const [found] = context.flatMap((text) => occurrences(text, referent, 'i'));
  return found?.[0].replace(/\s+/g, ' ') ?? null;
}

/** Where a word ends in the claim. Of several, it is the `nth` only if each of the `count` is accounted for. */
function endOf(claim: string, word: string, nth: number, count: number): number | null {
  // A figure is never glossed: "5 [40] died" would be another claim.
  if (word.length > LONGEST_WORD || /\p{N}/u.test(word) || !/\p{L}/u.test(word)) return null;
  const exact = occurrences(claim, word);
  const places = exact.length > 0 ? exact : occurrences(claim, word, 'i');
  const place = places.length === count ? places[nth] : undefined;
  if (!place) return null;
  const end = place.index + place[0].length;
  return end + (/^['’]\p{L}{1,2}(?!\p{L})/u.exec(claim.slice(end, end + 4))?.[0].length ?? 0);
}

/** The claim with each referent in brackets after its word. No character of the claim is changed or moved. */
export function addBrackets(claim: string, references: Reference[], context: string[]): string {
  const additions = new Map<number, string>();
  for (const reference of references) {
    const alike = references.filter(({ word }) => word === reference.word);
    const at = endOf(claim, reference.word, alike.indexOf(reference), alike.length);
    const text = foundIn(context, reference.referent);
    if (at !== null && text && !additions.has(at) && occurrences(claim, text, 'i').length === 0)
      additions.set(at, text);
  }
  return [...additions]
    .sort(([a], [b]) => b - a)
    .reduce((text, [at, referent]) => `${text.slice(0, at)} [${referent}]${text.slice(at)}`, claim);
}

/** The brackets that were added to `claim`. Null if `checkedAs` differs from it in any other way. */
export function bracketsIn(claim: string, checkedAs: string): Bracket[] | null {
  const brackets: Bracket[] = [];
  let [own, at] = [0, 0];
  for (const { 0: found, 1: text = '', index } of checkedAs.matchAll(/ \[([^[\]]*)\]/g)) {
    if (!claim.startsWith(checkedAs.slice(at, index), own)) return null;
    own += index - at;
    at = index + found.length;
    if (claim.startsWith(found, own)) own += found.length;
    else brackets.push({ start: index, end: at, text });
  }
  return claim.slice(own) === checkedAs.slice(at) ? brackets : null;
}

/** Each word that has a bracket after it. */
export function bracketedIn(line: string): Reference[] {
  return [...line.matchAll(/([\p{L}\p{M}'’]+) ?\[([^[\]]+)\]/gu)].map(([, word = '', referent = '']) => ({
    word,
    referent,
  }));
}
