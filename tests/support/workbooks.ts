import { strToU8, unzipSync, zipSync } from 'fflate';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

export const SHEET = 'xl/worksheets/sheet1.xml';

/** Each part with a character for each byte, so that equal text means equal bytes. */
export const partsOf = (bytes) =>
  Object.fromEntries(
    Object.entries(unzipSync(bytes)).map(([path, part]) => [path, Buffer.from(part).toString('latin1')]),
  );

export const text = (words, attributes = '') => `<c${attributes} t="inlineStr"><is><t>${words}</t></is></c>`;
/** Plain words become a cell of text. */
export const row = (...cells) =>
  `<row>${cells.map((cell) => (cell.startsWith('<') ? cell : text(cell))).join('')}</row>`;

const relations = (...list) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${list.map(([type, target], at) => `<Relationship Id="r${at}" Type="${RELATIONS}/${type}" Target="${target}"/>`).join('')}</Relationships>`;

/** A workbook with these rows in each sheet. Its cell styles are 0 plain, 1 struck, 2 a date, and 3 `format`. */
export function workbookOf(
  rows,
  {
    names = ['Desk'],
    before = '',
    after = '',
    strings = '',
    format = '0',
    prefix = '',
    is1904 = false,
    table = '',
    more = {},
  } = {},
) {
  const part = (root, xml, attributes = '') =>
    `\ufeff<?xml version="1.0"?>\r\n${`<${root} xmlns${prefix && `:${prefix}`}="${MAIN}" xmlns:r="${RELATIONS}"${attributes}>${xml}</${root}>`.replace(/<\/?(?=\w+[\s/>])/g, prefix ? `$&${prefix}:` : '$&')}`;
  const sheets = names.map((_, at) => `worksheets/sheet${at + 1}.xml`);
  const parts = {
    '_rels/.rels': relations(['officeDocument', 'xl/workbook.xml']),
    'xl/_rels/workbook.xml.rels': relations(
      ...sheets.map((path) => ['worksheet', path]),
      ['styles', '/xl/Styles.xml'],
      ['sharedStrings', 'strings.xml'],
    ),
    'xl/workbook.xml': part(
      'workbook',
      `<workbookPr date1904="${is1904}"/><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`).join('')}</sheets>`,
    ),
    'xl/styles.xml': part(
      'styleSheet',
      `<numFmts><numFmt numFmtId="164" formatCode='${format}'/></numFmts><fonts><font><strike val="0"/></font><font><strike/></font></fonts><cellXfs><xf/><xf fontId="1"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs>`,
    ),
    'xl/strings.xml': part('sst', strings),
    ...Object.fromEntries(
      sheets.map((path) => [
        `xl/${path}`,
        part('worksheet', `${before}<sheetData>${rows.join('')}</sheetData>${after}`),
      ]),
    ),
    ...(table && {
      'xl/worksheets/_rels/sheet1.xml.rels': relations(['table', '../tables/table1.xml']),
      'xl/tables/table1.xml': part('table', '', ` ref="${table}"`),
    }),
    ...more,
  };
  return zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([path, xml]) => [path, typeof xml === 'string' ? strToU8(xml) : xml]),
    ),
  );
}
