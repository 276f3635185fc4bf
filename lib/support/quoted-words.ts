import { quotationsIn } from '@/lib/text/quotations';
import { sentencesOf } from '@/lib/text/sentences';

export interface Word {
  key: string;
  start: number;
  end: number;
}

/** Where a quotation may end, and how many of its words in a row show that it goes on beyond. */
const BOUNDS: [bound: RegExp, run: number][] = [
  [/\n\s*\n|["“”«»„‘]|[.,!?]’/, 3],
  [/[.!?]\s/, 2],
];
/** How far a paragraph is looked at, to either side. */
const REACH = 1_000;
/** How much is shown beyond the words that the quotation shares. */
const MOST_BEYOND = { inMarks: 300, inSentence: 120 };

/** Of the stretch's parts between bounds, the likest and those that go on with the quotation. */
function within(page: string, stretch: Word[], keys: string[], [bound, run]: [RegExp, number]): Word[] {
  const parts: Word[][] = [];
  for (const [at, word] of stretch.entries()) {
    const before = stretch[at - 1];
    if (before && !bound.test(page.slice(before.end, word.start))) parts.at(-1)?.push(word);
    else parts.push([word]);
  }
  const runsOf = (words: string[], length: number): string[] =>
    words.slice(length - 1).map((_, at) => words.slice(at, at + length).join(' '));
  const wanted = new Set([1, 2, 3].flatMap((length) => runsOf(keys, length)));
  const shared = (part: Word[], length: number): string[] =>
    runsOf(
      part.map(({ key }) => key),
      length,
    ).filter((run) => wanted.has(run));
  const worth = (part: Word[]): number => shared(part, 1).length + shared(part, 2).length;
  const best = parts.reduce((a, b) => (worth(b) > worth(a) ? b : a));
  const covered = new Set(shared(best, run));
  const isKept = (part: Word[]): boolean =>
    part === best || shared(part, run).some((one) => !covered.has(one));
  return parts.slice(parts.findIndex(isKept), parts.findLastIndex(isKept) + 1).flat();
}

/** The sentence and the quotation that hold `at`, as places in the page. */
function around(page: string, at: number): { sentence: [number, number]; marks?: [number, number] } {
  const before = page
    .slice(Math.max(0, at - REACH), at)
    .split(/\n\s*\n/)
    .at(-1) as string;
  const paragraph = before + page.slice(at, at + REACH).split(/\n\s*\n/)[0];
  const [offset, place] = [at - before.length, before.length];
  const quoted = quotationsIn(paragraph).find(({ start, end }) => start < place && place < end);
  const [from, to] = quoted ? [quoted.start + 1, quoted.end - 1] : [0, paragraph.length];
  const own = sentencesOf(paragraph.slice(from, to)).findLast(({ index }) => from + index <= place);
  const start = offset + from + (own?.index ?? 0);
  // A speaker's whole turn, as captions are given, has marks that nobody set.
  const isTurn =
    /^[^“”]{1,100}: $/.test(paragraph.slice(0, quoted?.start)) && !paragraph.slice(to + 1).trim();
  return {
    sentence: [start, start + (own?.text.length ?? 0)],
    marks: quoted && !isTurn ? [offset + from, offset + to] : undefined,
  };
}

/** What the source has in a quotation's place: from its sentence's start to the closing mark, or with none, to the sentence's end. */
export function quotedAround(page: string, stretch: Word[], keys: string[]): string {
  const wanted = new Set(keys);
  const shared = BOUNDS.reduce((words, bound) => within(page, words, keys, bound), stretch).filter(
    ({ key }) => wanted.has(key),
  );
  const [first, last] = [shared[0], shared.at(-1)] as [Word, Word];
  const [opening, closing] = [around(page, first.start), around(page, last.start)];
  const beyond = (text: string): string => (text.length > MOST_BEYOND.inSentence ? '' : text);
  const lead = beyond(
    page
      .slice(opening.sentence[0], first.start)
      .split(/["“”:\n]/)
      .at(-1) as string,
  );
  const toMark = closing.marks && page.slice(last.end, closing.marks[1]);
  const tail =
    toMark !== undefined && toMark.length <= MOST_BEYOND.inMarks
      ? toMark
      : beyond(page.slice(last.end, closing.sentence[1]).split(/["“”\n]/)[0] as string);
  return `${lead}${page.slice(first.start, last.end)}${tail}`
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[.!?]$/, '');
}
