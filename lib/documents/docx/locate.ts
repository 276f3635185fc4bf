import { type Block, isUnread } from '../block';
import type { Draft } from '../drafts/draft';
import { aligned, wordsOf } from './align';
import type { Passage, Traced } from './lines';
import type { Letter } from './story';

/** Some characters of one of a draft's blocks. */
export interface Stretch {
  block: number;
  start: number;
  end: number;
}

export interface Spot {
  /** In unbroken lines. There are none if the file has no text that could take a comment. */
  lines: Letter[][];
  /** If not, the letters are the nearest that there are: the draft was edited since, or they are in no paragraph. */
  isExact: boolean;
}

// A block is looked for in the next few passages that hold one of its rarest words.
const [RAREST, NEXT] = [4, 16];
const HAS_WORD = /[\p{L}\p{N}]/u;

function firstAfter(sorted: number[], least: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as number) > least) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** For each block, the next passage that holds most of its words. With none, that of the block before. */
function placesOf(draft: Draft, passages: Passage[], isPicture: (block: Block) => boolean): number[] {
  const sets = passages.map(({ text }) => new Set(wordsOf(text)));
  const index = new Map<string, number[]>();
  for (const [at, words] of sets.entries())
    for (const word of words) index.get(word)?.push(at) ?? index.set(word, [at]);
  let last = -1;
  return draft.map((block) => {
    const words = isPicture(block) ? [] : [...new Set(wordsOf(block.text))];
    const rarest = words
      .map((word) => index.get(word) ?? [])
      .filter(({ length }) => length > 0)
      .sort((a, b) => a.length - b.length)
      .slice(0, RAREST);
    const candidates = rarest.flatMap((list) => {
      const first = firstAfter(list, last);
      return list.slice(0, NEXT).map((_, step) => list[(first + step) % list.length] as number);
    });
    const ahead = (at: number): number => (at > last ? at : at + passages.length);
    let most = words.length / 3;
    for (const at of [...new Set(candidates)].sort((a, b) => ahead(a) - ahead(b))) {
      const shared = words.filter((word) => sets[at]?.has(word)).length;
      if (shared > most) [most, last] = [shared, at];
    }
    return last;
  });
}

function linesOf(found: (Letter | undefined)[]): Letter[][] {
  const lines: Letter[][] = [[]];
  for (const [at, letter] of found.entries()) {
    if (!letter) lines.push([]);
    else if (letter !== found[at - 1]) lines.at(-1)?.push(letter);
  }
  return lines;
}

/** Finds a draft's words in the file that it was read from. It may have been edited since. */
export function locator(draft: Draft, { passages, unread }: Traced): (stretch: Stretch) => Spot {
  const keyOf = ({ kind, text }: { kind: string; text: string }): string => `${kind} ${text}`;
  const waiting = new Map<string, Letter[][]>();
  for (const part of unread.toReversed())
    waiting.get(keyOf(part))?.push(part.letters) ?? waiting.set(keyOf(part), [part.letters]);
  const pictures = new Map(draft.filter(isUnread).map((block) => [block, waiting.get(keyOf(block))?.pop()]));
  const places = placesOf(draft, passages, (block) => Boolean(pictures.get(block)));
  const alignments = new Map<number, (Letter | undefined)[]>();

  function nearest(place: number): Letter[] {
    const lettersOf = (passage?: Passage): Letter[] => passage?.lines().flat() ?? [];
    const hasLetters = (passage: Passage): boolean => lettersOf(passage).length > 0;
    return lettersOf(
      passages.findLast((passage, at) => at <= place && hasLetters(passage)) ?? passages.find(hasLetters),
    );
  }

  return ({ block: at, start, end }) => {
    const [block, place] = [draft[at], places[at] ?? -1];
    const [picture, passage] = [block && pictures.get(block), passages[place]];
    if (picture?.length) return { lines: [picture], isExact: true };
    if (!block || !passage) return { lines: [nearest(place)], isExact: false };
    const found = alignments.get(at) ?? aligned(block.text, passage.lines());
    alignments.set(at, found);
    const sentence = block.text.slice(start, end);
    const inWords = Array.from(
      sentence.matchAll(new RegExp(HAS_WORD, 'gu')),
      ({ index }) => found[start + index],
    );
    const share = inWords.filter(Boolean).length / inWords.length;
    // A row's labels stand in other rows.
    const held = new Set(block.kind === 'row' ? wordsOf(passage.text) : []);
    const isExact = share === 1 || (share > 0 && wordsOf(sentence).every((word) => held.has(word)));
    return { lines: isExact || share >= 0.5 ? linesOf(found.slice(start, end)) : [nearest(place)], isExact };
  };
}
