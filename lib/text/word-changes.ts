import { diffArrays } from 'diff';

type Pieces = { text: string; changed: boolean }[];

const MOST_EDITS = 200;

// A figure is one word, with the points inside it.
const segmenter = new Intl.Segmenter('en', { granularity: 'word' });
const wordsOf = (text: string): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment);

/** `after` in pieces, and how many characters of `before` it keeps. Null if the two are far apart. */
export function wordChanges(
  before: string,
  after: string,
  ignoreCase = false,
): { pieces: Pieces; kept: number } | null {
  const changes = diffArrays(wordsOf(before), wordsOf(after), {
    maxEditLength: MOST_EDITS,
    comparator: (a, b) => (ignoreCase ? a.toLowerCase() === b.toLowerCase() : a === b),
  })?.filter(({ removed }) => !removed);
  if (!changes) return null;
  const pieces: Pieces = [];
  for (const [at, { value: words, added }] of changes.entries()) {
    const value = words.join('');
    // A phrase is marked whole, with the spaces inside it.
    const changed = added || (!value.trim() && Boolean(changes[at - 1]?.added && changes[at + 1]?.added));
    const last = pieces.at(-1);
    if (last?.changed === changed) last.text += value;
    else pieces.push({ text: value, changed });
  }
  return {
    pieces,
    kept: pieces.reduce((total, { text, changed }) => total + (changed ? 0 : text.length), 0),
  };
}
