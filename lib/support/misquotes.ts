import { turnsMeaning } from '@/lib/text/outline';
import { QUOTATIONS } from './policy';
import { quotedAround, type Word } from './quoted-words';
import type { Misquote } from './schema';

const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}]+(?:['’]\p{L}+)*|\d+(?:[.,]\d+)*|[%$€£]/gu;
const HYPHEN = /(?<=\p{L})[-‐](?=\p{L})/gu;
// An ellipsis, or words that the writer put in.
const GAP = /\.\s?\.\s?\.|…|\[[^\]]*\]/;

// “It was late,” Roe said, “and dark.” is one quotation.
const TAG_INSIDE = /(?<=[,.!?])["”’] [^"“”\n]{3,100}[,.:] ["“‘]/g;

/** The page's words as they stand, and then with each tag that interrupts a quotation left out. */
const versionsOf = (page: string): Word[][] =>
  [page, page.replace(TAG_INSIDE, (tag) => ' '.repeat(tag.length))].map(wordsOf);

function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    key: word.normalize('NFKC').toLowerCase().replaceAll('’', "'"),
    start: index,
    end: index + word.length,
  }));
}

/** Whether the runs of words stand in the source in this order. */
function standsIn(source: Word[], runs: string[][]): boolean {
  const isAt = (run: string[], at: number): boolean =>
    run.every((key, offset) => source[at + offset]?.key === key);
  const isFairGap = (from: number, to: number): boolean =>
    !(to - from <= QUOTATIONS.shortGap && source.slice(from, to).some(({ key }) => turnsMeaning(key)));
  const endsOf = (run: string[], earlier?: Set<number>): Set<number> => {
    const follows = (at: number): boolean =>
      !earlier ||
      Array.from({ length: QUOTATIONS.mostLeftOut }, (_, gap) => at - gap).some(
        (end) => earlier.has(end) && isFairGap(end, at),
      );
    return new Set(source.flatMap((_, at) => (isAt(run, at) && follows(at) ? at + run.length : [])));
  };
  return runs.reduce<Set<number> | undefined>((earlier, run) => endsOf(run, earlier), undefined)?.size !== 0;
}

/** The words of the source's stretch that shares most of the quotation's, if it shares enough. */
function nearest(source: Word[], keys: string[]): Word[] | null {
  const wanted = new Set(keys);
  const pairs = new Set(keys.map((key, at) => `${key} ${keys[at + 1]}`));
  const worth = source.map(
    ({ key }, at) => Number(wanted.has(key)) + Number(pairs.has(`${key} ${source[at + 1]?.key}`)),
  );
  const width = Math.ceil(keys.length * 1.3) + 1;
  let [best, bestEnd, sum] = [0, 0, 0];
  for (const [at, value] of worth.entries()) {
    sum += value - (worth[at - width] ?? 0);
    if (sum > best) [best, bestEnd] = [sum, at];
  }
  const stretch = source.slice(Math.max(0, bestEnd - width + 1), bestEnd + 1);
  const isLike = best >= 2 * keys.length * QUOTATIONS.likeness;
  return isLike && stretch.filter(({ key }) => wanted.has(key)).length > 1 ? stretch : null;
}

/** The stretches of a quotation between its gaps. Brackets inside a word change its case or its ending: "[T]he", "vote[s]". */
function runsOf(quotation: string): string[][] {
  return quotation
    .replace(/\[(\p{L})\](?=\p{L})/gu, '$1')
    .replace(/\p{L}+\[\p{L}{1,3}\]/gu, '…')
    .split(GAP)
    .map((run) => wordsOf(run).map(({ key }) => key))
    .filter(({ length }) => length > 0);
}

/** Compares word for word. Case, punctuation, ellipses and bracketed insertions make no difference. */
export function misquotes(quotations: string[], page: string): Misquote[] {
  const [source = [], joined = []] = quotations.length > 0 ? versionsOf(page) : [];
  return quotations.flatMap((quotation) => {
    const runs = runsOf(quotation);
    if (standsIn(source, runs) || standsIn(joined, runs)) return [];
    // A hyphen at a line's end may or may not be the word's own.
    if (standsIn(wordsOf(page.replace(HYPHEN, '')), runsOf(quotation.replace(HYPHEN, '')))) return [];
    const found = nearest(source, runs.flat());
    if (!found) return { quotation, source: null };
    return { quotation, source: quotedAround(page, found, runs.flat()) };
  });
}

/** Where the quotation's longest run of words stands in the page. A word or two may stand anywhere, and give none. */
export function placesOf(quotation: string, page: string): number[] {
  const [run = []] = quotation
    .split(GAP)
    .map(wordsOf)
    .sort((a, b) => b.length - a.length);
  if (run.length < QUOTATIONS.leastToPlace) return [];
  const places = versionsOf(page).flatMap((source) =>
    source.flatMap(({ start }, at) =>
      run.every(({ key }, offset) => source[at + offset]?.key === key) ? start : [],
    ),
  );
  return [...new Set(places)].slice(0, 5);
}
