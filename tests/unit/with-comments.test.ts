import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { draftOfText, readDraft } from '@/lib/documents/drafts/read-draft';
import { claimsOf } from '@/lib/review/claims';
import { withComments } from '@/lib/review/with-comments';
import { claimsIn, commented, contradicted, partOf, readBack } from '../support/commented';
import { docxOf, paragraph, run, table } from '../support/documents';

const URL = 'https://example.org/bridge';
const SENTENCE = 'The bridge opened in 1923.';
const line = (text) => paragraph(run(text));
const redated = ({ text }) =>
  text.includes('1923') ? contradicted(text.replace('1923', '1932')) : undefined;
const anchors = (bytes) => readBack(bytes).comments.map(({ on }) => on);
const cited = (claims) => claims.map(({ text, urls }) => [text, urls]);
const field = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const repacked = (bytes, change) =>
  zipSync(
    Object.fromEntries(
      Object.entries(unzipSync(bytes)).map(([path, part]) => {
        const [name, xml] = change(path, strFromU8(part));
        return [name, typeof xml === 'string' ? strToU8(xml) : xml];
      }),
    ),
  );

test('a comment has the finding, the quote and its source, and no note or dismissed finding', async () => {
  const original = docxOf(
    line(`${SENTENCE} It has 12 lanes now. It cost 4 million pounds. It is 500 metres long.`),
  );
  const draft = await readDraft(original, 'draft.docx');
  const claims = await claimsOf(draft);
  const quotes = [
    {
      text: 'It was \u0000\u001b\ud800<1932> & no\uffffsooner.',
      link: '',
      place: { block: 0, seconds: 65, speaker: 'Guide' },
    },
  ];
  const entries = [
    { finding: contradicted(undefined, { url: 'tour.vtt', attached: true, quotes }), note: 'Private' },
    { finding: contradicted('It has 8 lanes now.'), dismissed: true },
    { finding: { ...contradicted(), standing: 'backed' } },
    {},
  ].map((entry, at) => ({ ...entry, claim: claims[at] }));
  const bytes = await withComments({ draft, entries, original });
  expect(readBack(bytes)).toMatchObject({
    comments: [
      {
        on: SENTENCE,
        text: 'Contradicted\n“It was   \ufffd<1932> & no sooner.”\nSource: tour.vtt, 00:01:05, Guide',
      },
    ],
    inserted: [],
  });
  expect(await claimsIn(bytes)).toEqual(claims);
});

const BETWEEN = [
  '',
  '<w:proofErr w:type="spellStart"/>',
  '<w:bookmarkStart w:id="#" w:name="b#"/>',
  '<w:r><w:lastRenderedPageBreak/></w:r>',
  run('opened in 1923', '<w:vanish/>'),
  run('1923', '<w:strike/>'),
  '<w:del w:id="#" w:author="A"><w:r><w:delText>1923</w:delText></w:r></w:del>',
];
const AROUND = [
  (xml) => xml,
  (xml) => `<w:ins w:id="#" w:author="A">${xml}</w:ins>`,
  (xml) => `<w:sdt><w:sdtPr/><w:sdtContent>${xml}</w:sdtContent></w:sdt>`,
  (xml) =>
    `${field('begin')}<w:r><w:instrText>HYPERLINK "mailto:1923"</w:instrText></w:r>${field('separate')}${xml}${field('end')}`,
  (xml) => `<w:hyperlink w:anchor="top">${xml}</w:hyperlink>`,
];
const FORMATS = ['', '<w:b/>', '<w:i/><w:rPrChange w:id="#" w:author="A"><w:rPr/></w:rPrChange>'];
const SENTENCES = [
  SENTENCE,
  'Hale & Sons built 1923 arches <in stone>.',
  'The café 🌉 has stood since 1923 on the quay.',
];
const CORRECTIONS = [
  (text) => text,
  (text) => text.replace('1923', '1932'),
  (text) => text.replace('1923', 'about 1923'),
  (text) => text.replace(/ \S+ 1923/, ' 1923'),
  (text) => `Then ${text.replace(/\S+ 1923/, 'some 40')}`,
];
const pieces = fc.array(
  fc.record({
    length: fc.integer({ min: 1, max: 25 }),
    between: fc.constantFrom(...BETWEEN),
    around: fc.constantFrom(...AROUND),
    format: fc.constantFrom(...FORMATS),
  }),
  { maxLength: 12 },
);
const sentences = fc.array(
  fc.record({ text: fc.constantFrom(...SENTENCES), correct: fc.option(fc.constantFrom(...CORRECTIONS)) }),
  { minLength: 1, maxLength: 3 },
);

test('however runs are cut, comments stand on their sentences, and only the corrections change', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(sentences, pieces), { minLength: 1, maxLength: 3 }),
      async (paragraphs) => {
        const body = paragraphs.map(([own, cuts]) => {
          const letters = [...own.map(({ text }) => text).join(' ')];
          const next = (count) =>
            letters.splice(0, count).join('').replaceAll('&', '&amp;').replaceAll('<', '&#60;');
          const runs = cuts.map(
            ({ length, between, around, format }) => around(run(next(length), format)) + between,
          );
          return paragraph(...runs, run(next(letters.length)));
        });
        let id = 0;
        const original = docxOf(body.join('').replace(/(?<!&)#/g, () => id++));
        const all = paragraphs.flatMap(([own]) => own);
        const { bytes } = await commented(
          original,
          ({ text }, at) => all[at].correct && contradicted(all[at].correct(text)),
        );

        const [before, after] = [readBack(original), readBack(bytes)];
        expect([after.rejected, after.formats]).toEqual([before.rejected, before.formats]);
        expect(new Set(after.ids).size).toBe(after.ids.length);
        expect((await claimsIn(bytes)).map(({ text }) => text)).toEqual(
          all.map(({ text, correct }) => correct?.(text) ?? text),
        );
        // An anchor also covers the unseen text within it.
        const bare = readBack(
          repacked(bytes, (path, xml) => [
            path,
            xml.replace(/<w:r><w:rPr><w:(?:vanish|strike)\/>.*?<\/w:r>|<w:del [^>]*"A">.*?<\/w:del>/g, ''),
          ]),
        );
        expect(bare.comments.map(({ on }) => on)).toEqual(
          all.filter(({ correct }) => correct).map(({ text }) => text),
        );
      },
    ),
    { numRuns: 100 },
  ));

test('a correction changes only its words, in their formatting, and keeps links and notes', async () => {
  const original = docxOf(
    paragraph(
      run('The bridge '),
      `<w:hyperlink r:id="link">${run('opened in ')}${run('19', '<w:b/>')}${run('23', '<w:b/>')}</w:hyperlink>`,
      '<w:r><w:footnoteReference w:id="1"/></w:r>',
      run(' (https://example.org/1923/opened.html) at last.'),
    ),
    URL,
    'report.pdf',
    { 'word/media/photo.png': 'any bytes' },
  );
  const { bytes, claims } = await commented(original, redated);
  expect(readBack(bytes)).toMatchObject({ deleted: '1923', inserted: [{ text: '1932', format: 'b' }] });
  expect(cited(await claimsIn(bytes))).toEqual([['The bridge opened in 1932 at last.', claims[0].urls]]);
  const [before, after] = [unzipSync(original), unzipSync(bytes)];
  expect(
    Object.keys(after)
      .filter((path) => String(after[path]) !== String(before[path]))
      .sort(),
  ).toEqual([
    '[Content_Types].xml',
    'word/_rels/document.xml.rels',
    'word/comments.xml',
    'word/document.xml',
  ]);
});

test('of the same sentence in several places, the one with the problem is changed', async () => {
  const original = docxOf(line(`${SENTENCE} ${URL}`) + line(SENTENCE) + line(`${SENTENCE} ${SENTENCE}`));
  for (const wrong of [0, 1, 2, 3]) {
    const { bytes } = await commented(original, (claim, at) => (at === wrong ? redated(claim) : undefined));
    expect((await claimsIn(bytes)).map(({ text }) => text.includes('1932'))).toEqual(
      [0, 1, 2, 3].map((at) => at === wrong),
    );
  }
});

test('a row is commented on its cells, and not on the labels that it carries', async () => {
  const original = docxOf(
    table(
      ['Bridge', 'Name of its builder', 'Year of its opening'],
      ['North', 'Hale', '1901'],
      ['South', 'Hale', '1923'],
    ),
  );
  const { bytes } = await commented(original, ({ text }) =>
    text.includes('1923') ? contradicted(text.replace('Hale', 'Hall')) : undefined,
  );
  expect(readBack(bytes)).toMatchObject({ comments: [{ on: 'SouthHale1923' }], deleted: 'Hale' });
  expect(readBack(bytes).comments[0].text).not.toContain('not found');
  // A label belongs to every row.
  const labelled = await commented(original, ({ text }) => contradicted(text.replace('opening', 'closing')));
  expect(readBack(labelled.bytes)).toMatchObject({ deleted: '', inserted: [], comments: { length: 2 } });
});

test('a text box is commented from outside, and corrected in both of its copies', async () => {
  const box = `<w:txbxContent>${line(SENTENCE)}</w:txbxContent>`;
  const shape = `<w:r><mc:AlternateContent><mc:Choice><w:drawing>${box}</w:drawing></mc:Choice><mc:Fallback><w:pict>${box}</w:pict></mc:Fallback></mc:AlternateContent></w:r>`;
  const { bytes } = await commented(docxOf(paragraph(run('Before '), shape, run('after'))), redated);
  expect(readBack(bytes)).toMatchObject({
    comments: [{ on: SENTENCE + SENTENCE, text: expect.stringContaining(`In the text box: “${SENTENCE}”`) }],
    deleted: '19231923',
    inserted: { length: 2 },
  });
  expect(partOf(bytes, 'word/document.xml')).not.toMatch(/<w:txbxContent>.*comment.*<\/w:txbxContent>/);
});

test.each([
  `${field('begin')}<w:r><w:instrText>REF year</w:instrText></w:r>${field('separate')}${run('1923')}${field('end')}`,
  `<w:fldSimple w:instr="DOCPROPERTY Year">${run('1923')}</w:fldSimple>`,
  `<w:sdt><w:sdtPr><w:text/></w:sdtPr><w:sdtContent>${run('1923')}</w:sdtContent></w:sdt>`,
])(
  'a computed field or a plain-text control is left whole, and its correction only suggested (%#)',
  async (year) => {
    const { bytes } = await commented(docxOf(paragraph(run('The bridge opened in '), year)), redated);
    expect(partOf(bytes, 'word/document.xml')).toContain(`${year}<w:commentRangeEnd`);
    expect(readBack(bytes).comments[0].text).toContain('Suggested correction: The bridge opened in 1932');
  },
);

test('notes, powers, equations, line breaks and pictures are found too', async () => {
  const original = docxOf(
    [
      paragraph(run('It weighs 10'), run('6', '<w:vertAlign w:val="superscript"/>'), run(' tons in all.')),
      paragraph(run('Its load is '), '<m:oMath><m:r><m:t>x=2</m:t></m:r></m:oMath>', run(' at most.')),
      '<w:p><w:r><w:t>It is a well</w:t><w:noBreakHyphen/><w:t>known</w:t><w:br/><w:t>land\u00admark<![CDATA[ <here>.]]></w:t></w:r></w:p>',
      paragraph('<w:r><w:drawing><wp:docPr descr="Tolls by year"/><a:blip/></w:drawing></w:r>'),
    ].join(''),
    '',
    SENTENCE,
  );
  const { bytes } = await commented(original, ({ text }) =>
    contradicted(text.replace('⁶', '⁷').replace('1923', '1932')),
  );
  const { comments, deleted } = readBack(bytes);
  expect(comments.map(({ on }) => on)).toEqual([
    'It weighs 106 tons in all.',
    'Its load is x=2 at most.',
    'It is a wellknownland\u00admark <here>.',
    '',
    SENTENCE,
  ]);
  expect(comments.filter(({ text }) => text.includes('not found'))).toEqual([]);
  expect([comments[3].text, deleted]).toEqual([
    expect.stringContaining('A picture was not read: Tolls by year'),
    '1923',
  ]);
  expect(partOf(bytes, 'word/document.xml')).toMatch(/RangeStart[^>]*><w:r><w:drawing>/);
});

test('the file’s own comments stay as they are, and still cite', async () => {
  const comments = `<w:comments xmlns:w="w">\r\n<w:comment w:id="0" w:author="A">${line(URL)}</w:comment></w:comments>`;
  const original = docxOf(paragraph(run(SENTENCE), '<w:r><w:commentReference w:id="0"/></w:r>'), '', '', {
    'word/comments.xml': comments,
    'word/commentsExtended.xml': '<w15:commentsEx/>',
  });
  const once = (await commented(original)).bytes;
  const twice = (await commented(once)).bytes;
  expect(partOf(twice, 'word/comments.xml').startsWith(comments.replace('</w:comments>', ''))).toBe(true);
  expect([readBack(twice).ids, cited(await claimsIn(twice))]).toEqual([['0', '2', '3'], [[SENTENCE, [URL]]]]);
  for (const path of ['[Content_Types].xml', 'word/_rels/document.xml.rels', 'word/commentsExtended.xml'])
    expect(partOf(twice, path)).toBe(partOf(once, path));
});

const STRICT = 'http://purl.oclc.org/ooxml/wordprocessingml/main';
test.each([
  ['another prefix', (xml) => xml.replace(/\bw(?=[:=])/g, 'ns0'), '<ns0:del ns0:id'],
  ['no prefix', (xml) => xml.replace(/(<\/?)w:/g, '$1').replace('xmlns:w', 'xmlns'), '<del xmlns:w='],
  ['Strict OOXML', (xml) => xml.replace(/http:[^"]*main/, STRICT), STRICT],
  ['UTF-16', (xml) => new Uint8Array(Buffer.from(`\ufeff${xml}`, 'utf16le')), '<\0w\0:\0d\0e\0l\0'],
])('a main part with %s and another name takes comments', async (_, change, expected) => {
  const rels =
    '<Relationships><Relationship Id="a" Type="x/officeDocument" Target="/text/main2.xml"/></Relationships>';
  const original = repacked(docxOf(line(SENTENCE), '', '', { '_rels/.rels': rels }), (path, xml) =>
    path === 'word/document.xml' ? ['text/main2.xml', change(xml)] : [path, xml],
  );
  const { bytes } = await commented(original, redated);
  expect([anchors(bytes), (await claimsIn(bytes))[0].text]).toEqual([
    [SENTENCE],
    'The bridge opened in 1932.',
  ]);
  expect(partOf(bytes, 'text/main2.xml')).toContain(expected);
  expect(partOf(bytes, '[Content_Types].xml')).toContain('/text/comments.xml');
  expect(
    ['text/comments.xml', 'text/_rels/main2.xml.rels'].map((path) =>
      partOf(bytes, path).includes('purl.oclc'),
    ),
  ).toEqual(Array(2).fill(expected === STRICT));
});

test('a sentence that was edited or added since is commented nearby, and says so', async () => {
  const original = docxOf(line(`It is red all over. ${SENTENCE}`) + line('Nobody has painted it since.'));
  const draft = draftOfText(
    'Nobody has painted it since.\n\nFerries ran until 1923.\n\nIt is red all over. The new bridge opened in 1923.',
  );
  const entries = (await claimsOf(draft)).map((claim) => ({ claim, finding: redated(claim) }));
  expect(readBack(await withComments({ draft, entries, original }))).toMatchObject({
    comments: [
      {
        on: 'Nobody has painted it since.',
        text: expect.stringMatching(/not found.*“Ferries ran until 1923.”/),
      },
      { on: SENTENCE, text: expect.stringMatching(/not found.*“The new bridge/) },
    ],
    inserted: [],
  });
});

test('a file that is cut short is refused', async () => {
  const original = repacked(docxOf(line(SENTENCE)), (path, xml) => [
    path,
    xml.replace('</w:body></w:document>', ''),
  ]);
  await expect(commented(original)).rejects.toThrow('cannot take comments');
});

test('another format becomes a Word file with the same blocks, links and comments', async () => {
  const markdown = `# The bridge & its tolls\n\nThe bridge [opened](${URL}?a=1&b=2) in 1923. It has 8 lanes.[^1]\n\n- Cars pay 4 pounds each.\n\n![Tolls](tolls.png)\n\n| Name | Builder | Opened |\n|-|-|-|\n| North | Hale | unknown |\n| South | Hall | 1923 |\n\n[^1]: https://example.org/lanes`;
  const { bytes, claims } = await commented(strToU8(markdown), redated, 'draft.md');
  expect(anchors(bytes)).toEqual([
    SENTENCE,
    '[A picture was not read: Tolls]',
    'SouthBuilder: HallOpened: 1923',
  ]);
  const again = await readDraft(bytes, 'draft.docx');
  expect(again.map(({ kind }) => kind)).toEqual(['heading', 'paragraph', 'item', 'row', 'row', 'aside']);
  expect(cited(await claimsOf(again))).toEqual(
    claims.map(({ text, urls }) => [text.replace('1923', '1932'), urls]),
  );
});

const CASES = 'tests/cases/reading';
test.each(readdirSync(CASES, { recursive: true }).filter((name) => name.endsWith('.docx')))(
  '%s reads the same with a comment on each claim',
  async (name) => {
    const { bytes, claims } = await commented(readFileSync(`${CASES}/${name}`));
    const { comments } = readBack(bytes);
    expect([await claimsIn(bytes), comments.length]).toEqual([claims, claims.length]);
    // Text that another program put in has no paragraphs until Word has opened it.
    expect(comments.some(({ text }) => text.includes('not found'))).toBe(name.includes('altchunk'));
  },
);
