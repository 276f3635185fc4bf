import { isMark, type Link, type Linked, markAt } from '../block';
import { ADDRESS, addressOf, IBID } from '../html/notes';

/** A stretch of text that only cites. The links within it count too. */
interface Cut {
  start: number;
  end: number;
  urls: string[];
}

export interface Lookup {
  /** What a mark such as `[1, 2]` cites. */
  numbered(mark: string): string[];
  /** What was last cited before this block. */
  before: string[];
}

const NUMBERS = String.raw`[[【]\^?\d{1,3}(?: ?[,;–-] ?\d{1,3}){0,9}[\]】]`;
/** One or more marks, as in `[1][2]`, `[1], [2]` and `[1]–[3]`. */
export const NUMBERED = `${NUMBERS}(?:[,–-]? ?${NUMBERS}){0,20}`;
const WRITTEN = new RegExp(
  String.raw` ?(?:(?<=^|[.!?] )sources?: ?)?(?:[(<[（【](?<address>${ADDRESS})[)>\]）】]|(?<bare>${ADDRESS})|(?<numbers>${NUMBERED})|(?<ibid>\(${IBID}[^()]{0,20}\)))|(?<raised>(?<=(?:\p{L}{3}|\b[12]\d{3}|%)[.!?]["”]?)\d{1,2}(?= \P{N}|$)|[⁰¹²³⁴-⁹]+(?:⁻[⁰¹²³⁴-⁹]+)?)`,
  'giu',
);
// After a figure that is no year, or a figure and its unit, a raised number is a power.
const BASE_OF_POWER = /(?<!(?:19|20)\d)\d$|\d ?\p{Ll}{1,2}$/u;

// A link's words are masked by their kind: a name such as a source has, a few other words, or more.
const [NAME, SHORT, LONG] = ['\ue000', '\ue001', '\ue002'];
const PREFIX = '(?:[Ss]ources?|[Vv]ia|[Ss]ee|Quellen?|Fuente) ?:? ';
const listOf = (kinds: string): string => `[${kinds}]+(?:(?:[,;]| and)? [${kinds}]+)*`;
const ANY = listOf(NAME + SHORT + LONG);
const AFTER_STOP = '(?<=[.!?。]["”’]?)';
// Not after a list's number, an initial or a short title.
const AFTER_SENTENCE = String.raw`(?<=(?: \p{Ll}{3}|\p{Ll}{4}|.\d\d|%)[.!?]["”’]?)`;
const LABEL = new RegExp(
  [
    ` ?[([](?:${PREFIX}${ANY}|${listOf(NAME)})[)\\]]`,
    `${AFTER_STOP} ?\\(${listOf(NAME + SHORT)}\\)`,
    `${AFTER_SENTENCE} ?${listOf(NAME + SHORT)}$`,
    `(?:^|${AFTER_STOP} )${PREFIX.replace(':?', ':')}${ANY}\\.?$`,
  ].join('|'),
  'gu',
);
const MOST_LABEL_WORDS = 6;

function maskOf(words: string): string {
  if (words.split(' ').length > MOST_LABEL_WORDS || /[.!?]["”’]?$/.test(words)) return LONG;
  const hasFigure = /\d/.test(words.replace(/\b(?:19|20)\d\d\b|\+\d+$|(?<=\p{L})\d+/gu, ''));
  return !hasFigure && /^\p{Lu}|^[\w.-]+\.[a-z]{2,}$/u.test(words) ? NAME : SHORT;
}

/** A source's name that is a link, in brackets or after the last full stop. */
function labelCuts({ text, links }: Linked): Cut[] {
  const masked = text.split('');
  for (const { start, end } of links) masked.fill(maskOf(text.slice(start, end)), start, end);
  return Array.from(masked.join('').matchAll(LABEL), ({ 0: label, index }) => ({
    start: index,
    end: index + label.length,
    urls: [],
  }));
}

function writtenCuts({ text, links }: Linked, { numbered, before }: Lookup): Cut[] {
  const cuts: Cut[] = [];
  for (const { 0: whole, index: start, groups = {} } of text.matchAll(WRITTEN)) {
    const { address = groups.bare, numbers, raised } = groups;
    const end = start + whole.length;
    const isLink = links.some((link) => link.start < end && link.end > start + 1 && !isMark(link));
    let urls: string[] = [];
    if (address) urls = isLink ? [] : [addressOf(address)];
    else if (numbers) urls = numbered(numbers);
    else if (raised)
      urls = BASE_OF_POWER.test(text.slice(Math.max(0, start - 4), start)) ? [] : numbered(raised);
    else {
      const [cut, link] = [cuts.at(-1), links.findLast((one) => one.end <= start)];
      urls = link && link.end >= (cut?.end ?? 0) ? [link.url] : (cut?.urls ?? before);
    }
    if (address || urls.length > 0) cuts.push({ start, end, urls });
  }
  return cuts;
}

function without({ text, links }: Linked, cuts: Cut[]): Linked {
  if (cuts.length === 0) return { text, links };
  const isCut = new Uint8Array(text.length);
  for (const { start, end } of cuts) isCut.fill(1, start, end);
  const places = [0];
  let kept = '';
  for (const [at, cut] of isCut.entries()) {
    if (!cut && (kept || text[at] !== ' ')) kept += text[at];
    places.push(kept.length);
  }
  kept = kept.trimEnd();
  const moved = (at: number): number => Math.min(places[at] ?? 0, kept.length);
  const all: Link[] = [
    ...links.map(({ url, start, end }) => ({ url, start: moved(start), end: moved(end) })),
    ...cuts.flatMap(({ start, urls }) => urls.map((url) => markAt(moved(start), url))),
  ];
  return { text: kept, links: all.sort((a, b) => a.start - b.start || a.end - b.end) };
}

/** Turns what only cites into marks: addresses that are written out, notes' numbers, "(ibid.)" and sources' labels. */
export function withWrittenMarks(block: Linked, lookup: Lookup): Linked {
  const unlabelled = block.links.length > 0 ? without(block, labelCuts(block)) : block;
  return without(unlabelled, writtenCuts(unlabelled, lookup));
}
