import { diffArrays } from 'diff';

// Comparing takes time by the square of the changes. Past this many, a text counts as written anew.
const MOST_CHANGES = 4_000;

const wordsOf = (text: string): string[] => text.match(/\s+|\S+/g) ?? [];

/** For each word and space of `base`, and for its end: what was put before it, and whether it was taken out. */
function editsOf(base: string[], text: string): { before: string; removed: boolean }[] {
  const edits = [...base, ''].map(() => ({ before: '', removed: false }));
  const changes = diffArrays(base, wordsOf(text), { maxEditLength: MOST_CHANGES }) ?? [
    { value: base, removed: true, added: false },
    { value: [text], removed: false, added: true },
  ];
  let [at, runStart] = [0, 0];
  for (const { value, added, removed } of changes) {
    // New words stand where the ones that they replace began.
    if (added) (edits[runStart] as { before: string }).before += value.join('');
    else {
      for (const edit of edits.slice(at, at + value.length)) edit.removed = removed;
      at += value.length;
    }
    if (!added && !removed) runStart = at;
  }
  return edits;
}

/** Two edits of `base` as one text. Where both changed the same words, both wordings stay. */
export function mergeEdits(base: string, theirs: string, mine: string): string {
  if (theirs === base || theirs === mine) return mine;
  const words = wordsOf(base);
  const sides = [editsOf(words, theirs), editsOf(words, mine)];
  const pieces = [...words, '']
    .flatMap((word, at) => [
      ...new Set(sides.map((edits) => edits[at]?.before ?? '')),
      sides.some((edits) => edits[at]?.removed) ? '' : word,
    ])
    .filter(Boolean);
  return pieces
    .map((piece, at) => (/\S$/.test(pieces[at - 1] ?? '') && /^\S/.test(piece) ? ` ${piece}` : piece))
    .join('');
}
