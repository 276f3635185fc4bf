import { distance } from 'fastest-levenshtein';
import { isListedAs, isPersonalName, isPlainWord } from '@/lib/text/name-parts';
import type { Name } from '@/lib/text/names';
import { isNear, partsOf } from './names';
import { SPELLING } from './policy';

/** How a text uses one word of its names. */
export interface Use {
  count: number;
  /** How often it is the whole name. */
  alone: number;
  /** It has its capital somewhere other than at a sentence's start. */
  sure: boolean;
  /** The words next to it, as `sidesOf` gives them, with their counts. */
  sides: Map<string, number>;
}

export type Vocabulary = Map<string, Use>;

const LONGEST_WORD = 24;

/** A name's words, without initials and words such as "of". */
export const wordsOfName = (name: string): string[] => partsOf(name).filter((word) => /^\p{Lu}./u.test(word));

const sidesOf = (words: string[], at: number): string[] =>
  [-1, 1].flatMap((step) => (words[at + step] ? `${step} ${words[at + step]}` : []));

const isGivenName = (side: string): boolean => side.startsWith('-1 ') && !isPlainWord(side.slice(3));

export function vocabularyOf(names: Name[]): Vocabulary {
  const vocabulary: Vocabulary = new Map();
  for (const { text, sure } of names) {
    const words = wordsOfName(text);
    for (const [at, written] of words.entries()) {
      // A transcript gives its speakers in capitals.
      const word =
        written.length > 4 && !/\p{Ll}/u.test(text) ? written[0] + written.slice(1).toLowerCase() : written;
      const use = vocabulary.get(word) ?? { count: 0, alone: 0, sure, sides: new Map() };
      use.count++;
      use.alone += Number(words.length === 1);
      use.sure ||= sure;
      for (const side of sidesOf(words, at))
        use.sides.set(side.toLowerCase(), (use.sides.get(side.toLowerCase()) ?? 0) + 1);
      vocabulary.set(word, use);
    }
  }
  return vocabulary;
}

/** Two words that are at most two edits apart have one of these in common. */
function shortenings(word: string): Set<string> {
  const cut = (text: string): string[] => Array.from(text, (_, at) => text.slice(0, at) + text.slice(at + 1));
  const lower = word.toLowerCase();
  if (lower.length < 4 || lower.length > LONGEST_WORD) return new Set([lower]);
  return new Set([lower, ...cut(lower), ...(lower.length > 5 ? cut(lower).flatMap(cut) : [])]);
}

/** Finds the words that may be near to others, without comparing each with each. */
export class NearWords {
  private readonly byShortening = new Map<string, string[]>();

  constructor(words: Iterable<string>) {
    for (const word of new Set(words))
      for (const key of shortenings(word))
        this.byShortening.get(key)?.push(word) ?? this.byShortening.set(key, [word]);
  }

  /** For each of its words, those of `vocabulary` that are like it, itself included. */
  in(vocabulary: Vocabulary): Map<string, string[]> {
    const found = new Map<string, string[]>();
    for (const other of vocabulary.keys())
      for (const word of new Set([...shortenings(other)].flatMap((key) => this.byShortening.get(key) ?? [])))
        found.get(word)?.push(other) ?? found.set(word, [other]);
    return found;
  }
}

/** One word of a name that is to be looked up. */
export interface Sought {
  word: string;
  /** The whole name. */
  name: string;
  /** Its language gives names endings. */
  declines?: boolean;
}

export interface Spelling {
  as: string;
  /** The rest of the name stands beside it, or it is the very word and stands alone. */
  sure: boolean;
  count: number;
}

/** With nothing beside them, short words that differ in two letters are more often two names. */
function isOneSlip(a: string, b: string): boolean {
  const letters = (word: string): string => [...word].sort().join('');
  return (
    distance(a, b) === 1 || letters(a) === letters(b) || Math.min(a.length, b.length) >= SPELLING.longAlone
  );
}

/** The spellings of the word, among `candidates`, that a text gives to what may be the same name. */
export function spellingsIn(
  vocabulary: Vocabulary,
  candidates: string[],
  { word, name, declines }: Sought,
): Spelling[] {
  const words = wordsOfName(name);
  const sides = sidesOf(words, words.indexOf(word)).map((side) => side.toLowerCase());
  return candidates.flatMap((as) => {
    const use = vocabulary.get(as) as Use;
    const beside = Math.max(0, ...sides.map((side) => use.sides.get(side) ?? 0));
    // Where the text has the word in another name only, that is whom it means by the word alone.
    const alone = beside > 0 || use.sides.size === 0 ? use.alone : 0;
    const count = sides.length > 0 ? beside + alone : use.count;
    if (as.toLowerCase() === word.toLowerCase()) return { as: word, sure: count > 0, count };
    const isEnding = declines && as.startsWith(word.slice(0, Math.min(word.length, as.length) - 2));
    // "Eastern" is no slip for "Western", nor "Austria" for "Australia".
    const areWords = beside > 0 ? [word, as].every(isPlainWord) : [word, as].some(isPlainWord);
    if (isEnding || areWords || words.includes(as) || !use.sure) return [];
    const isSurname = [...sides, ...(sides.length > 0 ? [] : use.sides.keys())].some(isGivenName);
    if (beside > 0) return isNear(word, as, true, isSurname) ? { as, sure: true, count } : [];
    // Peter Larson is not Anna Larsen, and nothing says that a Martin is a Marvin.
    const isOther =
      (sides.length > 0 && (use.sides.size > 0 || word !== words.at(-1) || words.some(isPlainWord))) ||
      !isOneSlip(word, as) ||
      (isListedAs(word, 'FirstName') && isPersonalName(as));
    return !isOther && isNear(word, as, false, isSurname) ? { as, sure: false, count } : [];
  });
}
