import { InputError } from '@/lib/documents/decode';
import { visitElements } from '@/lib/documents/xml';
import { t } from '@/lib/locale/translate';
import { noClaims } from '../claims-file';
import { likelyHeader, type Sheet, type SheetRow } from '../sheet';
import { type Area, addressOf, areaOf, rowPlacer } from './grid';
import { type CellText, cellReader } from './read-cell';
import { Workbook } from './workbook';

// The container of both an encrypted workbook and an old .xls one.
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];
// Gaps are filled, so one far cell could use up the memory.
const MOST_CELLS = 20_000_000;
// A row takes about as much memory as this many cells.
const NARROWEST_ROW = 10;
const EMPTY: CellText = { shown: '', read: '' };

function sheetRow(texts: CellText[] | undefined, at: number, width: number): SheetRow {
  const all = Array.from({ length: width }, (_, column) => texts?.[column] ?? EMPTY);
  const row = { line: at + 1, cells: all.map(({ shown }) => shown) };
  return all.every(({ shown, read }) => shown === read)
    ? row
    : { ...row, values: all.map(({ read }) => read) };
}

/** Each merge as far as it lies in the filled part of its sheet. */
function clipped(merges: Area[], height: number, width: number): Area[] {
  const inside = merges
    .map((area) => ({
      ...area,
      bottom: Math.min(area.bottom, height - 1),
      right: Math.min(area.right, width - 1),
    }))
    .filter(({ top, left, bottom, right }) => top >= 0 && top <= bottom && left <= right);
  const size = inside.reduce(
    (sum, area) => sum + (area.bottom - area.top + 1) * (area.right - area.left + 1),
    0,
  );
  if (size > MOST_CELLS) throw new Error('Merged cells overlap.');
  return inside;
}

function filledSheets(bytes: Uint8Array): Sheet[] {
  const workbook = new Workbook(bytes);
  const readCell = cellReader(workbook);
  let room = MOST_CELLS;
  return workbook.sheets.flatMap(({ name, path }) => {
    const texts: CellText[][] = [];
    const merges: Area[] = [];
    const place = rowPlacer();
    let width = 0;
    const size = (): number => texts.length * Math.max(width, NARROWEST_ROW);
    visitElements(workbook.xml(path), {
      'sheetData/row'(row) {
        const { at, cells } = place(row);
        for (const [column, cell] of cells) {
          const text = readCell(cell);
          if (!text.shown && text.read !== null) continue;
          texts[at] ??= [];
          texts[at][column] = text;
          width = Math.max(width, column + 1);
          if (size() > room)
            throw new InputError(
              t(
                'A sheet reaches to cell {address}, past the limit of {limit} cells. Delete what is not needed.',
                {
                  address: addressOf(column, at),
                  limit: MOST_CELLS,
                },
              ),
            );
        }
      },
      mergeCell: ({ attributes }) => void merges.push(areaOf(attributes.ref)),
    });
    room -= size();
    const rows = Array.from(texts, (row, at) => sheetRow(row, at, width));
    if (!rows.some(({ cells }) => cells.some((cell) => cell.trim()))) return [];
    const headerAt = likelyHeader(rows.map(({ cells }) => cells));
    return {
      name,
      delimiter: null,
      rows,
      headerAt,
      merges: clipped(merges, rows.length, width),
      workbook: bytes,
    };
  });
}

export function readWorkbook(bytes: Uint8Array): Sheet[] {
  if (COMPOUND_FILE.every((byte, at) => bytes[at] === byte))
    throw new InputError(
      t(
        'This workbook has a password, or is in the old XLS format. Save it as XLSX with no password, or as CSV.',
      ),
    );
  try {
    const sheets = filledSheets(bytes);
    if (sheets.length === 0) throw noClaims();
    return sheets;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      t('This file is damaged, or is not an XLSX workbook. Save it again as XLSX or CSV.'),
    );
  }
}
