import { diffArrays } from 'diff';
import { NUMBERED } from '../drafts/written-marks';
import { ADDRESS } from '../html/notes';
import { squeezed } from '../paragraphs';
import type { Letter } from './story';

// Comparing takes time by the square of the differences.
const MOST_DIFFERENCES = 2_000;
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
const WORD = String.raw`${UNSPACED}|(?:(?!${UNSPACED})[\p{Lu}\p{Ll}\p{Lt}\p{Lo}\p{M}])+`;
// What only cites is one token, so that no word or digit is taken from inside it. A digit may be raised by itself.
const TOKEN = new RegExp(String.raw`${ADDRESS}|${NUMBERED}|${WORD}|\S`, 'gu');
const WORD_OR_FIGURE = new RegExp(String.raw`${WORD}|\p{Nd}+`, 'gu');

export const wordsOf = (text: string): string[] => text.match(WORD_OR_FIGURE) ?? [];

/** For each character of `text`, the letter of `lines` that it was read from, if any. */
export function aligned(text: string, lines: Letter[][]): (Letter | undefined)[] {
  const letters: (Letter | undefined)[] = [];
  let written = '';
  for (const line of lines) {
    for (const letter of line) {
      const shown = squeezed(letter.text);
      written += shown;
      for (let count = 0; count < shown.length; count++) letters.push(letter);
    }
    written += ' ';
    letters.push(undefined);
  }
  const [own, theirs] = [[...text.matchAll(TOKEN)], [...written.matchAll(TOKEN)]];
  const keys = (tokens: RegExpExecArray[]): string[] => tokens.map(([token]) => token.normalize('NFKC'));
  const found = new Array<Letter | undefined>(text.length).fill(undefined);
  let [at, other] = [0, 0];
  for (const { count, added, removed } of diffArrays(keys(own), keys(theirs), {
    maxEditLength: MOST_DIFFERENCES,
  }) ?? []) {
    for (let step = 0; step < count && !added && !removed; step++) {
      const [{ 0: token, index }, twin] = [own[at + step], theirs[other + step]] as [
        RegExpExecArray,
        RegExpExecArray,
      ];
      const [end, twinEnd] = [index + token.length, twin.index + twin[0].length];
      for (let offset = 0; offset < token.length; offset++)
        found[index + offset] = letters[Math.min(twin.index + offset, twinEnd - 1)];
      if (text[index - 1] === ' ' && written[twin.index - 1] === ' ')
        found[index - 1] = letters[twin.index - 1];
      if (text[end] === ' ' && written[twinEnd] === ' ') found[end] = letters[twinEnd];
    }
    if (!added) at += count;
    if (!removed) other += count;
  }
  return found;
}
