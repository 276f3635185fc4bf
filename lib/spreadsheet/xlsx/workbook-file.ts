import { escapeUTF8 } from 'entities';
import { pack } from '@/lib/documents/archive';
import { columnLetters } from '../column-letters';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
// What XML cannot hold is written as _x001B_, and so text of that shape is escaped too.
const UNWRITABLE = /[^\P{Cc}\t\n]|[\ufffe\uffff]|_(?=x[\da-f]{4}_)/giu;

function cellXml(text: string, address: string): string {
  if (!text) return '';
  // Only a number that shows as the same text is stored as one: 7, but not 007.
  if (/^-?[\d.]{1,11}$/.test(text) && String(Number(text)) === text)
    return `<c r="${address}"><v>${text}</v></c>`;
  const written = text.replace(
    UNWRITABLE,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
  return `<c r="${address}" t="inlineStr"><is><t xml:space="preserve">${escapeUTF8(written)}</t></is></c>`;
}

const relation = (type: string, target: string): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" Type="${RELATIONS}/${type}" Target="${target}"/></Relationships>`;

/** A workbook of one sheet, with no formulas. */
export function workbookFile(rows: string[][], name: string): Blob {
  const data = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((text, at) => cellXml(text, `${columnLetters(at)}${row + 1}`)).join('')}</row>`,
  );
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/><Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}.worksheet+xml"/></Types>`,
    '_rels/.rels': relation('officeDocument', 'xl/workbook.xml'),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets><sheet name="${escapeUTF8(name)}" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relation('worksheet', 'worksheets/sheet1.xml'),
    'xl/worksheets/sheet1.xml': `<worksheet xmlns="${MAIN}"><sheetData>${data.join('')}</sheetData></worksheet>`,
  };
  return new Blob([pack(Object.entries(parts), 6)], { type: `${TYPE}.sheet` });
}
