import { kindOfWord } from '@/lib/text/word-kind';
import { tableOf } from '../html/table';
import { element, type HtmlElement, type HtmlNode } from '../html/tree';
import { placeAttributes } from '../place';
import { takeFootnotes } from './footnotes';
import { type Line, type Piece, piecesOf, textOf } from './lines';

// As a share of the usual distance between lines.
const NEW_PARAGRAPH = 1.25;
const ITEM = /^(?:[•·▪◦\p{Co}]|\[\d+\]|\d{1,3}[.)]?\s*https?:)/u;
const ITEM_MARK = /^\s*(?:[•·▪◦\p{Co}]|(\d{1,3})[.)](?= |$))/u;
const BROKEN_WORD = /(\p{L}+)[-‐]$/u;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\u30fc\uff00-\uffef]/u;

const isRow = (line?: Line): boolean => (line?.cells.length ?? 0) > 1;
const openingNumber = (line?: Line): number =>
  Number(/^\d{1,3}(?=[.)]? )/.exec(line ? textOf(line) : '')?.[0]);

/** A short line, or one that ends in an address, ends its paragraph if a capital or a number follows. */
function standsAlone(before: string, after: string): boolean {
  const isClosed =
    before.length < after.length / 2 || (/https?:\S*$/.test(before) && !wrapsAddress(before, after));
  return isClosed && /^[\p{Lu}\d]/u.test(after) && !/[,-]$/.test(before);
}

/** The lines of each paragraph or table. */
function runsOf(pages: Line[][]): Line[][] {
  const gaps = pages
    .flatMap((lines) => lines.map(({ y, size }, at) => ((lines[at - 1]?.y ?? y) - y) / size))
    .filter((gap) => gap > 0.9)
    .sort((a, b) => a - b);
  const leading = Math.min(gaps[Math.floor(gaps.length / 5)] ?? 1.2, 2.4);
  const runs: Line[][] = [];
  const tables = new Set<Line[]>();
  for (const lines of pages) {
    let current: Line[] = [];
    for (const [at, line] of lines.entries()) {
      const before = lines[at - 1];
      const isInTable = isRow(line) && (isRow(before) || isRow(lines[at + 1]));
      const isLike = (other?: Line): boolean => Math.abs((other?.size ?? 0) - line.size) < 0.5;
      const gap = before ? (before.y - line.y) / line.size : -1;
      // At the top of a page or column, a sentence may go on from before the footnotes.
      const earlier =
        gap < 0 ? runs.slice(-12).findLast((run) => isLike(run.at(-1))) : isLike(before) && current;
      const ended = earlier && /[.!?:。]["”’)]*$/.test(textOf(earlier.at(-1) as Line));
      const opensNote =
        (gap > 0 && standsAlone(textOf(before as Line), textOf(line))) ||
        ITEM.test(textOf(line)) ||
        line.cells[0]?.pieces[0]?.raised ||
        openingNumber(line) === openingNumber(current[0]) + 1;
      const goesOn = gap < 0 ? !ended : gap < leading * NEW_PARAGRAPH && (leading < 1.7 || !ended);
      if (isInTable) current = tables.has(current) ? current : [];
      else current = earlier && !tables.has(earlier) && goesOn && !opensNote ? earlier : [];
      if (current.length === 0) runs.push(current);
      if (isInTable) tables.add(current);
      current.push(line);
    }
  }
  return runs;
}

function nodeOf({ text, href, raised, page }: Piece): HtmlNode {
  const words = raised && text.trim() ? element('sup', [text]) : text;
  return element(href ? 'a' : 'span', [words], { ...(href && { href }), ...placeAttributes({ page }) });
}

/** Whether a line's first word is the rest of the address that ends the line before. */
function wrapsAddress(before: string, after: string): boolean {
  const [first = ''] = after.split(' ');
  if (!/https?:\S*$/.test(before) || /^https?:/.test(first)) return false;
  return /[-_=?&:]$|:\/\/?$/.test(before) || /\w[/_=&?%#]\w|\w\/\W*$|\.[a-z]{2,5}\b|\w-\w+-\w/.test(first);
}

/** `words` are those of the document, which tell a word that was broken from one that has a hyphen. */
function paragraphOf(lines: Line[], words: Set<string>): HtmlElement {
  const pieces: Piece[] = [];
  const isWord = (word: string): boolean => words.has(word) || kindOfWord(word) === 'whole';
  let written = '';
  for (const line of lines) {
    const text = textOf(line);
    const [head, tail] = [BROKEN_WORD.exec(written)?.[1]?.toLowerCase(), /^\p{Ll}+/u.exec(text)?.[0]];
    const isAddress = wrapsAddress(written, text);
    const runsOn =
      isAddress ||
      /\S[-‐–]$/.test(written) ||
      (UNSPACED.test(written.at(-1) ?? '') && UNSPACED.test(text[0] ?? ''));
    while (pieces.at(-1)?.text.trim() === '') pieces.pop();
    const last = pieces.pop();
    if (last) {
      const isCompound =
        !head ||
        !tail ||
        words.has(`${head}-${tail}`) ||
        (isWord(head) && isWord(tail) && !isWord(head + tail));
      pieces.push({ ...last, text: last.text.trimEnd().slice(0, isAddress || isCompound ? undefined : -1) });
      if (!runsOn) pieces.push({ text: ' ' });
    }
    pieces.push(...piecesOf(line));
    written = `${runsOn ? written.slice(written.lastIndexOf(' ') + 1).slice(-2_000) : ''}${text}`;
  }
  const [first, ...rest] = pieces;
  const [mark, value = ''] = ITEM_MARK.exec(first?.text ?? '') ?? [];
  return mark && first
    ? element('li', [{ ...first, text: first.text.slice(mark.length) }, ...rest].map(nodeOf), { value })
    : element('p', pieces.map(nodeOf));
}

/** A cell stands in the column of the fullest row that it is nearest to, so that a blank one moves no other. */
function gridOf(lines: Line[]): HtmlElement {
  const { cells: columns } = lines.reduce((fullest, line) =>
    line.cells.length > fullest.cells.length ? line : fullest,
  );
  return tableOf(
    lines.map(({ cells }) => {
      const row = columns.map(() => element('td'));
      for (const { pieces, left, right } of cells) {
        const overlaps = columns.map((column) => Math.min(right, column.right) - Math.max(left, column.left));
        row[overlaps.indexOf(Math.max(...overlaps))]?.childNodes.push(...pieces.map(nodeOf), ' ');
      }
      return row;
    }),
  );
}

/** The pages' paragraphs and tables, and then their footnotes. */
export function layOut(pages: Line[][]): HtmlElement[] {
  const words = new Set<string>();
  for (const lines of pages)
    for (const [at, line] of lines.entries()) {
      const own =
        textOf(line)
          .toLowerCase()
          .match(/\p{L}+(?:-\p{L}+)?-?/gu) ?? [];
      const before = lines[at - 1];
      for (const word of own.slice(Number(Boolean(before && BROKEN_WORD.test(textOf(before))))))
        words.add(word);
    }
  for (const [at, lines] of pages.entries()) for (const piece of lines.flatMap(piecesOf)) piece.page = at + 1;
  const parted = pages.map(takeFootnotes);
  return [
    ...runsOf(parted.map(({ body }) => body)).map((lines) =>
      lines.length > 1 && lines.every(isRow) ? gridOf(lines) : paragraphOf(lines, words),
    ),
    ...parted
      .flatMap(({ notes }) => notes)
      .map(({ id, lines }) => element('div', [paragraphOf(lines, words)], { id })),
  ];
}
