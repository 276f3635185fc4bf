import { strToU8, zipSync } from 'fflate';

/** Each line is `[text, y, url?]`, and its link covers the whole line. A line that is text alone is drawn as it stands. */
export function pdfOfPages(pages, trailer = '') {
  const objects = pages.map((lines, at) => {
    const stream = lines
      .map((line) => (typeof line === 'string' ? line : `BT /F1 12 Tf 50 ${line[1]} Td (${line[0]}) Tj ET`))
      .join('\n');
    const links = lines
      .filter(Array.isArray)
      .flatMap(([, y, url]) =>
        url ? `<</Subtype/Link/Rect[45 ${y - 3} 590 ${y + 11}]/A<</S/URI/URI(${url})>>>>` : [],
      );
    return `${3 + 2 * at} 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents ${4 + 2 * at} 0 R/Annots[${links.join('')}]/Resources<</Font<</F1<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj
${4 + 2 * at} 0 obj<</Length ${stream.length}>>stream
${stream}
endstream endobj`;
  });
  return Buffer.from(`%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[${pages.map((_, at) => `${3 + 2 * at} 0 R`).join(' ')}]/Count ${pages.length}>>endobj
${objects.join('\n')}
trailer<</Root 1 0 R${trailer}>>`);
}

export const pdfOf = (lines, trailer) => pdfOfPages([lines], trailer);
/** What a scanned page draws. */
export const SCAN = 'q 500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q';

const NAMESPACES =
  'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"';
export const run = (text, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

/** A DOCX file whose relationship `link` leads to `url`, and whose footnote 1 is `note`. */
export function docxOf(body, url = '', note = '', more = {}) {
  const files = {
    ...more,
    'word/document.xml': `<w:document ${NAMESPACES}><w:body>${body}</w:body></w:document>`,
    'word/footnotes.xml': `<w:footnotes ${NAMESPACES}><w:footnote w:id="1"><w:p>${run(note)}</w:p></w:footnote></w:footnotes>`,
    'word/_rels/document.xml.rels': `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="link" Type="hyperlink" Target="${url}" TargetMode="External"/></Relationships>`,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
}

export const paragraph = (...runs) => `<w:p>${runs.join('')}</w:p>`;
export const table = (...rows) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((text) => `<w:tc>${paragraph(run(text))}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;
