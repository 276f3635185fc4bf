import { diffArrays } from 'diff';
import { aligned } from './align';
import type { Letter } from './story';

interface Change {
  start: number;
  end: number;
  words: string;
}

const MOST_CHANGES = 200;
// A figure is one word, with the points inside it.
const segmenter = new Intl.Segmenter('en', { granularity: 'word' });
const wordsOf = (text: string): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment);

function changesOf(before: string, after: string): Change[] {
  const changes: Change[] = [];
  let at = 0;
  for (const { value, added, removed } of diffArrays(wordsOf(before), wordsOf(after), {
    maxEditLength: MOST_CHANGES,
  }) ?? []) {
    const [text, last] = [value.join(''), changes.at(-1)];
    const end = added ? at : at + text.length;
    // A phrase is one change, with the spaces inside it.
    if ((added || removed) && last && !before.slice(last.end, at).trim())
      Object.assign(last, { end, words: last.words + before.slice(last.end, at) + (added ? text : '') });
    else if (added || removed) changes.push({ start: at, end, words: added ? text : '' });
    at = end;
  }
  return changes;
}

/** Tracks the words in which `correction` differs from the sentence that `lines` spell: all of them, or none. */
export function track(sentence: string, correction: string, lines: Letter[][]): void {
  const found = aligned(sentence, lines);
  const copiesAt = (at: number): Letter[] | null => {
    const letter = found[at];
    // A raised digit or an equation reads otherwise than it is written.
    const isPlain = letter?.text.replace(/\s/g, ' ').includes(sentence[at]?.replace(/\s/, ' ') ?? '');
    return letter && isPlain ? letter.story.copiesOf(letter) : null;
  };
  const plans = changesOf(sentence, correction).map(({ start, end, words }) => ({
    words,
    deleted: Array.from({ length: end - start }, (_, step) => copiesAt(start + step)),
    // New words with no old ones join the word before them, if the file has one.
    side: end > start || copiesAt(start - 1) ? ('trailing' as const) : ('leading' as const),
    neighbour: copiesAt(end > start ? start : start - 1) ?? copiesAt(start),
  }));
  if (plans.some(({ deleted, neighbour }) => !neighbour || deleted.includes(null))) return;
  for (const { words, deleted, side, neighbour } of plans)
    for (const [copy, first] of (neighbour ?? []).entries()) {
      const { story } = first;
      const own = deleted.flatMap((copies) => copies?.[copy] ?? []);
      for (const letter of own) story.delete(letter);
      const beside = own.findLast((letter) => story.holderOf(letter) === story.holderOf(first)) ?? first;
      if (words) story.insert(words, side, beside, first);
    }
}
