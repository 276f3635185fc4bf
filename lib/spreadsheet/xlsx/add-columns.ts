import { pack } from '@/lib/documents/archive';
import { childOf, isOn, visitElements, type XmlElement } from '@/lib/documents/xml';
import { namesOf, type Sheet } from '../sheet';
import { RESULT_COLUMNS } from '../table';
import { textCell } from './cell-xml';
import { freeColumns } from './free-columns';
import { addressOf, areaOf, type GridRow, rowPlacer } from './grid';
import { Workbook } from './workbook';

/** Replaces a stretch of the XML, which may have no length. */
type Edit = [start: number, end: number, xml: string];
/** From left to right. */
type NewCells = [column: number, text: string][];

/** A new cell takes the format of the one that it replaces, or else `style`. */
function rowEdits(row: XmlElement, { at, cells }: GridRow, added: NewCells, style?: string): Edit[] {
  const standing = [...cells];
  const edits = added.flatMap(([column, text]): Edit[] => {
    const old = cells.get(column);
    // A formula is the user's own, wherever it stands.
    if (childOf(old, 'f') || (!text && !old?.children.length)) return [];
    const xml = textCell(text, addressOf(column, at), row.prefix, old ? old.attributes.s : style);
    if (old) return [[old.start, old.end, xml]];
    const after = standing.findLast(([other]) => other < column)?.[1].end ?? row.inside;
    return [[after, after, xml]];
  });
  if (row.inside < row.end || edits.length === 0) return edits;
  return [[row.end - '/>'.length, row.end, '>'], ...edits, [row.end, row.end, `</${row.prefix}row>`]];
}

function newRow(at: number, added: NewCells, prefix: string): string {
  const cells = added.flatMap(([column, text]) =>
    text ? textCell(text, addressOf(column, at), prefix) : [],
  );
  return cells.length > 0 ? `<${prefix}row r="${at + 1}">${cells.join('')}</${prefix}row>` : '';
}

function withCells(
  xml: string,
  sheet: Sheet,
  cellsAt: (row: number) => NewCells,
  lastColumn: number,
): string {
  const pieces: string[] = [];
  const place = rowPlacer();
  let [copied, nextRow] = [0, 0];
  function apply([start, end, text]: Edit): void {
    pieces.push(xml.slice(copied, start), text);
    copied = end;
  }
  visitElements(xml, {
    // Some programs read no further than this says.
    dimension({ attributes, start, end }) {
      const { top, left, bottom, right } = areaOf(attributes.ref);
      const corner = addressOf(Math.max(right, lastColumn), Math.max(bottom, sheet.rows.length - 1));
      const ref = `ref="${addressOf(left, top)}:${corner}"`;
      apply([start, end, xml.slice(start, end).replace(/\bref\s*=\s*(["']).*?\1/, ref)]);
    },
    'sheetData/row'(row, data) {
      const placed = place(row);
      for (; nextRow < Math.min(placed.at, sheet.rows.length); nextRow++)
        apply([row.start, row.start, newRow(nextRow, cellsAt(nextRow), data?.prefix ?? '')]);
      nextRow = placed.at + 1;
      const lastTitle = placed.cells.get(sheet.rows[placed.at]?.cells.findLastIndex(Boolean) ?? -1);
      const rowStyle = isOn(row.attributes.customFormat) ? row.attributes.s : undefined;
      const style = placed.at === sheet.headerAt ? lastTitle?.attributes.s : rowStyle;
      rowEdits(row, placed, cellsAt(placed.at), style).forEach(apply);
    },
  });
  return pieces.join('') + xml.slice(copied);
}

/**
 * The user's own file, with the six `results` of each row below the header. The columns of an earlier run
 * are filled where they stand. No cell moves, so every formula, link and chart still refers to what it did.
 */
export function addColumns(
  bytes: Uint8Array,
  sheet: Sheet,
  results: string[][],
): { bytes: Uint8Array<ArrayBuffer>; hasMacros: boolean } {
  const workbook = new Workbook(bytes);
  const path = workbook.sheets.find(({ name }) => name === sheet.name)?.path ?? '';
  const names = namesOf(sheet);
  const missing = RESULT_COLUMNS.filter((name) => !names.includes(name));
  const first = missing.length > 0 ? freeColumns(workbook, path, sheet, missing.length) : 0;
  const titles = missing.map((name, at): NewCells[number] => [first + at, name]);
  const columns = [...[...names.entries()].filter(([, name]) => RESULT_COLUMNS.includes(name)), ...titles];

  function cellsAt(row: number): NewCells {
    if (row === sheet.headerAt) return titles;
    const texts = results[row - sheet.headerAt - 1];
    return texts ? columns.map(([column, name]) => [column, texts[RESULT_COLUMNS.indexOf(name)] ?? '']) : [];
  }
  const xml = withCells(workbook.xml(path), sheet, cellsAt, columns.at(-1)?.[0] ?? 0);
  return {
    bytes: pack(new Map<string, string | Uint8Array>(workbook.parts).set(path, xml), 6),
    hasMacros: /\.sheet\.macroEnabled\.main/i.test(
      new TextDecoder().decode(workbook.parts.get('[Content_Types].xml')),
    ),
  };
}
