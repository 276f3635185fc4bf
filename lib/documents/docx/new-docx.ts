import { CELL_BREAK } from '@/lib/text/rows';
import { pack } from '../archive';
import { type Block, isUnread } from '../block';
import { type Draft, runsOf } from '../drafts/draft';
import { contentType, DECLARATION, escaped, PACKAGE, RELATION_TYPES, WORD_NAMESPACE } from './part-xml';
import { LEFT_OUT } from './read-docx';

/** In twentieths of a point. It fits both A4 and Letter. */
const TEXT_WIDTH = 9000;
const STYLE_OF: Partial<Record<Block['kind'], string>> = { heading: 'Heading1', item: 'ListBullet' };

const style = (type: string, id: string, name: string, inside: string): string =>
  `<w:style w:type="${type}" w:styleId="${id}"><w:name w:val="${name}"/>${inside}</w:style>`;
const STYLES = [
  '<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/><w:sz w:val="22"/></w:rPr></w:rPrDefault><w:pPrDefault><w:pPr><w:spacing w:after="160"/></w:pPr></w:pPrDefault></w:docDefaults>',
  '<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/></w:style>',
  style(
    'paragraph',
    'Heading1',
    'heading 1',
    '<w:pPr><w:keepNext/><w:spacing w:before="240"/><w:outlineLvl w:val="0"/></w:pPr><w:rPr><w:b/><w:sz w:val="32"/></w:rPr>',
  ),
  style('paragraph', 'ListBullet', 'List Bullet', '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>'),
  style('paragraph', LEFT_OUT, 'Left Out', '<w:rPr><w:i/><w:color w:val="595959"/></w:rPr>'),
  style(
    'character',
    'Hyperlink',
    'Hyperlink',
    '<w:rPr><w:color w:val="0563C1"/><w:u w:val="single"/></w:rPr>',
  ),
].join('');
const NUMBERING =
  '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="bullet"/><w:pStyle w:val="ListBullet"/><w:lvlText w:val="•"/><w:pPr><w:ind w:left="720" w:hanging="360"/></w:pPr></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>';
const BORDERS = ['top', 'left', 'bottom', 'right', 'insideH', 'insideV']
  .map((side) => `<w:${side} w:val="single" w:sz="4" w:color="BFBFBF"/>`)
  .join('');

const part = (root: string, inside: string): string =>
  `${DECLARATION}<w:${root} xmlns:w="${WORD_NAMESPACE}" xmlns:r="${RELATION_TYPES}">${inside}</w:${root}>`;
const relations = (all: string[]): string =>
  `${DECLARATION}<Relationships xmlns="${PACKAGE}/relationships">${all.join('')}</Relationships>`;
const relation = (id: string, type: string, target: string): string =>
  `<Relationship Id="${id}" Type="${RELATION_TYPES}/${type}" Target="${escaped(target)}"${type === 'hyperlink' ? ' TargetMode="External"' : ''}/>`;
const run = (text: string, properties = ''): string =>
  text && `<w:r>${properties}<w:t xml:space="preserve">${escaped(text)}</w:t></w:r>`;

/** The runs of each of a row's cells. Any other block is one cell. A footnote's mark is a linked arrow. */
function cellsOf({ kind, text, links }: Block, idOf: (url: string) => string): string[] {
  const cells = [''];
  function write(words: string, url?: string): void {
    for (const [at, piece] of (kind === 'row' ? words.split(CELL_BREAK) : [words]).entries()) {
      const xml = url
        ? `<w:hyperlink r:id="${idOf(url)}">${run(piece, '<w:rPr><w:rStyle w:val="Hyperlink"/></w:rPr>')}</w:hyperlink>`
        : run(piece);
      cells.push(at === 0 ? cells.pop() + xml : xml);
    }
  }
  let from = 0;
  for (const { url, start, end } of links) {
    write(text.slice(from, start));
    write(text.slice(Math.max(from, start), end) || '↗', url);
    from = Math.max(from, end);
  }
  write(text.slice(from));
  return cells;
}

/** Each row has its labels, so the columns have no names. A first row of no height says so to the reader. */
function tableOf(rows: string[][]): string {
  const width = rows.reduce((most, { length }) => Math.max(most, length), 1);
  const row = (cells: string[], properties = ''): string =>
    `<w:tr>${properties}${Array.from({ length: width }, (_, at) => `<w:tc><w:p>${cells[at] ?? ''}</w:p></w:tc>`).join('')}</w:tr>`;
  return [
    `<w:tbl><w:tblPr><w:tblW w:w="${TEXT_WIDTH}" w:type="dxa"/><w:tblBorders>${BORDERS}</w:tblBorders></w:tblPr>`,
    `<w:tblGrid>${`<w:gridCol w:w="${Math.floor(TEXT_WIDTH / width)}"/>`.repeat(width)}</w:tblGrid>`,
    row([], '<w:trPr><w:trHeight w:val="1" w:hRule="exact"/></w:trPr>'),
    ...rows.map((cells) => row(cells)),
    '</w:tbl><w:p/>',
  ].join('');
}

/** A draft as a Word file, which reads as the same text with the same links. */
export function newDocx(draft: Draft): Uint8Array {
  const ids = new Map<string, string>();
  const idOf = (url: string): string => ids.set(url, ids.get(url) ?? `link${ids.size}`).get(url) as string;
  const body = runsOf(draft).map((places) => {
    const blocks = places.map((at) => draft[at] as Block);
    const [first, cells] = [blocks[0] as Block, blocks.map((block) => cellsOf(block, idOf))];
    if (first.kind === 'row') return tableOf(cells);
    const id = isUnread(first) ? LEFT_OUT : STYLE_OF[first.kind];
    return `<w:p>${id ? `<w:pPr><w:pStyle w:val="${id}"/></w:pPr>` : ''}${cells.join('')}</w:p>`;
  });
  const types = Object.entries({ document: 'document.main', styles: 'styles', numbering: 'numbering' }).map(
    ([name, type]) => `<Override PartName="/word/${name}.xml" ContentType="${contentType(type)}"/>`,
  );
  const files = {
    '[Content_Types].xml': `${DECLARATION}<Types xmlns="${PACKAGE}/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${types.join('')}</Types>`,
    '_rels/.rels': relations([relation('main', 'officeDocument', 'word/document.xml')]),
    'word/document.xml': part('document', `<w:body>${body.join('')}</w:body>`),
    'word/styles.xml': part('styles', STYLES),
    'word/numbering.xml': part('numbering', NUMBERING),
    'word/_rels/document.xml.rels': relations([
      ...['styles', 'numbering'].map((name) => relation(name, name, `${name}.xml`)),
      ...Array.from(ids, ([url, id]) =>
        relation(id, 'hyperlink', url.replace(/[\s"<>\\]/g, encodeURIComponent)),
      ),
    ]),
  };
  return pack(Object.entries(files), 0);
}
