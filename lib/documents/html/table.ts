import { CELL_BREAK } from '@/lib/text/rows';
import { joined, type Linked } from '../block';
import { element as create, type HtmlElement } from './tree';
import { isHidden } from './unseen';

interface Cell extends Linked {
  isHeader: boolean;
}

const WIDEST = 60;
const LONGEST_LABEL = 120;
const LONGEST_NAME = 50;
const BULLET = /^[•·–-] /;

const isCell = ({ localName }: HtmlElement): boolean => localName === 'td' || localName === 'th';

/** A table's own rows. Where end tags are left out, the parser puts later rows inside a cell. */
function rowsOf(element: HtmlElement): HtmlElement[] {
  return element.children.flatMap((child) =>
    child.localName === 'table' || isHidden(child)
      ? []
      : [...(child.localName === 'tr' ? [child] : []), ...rowsOf(child)],
  );
}

export const tableOf = (rows: HtmlElement[][]): HtmlElement =>
  create(
    'table',
    rows.map((cells) => create('tr', cells)),
  );

/** Where no heading is marked, a first row of short labels over figures names the columns. */
function withColumnNames(grid: Cell[][]): Cell[][] {
  const [first = [], ...rest] = grid;
  // Two columns may be a list of facts, such as "Opened | 2023".
  const isPairs = first.length === 2;
  const isLabel = ({ text }: Cell): boolean =>
    text.length <= LONGEST_NAME &&
    !/\p{L}{3}[.!?]$/u.test(text) &&
    !/\d/.test(isPairs ? text : text.replace(/\b(?:19|20)\d\d\b/g, ''));
  const hasFigure = (row: Cell[]): boolean => row.slice(1).some(({ text }) => /\d/.test(text));
  const hasNames =
    grid.every((row) => row.every(({ isHeader }) => !isHeader)) &&
    first.length > 1 &&
    first.every(isLabel) &&
    rest.length > 0 &&
    (isPairs ? rest.every(hasFigure) : rest.some(hasFigure));
  if (hasNames) for (const cell of first) cell.isHeader = true;
  return grid;
}

/** Whether it holds data, and does not only lay a page out. */
export function isDataTable(table: HtmlElement): boolean {
  const cells = rowsOf(table).flatMap(({ children }) => children.filter(isCell));
  if (table.attributes.role === 'presentation') return false;
  return (
    cells.some(({ localName }) => localName === 'th') ||
    (table.all(({ localName }) => /^(?:table|h\d)$/.test(localName)).length === 0 &&
      cells.every(
        (cell) =>
          cell.textContent.trim().length <= LONGEST_LABEL ||
          cell.all(({ localName }) => localName === 'p' || localName === 'br').length < 2,
      ))
  );
}

/** A cell that spans stands in each of its places. */
function gridOf(table: HtmlElement, read: (cell: HtmlElement) => Linked): Cell[][] {
  const spanning: { cell: Cell; rows: number }[] = [];
  return rowsOf(table).map((row) => {
    const line: Cell[] = [];
    for (const [column, span] of spanning.entries()) if (span && span.rows-- > 0) line[column] = span.cell;
    let column = 0;
    for (const element of row.children.filter(isCell)) {
      const { colspan, rowspan } = element.attributes;
      // Pictures beside many rows say nothing of any one.
      const isPicture = Number(rowspan) > 3 && element.all(({ localName }) => localName === 'img').length > 0;
      const cell = { ...(isPicture ? joined([]) : read(element)), isHeader: element.localName === 'th' };
      while (line[column]) column++;
      for (
        const end = Math.max(column + 1, Math.min(column + (Number(colspan) || 1), WIDEST));
        column < end;
        column++
      ) {
        line[column] = cell;
        if (Number(rowspan) > 1) spanning[column] = { cell, rows: Number(rowspan) - 1 };
      }
    }
    return line;
  });
}

function withoutBullet({ text, links }: Linked): Linked {
  const cut = BULLET.exec(text)?.[0].length ?? 0;
  const moved = (at: number): number => Math.max(0, at - cut);
  return {
    text: text.slice(cut),
    links: links.map((link) => ({ ...link, start: moved(link.start), end: moved(link.end) })),
  };
}

/** Each row as a text that stands by itself: the caption, the headings over it, and each cell after its column's name. `unused` are the headings in no row. */
export function tableRows(
  table: HtmlElement,
  read: (cell: HtmlElement) => Linked,
): { rows: Linked[]; unused: Linked[] } {
  const captionElement = table.children.find(({ localName }) => localName === 'caption');
  const headings = captionElement ? [read(captionElement)] : [];
  let caption = headings[0]?.text;
  let columns: string[][] = [];
  let [section, parent, wasHeader] = ['', '', false];
  const blocks: Linked[] = [];
  for (const line of withColumnNames(gridOf(table, read))) {
    const cells = [...new Set(line)].filter((cell) => cell?.text);
    const [first] = cells;
    if (!first) continue;
    const isHeader = cells.every((cell) => cell.isHeader && cell.text.length <= LONGEST_LABEL);
    if (isHeader) headings.push(...cells);
    if (isHeader && cells.length === 1 && line[0] === first) {
      if (caption === undefined && blocks.length === 0) caption = first.text;
      else section = parent = first.text;
      continue;
    }
    if (isHeader) {
      const above = wasHeader ? columns : [];
      columns = Array.from(line, (cell, at) =>
        [...new Set([...(above[at] ?? []), cell?.text ?? ''])].filter(Boolean),
      );
    }
    wasHeader = isHeader;
    if (isHeader) continue;

    // In a box of facts, rows with a bullet belong to the row above them, and end its section.
    const isChild = BULLET.test(first.text);
    if (isChild) section = '';
    else
      parent = first.isHeader
        ? cells
            .map(({ text }) => text)
            .join(' ')
            .slice(0, LONGEST_LABEL)
        : '';
    const labels = [caption?.slice(0, LONGEST_LABEL), isChild ? parent : section].flatMap(
      (label) => label || [],
    );
    // Where the columns' names come again, two lists stand side by side.
    const records: Cell[][] = [[]];
    const names = new Map(
      cells.map((cell) => [
        cell,
        [...new Set(columns.filter((_, at) => line[at] === cell).flat())].join(' '),
      ]),
    );
    for (const cell of cells) {
      const [lead, second] = records.at(-1) ?? [];
      if (lead && second && names.get(cell) && names.get(cell) === names.get(lead)) records.push([]);
      records.at(-1)?.push(cell);
    }
    for (const record of records) {
      const texts = record.map((cell, at) => {
        const name = cells.length > 1 && (at > 0 || !/\p{L}/u.test(cell.text)) && names.get(cell);
        return joined([name ? `${name}: ` : '', at === 0 ? withoutBullet(cell) : cell]);
      });
      const isPair = columns.length === 0 && first.isHeader && texts.length === 2;
      blocks.push(joined([...labels, joined(texts, isPair ? ': ' : CELL_BREAK)], CELL_BREAK));
    }
  }
  const written = blocks.map(({ text }) => text).join('\n');
  const unused = [...new Set(headings)].filter(({ text }) => text && !written.includes(text));
  return blocks.length > 0 ? { rows: blocks, unused } : { rows: unused, unused: [] };
}
