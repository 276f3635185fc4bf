import type { TextBlock } from '../block';
import type { HtmlElement } from './tree';

interface Cell extends TextBlock {
  isHeader: boolean;
}

const WIDEST = 60;
const LONGEST_LABEL = 120;
const BULLET = /^[•·–-] /;

const isCell = ({ localName }: HtmlElement): boolean => localName === 'td' || localName === 'th';

/** A table's own rows. Where end tags are left out, the parser puts later rows inside a cell. */
function rowsOf(element: HtmlElement): HtmlElement[] {
  return element.children.flatMap((child) =>
    child.localName === 'table' ? [] : [...(child.localName === 'tr' ? [child] : []), ...rowsOf(child)],
  );
}

/** Whether it holds data, and does not only lay a page out. */
export function isDataTable(table: HtmlElement): boolean {
  const cells = rowsOf(table).flatMap(({ children }) => children.filter(isCell));
  if (table.attributes.role === 'presentation') return false;
  return (
    cells.some(({ localName }) => localName === 'th') ||
    (table.all(({ localName }) => /^(?:table|h\d)$/.test(localName)).length === 0 &&
      cells.every((cell) => cell.all(({ localName }) => localName === 'p' || localName === 'br').length < 2))
  );
}

/** A cell that spans stands in each of its places. */
function gridOf(table: HtmlElement, read: (cell: HtmlElement) => TextBlock): Cell[][] {
  const spanning: { cell: Cell; rows: number }[] = [];
  return rowsOf(table).map((row) => {
    const line: Cell[] = [];
    for (const [column, span] of spanning.entries()) if (span && span.rows-- > 0) line[column] = span.cell;
    let column = 0;
    for (const element of row.children.filter(isCell)) {
      const { colspan, rowspan } = element.attributes;
      // Pictures beside many rows say nothing of any one.
      const isPicture = Number(rowspan) > 3 && element.all(({ localName }) => localName === 'img').length > 0;
      const cell = { ...(isPicture ? { text: '' } : read(element)), isHeader: element.localName === 'th' };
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

/** Each row as a text that stands by itself: the caption, the headings over it, and each cell after its column's name. */
export function tableRows(table: HtmlElement, read: (cell: HtmlElement) => TextBlock): TextBlock[] {
  const captionElement = table.children.find(({ localName }) => localName === 'caption');
  let caption = captionElement && read(captionElement).text;
  let columns: string[][] = [];
  let [section, parent, wasHeader] = ['', '', false];
  const blocks: TextBlock[] = [];
  for (const line of gridOf(table, read)) {
    const cells = [...new Set(line)].filter((cell) => cell?.text);
    const [first] = cells;
    if (!first) continue;
    const isHeader = cells.every((cell) => cell.isHeader && cell.text.length <= LONGEST_LABEL);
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
    const labels = [caption?.slice(0, LONGEST_LABEL), isChild ? parent : section].filter(Boolean);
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
        return `${name ? `${name}: ` : ''}${at === 0 ? cell.text.replace(BULLET, '') : cell.text}`;
      });
      const isPair = columns.length === 0 && first.isHeader && texts.length === 2;
      const text = [...labels, texts.join(isPair ? ': ' : ' | ')].join(' | ');
      const references = record
        .flatMap((cell) => cell.references ?? [])
        .map((one) => ({ ...one, at: text.length }));
      blocks.push({ text, isRow: true, ...(references.length > 0 && { references }) });
    }
  }
  return blocks;
}
