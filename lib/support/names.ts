import { distance } from 'fastest-levenshtein';
import { stemmer } from 'stemmer';
import { isA, taggedWords } from '@/lib/text/grammar';
import { isListedAs } from '@/lib/text/name-parts';
import { namesIn } from '@/lib/text/names';
import { sentencesOf } from '@/lib/text/sentences';
import { isPerson, speakerIn, speakerOf } from '@/lib/text/speakers';
import { wordsIn } from '@/lib/text/words';
import { placesOf } from './misquotes';
import { SPELLING } from './policy';
import type { NameFault } from './schema';

const LONGEST_PASSAGE = 900;

/** A name's words, without a possessive. */
export const partsOf = (name: string): string[] => wordsIn(name.normalize().replace(/['’]s\b/g, ''));

const isCommonWord = (word: string): boolean => !isA(taggedWords(word)[0], 'Noun');
const isOffice = (word: string): boolean => isA(taggedWords(word.toLowerCase())[0], 'Actor');

/**
 * Whether `own` may be a slip for `theirs`. A plural or an adjective of a place is another form, and no slip.
 * A surname has no other form but its plural.
 */
export function isNear(own: string, theirs: string, isAnchored: boolean, isSurname = false): boolean {
  const [a, b] = [own.toLowerCase(), theirs.toLowerCase()];
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (a === b || !/^\p{Lu}\p{Ll}/u.test(own) || !/^\p{Lu}\P{N}+$/u.test(theirs)) return false;
  if (
    short.length < SPELLING.shortest - Number(isAnchored) ||
    (!isAnchored && (a[0] !== b[0] || (!isSurname && isCommonWord(a))))
  )
    return false;
  const isOtherForm =
    isSurname && distance(a, b) === 1
      ? long === `${short}s`
      : stemmer(a) === stemmer(b) ||
        (/(?:an|ans|any|i|ic|ese|ish)$/.test(long) && long.startsWith(short.slice(0, -1)));
  if (isOtherForm && !(isAnchored && isPerson(own))) return false;
  return distance(a, b) <= (long.length + Number(isAnchored) >= SPELLING.longForTwoEdits ? 2 : 1);
}

/** The names that the source spells nearly so. Beside a word that agrees they are looked for in `whole`, and otherwise in `text`. */
export function misspelt(claim: string, text: string, whole: string, language: string): NameFault[] {
  // German gives every noun a capital.
  const own = language === 'de' ? [] : namesIn(claim, language).map((name) => partsOf(name.text));
  if (own.length === 0) return [];
  const [source, read] = [partsOf(whole), namesIn(text, language).flatMap((name) => partsOf(name.text))];
  const [inSource, inClaim] = [new Set(source.map((word) => word.toLowerCase())), new Set(partsOf(claim))];
  return own.flatMap((parts) =>
    parts.flatMap((word, at): NameFault[] => {
      const besides = [-1, 1].flatMap((step) =>
        /^\p{Lu}/u.test(parts[at + step] ?? '')
          ? source.filter((_, place) => source[place + step] === parts[at + step])
          : [],
      );
      if (besides.includes(word)) return [];
      const isSurname = isListedAs(parts[at - 1] ?? '', 'FirstName');
      const isNew = (other: string): boolean => !inClaim.has(other);
      const right =
        besides.find((other) => isNew(other) && isNear(word, other, true, isSurname)) ??
        (inSource.has(word.toLowerCase())
          ? undefined
          : read.find((other) => isNew(other) && isNear(word, other, false)));
      if (!right) return [];
      // "Minister" is another word than "Ministry", but Tim Cook is no cook.
      return isSurname || ![word, right].some(isOffice)
        ? [{ code: 'misspelt', claim: word, source: right }]
        : [];
    }),
  );
}

/** A surname alone, a title or a middle name is no difference. Another first name is. */
function isSamePerson(a: string, b: string): boolean {
  const [own, theirs] = [a, b].map((name) => partsOf(name.split(/ of /)[0] as string)) as [
    string[],
    string[],
  ];
  const has = (parts: string[], word = ''): boolean =>
    parts.some((part) => part === word || isNear(word, part, true));
  const firstName = (name: string): string | undefined =>
    taggedWords(`by ${name}`).find((word) => isA(word, 'FirstName'))?.text;
  const [first, other] = [firstName(a), firstName(b)];
  if (own.length > 1 && theirs.length > 1 && first && other && !has(theirs, first) && !has(own, other))
    return false;
  return has(theirs, own.at(-1)) || has(own, theirs.at(-1));
}

/** Compares the speaker that an English claim names with the source's. */
export function misattributed(claim: string, quotations: string[], whole: string): NameFault[] {
  const name = quotations.length > 0 ? speakerIn(claim) : null;
  if (!name) return [];
  // The source may give only the first name where the claim gives only the surname.
  const isOneName = (other: string): boolean =>
    [`${other} ${name}`, `${name} ${other}`].some((full) => whole.includes(full));
  for (const quotation of quotations) {
    const found = placesOf(quotation, whole).map((at) => ({ at, ...speakerOf(whole, at) }));
    // A spokesman's words are also those of the body that he speaks for.
    const speaksFor = (tag: string): boolean => {
      const [before = '', after] = tag.split(name);
      return (
        after !== undefined &&
        !isPerson(name) &&
        (/\b(?:of|for|at|from|an?|the) $/i.test(before) || /^['’]s /.test(after))
      );
    };
    if (
      found.length === 0 ||
      found.some(
        (one) => (one.name && (isSamePerson(name, one.name) || isOneName(one.name))) || speaksFor(one.tag),
      )
    )
      continue;
    // "The Leader said" may be the very person whom the claim names.
    const isTitle = (tag: string, title: string): boolean =>
      !title.includes(' ') && tag.toLowerCase().includes(`the ${title.toLowerCase()}`);
    const other = found.find((one) => one.name && !one.isGuess && !isTitle(one.tag, one.name));
    if (!other?.name) return [{ code: 'speaker-unsure', claim: name, source: null }];
    const from = Math.min(other.from, other.at);
    const rest = whole.slice(from, from + LONGEST_PASSAGE);
    const last = Math.max(other.from, other.at + quotation.length) - from;
    const end = sentencesOf(rest).find(({ index }) => index > last)?.index;
    return [
      {
        code: 'misattributed',
        claim: name,
        source: other.name,
        passage: rest.slice(0, end).replace(/\s+/g, ' ').trim(),
      },
    ];
  }
  return [];
}
