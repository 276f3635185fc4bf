import { escapeUTF8 } from 'entities';
import { pack } from '@/lib/documents/archive';
import { InputError } from '@/lib/documents/decode';
import { t } from '@/lib/locale/translate';
import { textCell } from './cell-xml';
import { addressOf, MOST_COLUMNS, MOST_ROWS } from './grid';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const LONGEST_CELL = 32_767;

function cellXml(text: string, address: string): string {
  if (!text) return '';
  // Only a number that shows as the same text is stored as one: 7, but not 007.
  if (/^-?[\d.]{1,11}$/.test(text) && String(Number(text)) === text)
    return `<c r="${address}"><v>${text}</v></c>`;
  return textCell(text, address);
}

const relation = (type: string, target: string): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" Type="${RELATIONS}/${type}" Target="${target}"/></Relationships>`;

/** Excel would call a larger sheet damaged, and drop what does not fit. */
export function assertFitsExcel(rows: string[][]): void {
  if (rows.length > MOST_ROWS || rows.some((cells) => cells.length > MOST_COLUMNS))
    throw new InputError(
      t('A sheet holds at most {rows} rows and {columns} columns.', {
        rows: MOST_ROWS,
        columns: MOST_COLUMNS,
      }),
    );
  for (const [row, cells] of rows.entries()) {
    const column = cells.findIndex((text) => text.length > LONGEST_CELL);
    if (column >= 0)
      throw new InputError(
        t('Cell {address} would pass Excel’s limit of {limit} characters.', {
          address: addressOf(column, row),
          limit: LONGEST_CELL,
        }),
      );
  }
}

/** A workbook of one sheet, with no formulas. */
export function newWorkbook(rows: string[][], name: string): Uint8Array<ArrayBuffer> {
  const data = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((text, at) => cellXml(text, addressOf(at, row))).join('')}</row>`,
  );
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/><Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}.worksheet+xml"/></Types>`,
    '_rels/.rels': relation('officeDocument', 'xl/workbook.xml'),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets><sheet name="${escapeUTF8(name)}" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relation('worksheet', 'worksheets/sheet1.xml'),
    'xl/worksheets/sheet1.xml': `<worksheet xmlns="${MAIN}"><sheetData>${data.join('')}</sheetData></worksheet>`,
  };
  return pack(Object.entries(parts), 6);
}
