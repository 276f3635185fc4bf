import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openChecker } from '@/cli/open-checker';
import { runBatch } from '@/lib/connect/batch';
import { markdownOf } from '@/lib/documents/drafts/markdown';
import { draftOfText, readDraft } from '@/lib/documents/drafts/read-draft';
import { claimsOf } from '@/lib/review/claims';
import { pageKey } from '@/lib/review/linked-pages';
import { reviewJob } from '@/lib/review/review';
import { standingOf } from '@/lib/review/standing';
import { docxOf, pdfOf, pdfOfPages, run, SCAN } from '../support/documents';
import { expectReading, READING_CASES, serveCitedPages } from '../support/reading-cases';
import { startModel } from '../support/scripted-model';

const [A, B] = ['https://a.example/one', 'https://b.example/two'];
const read = (content, name) => readDraft(Buffer.from(content), name);
const texts = async (content, name) =>
  (await read(content, name)).map(({ kind, text }) => `${kind}: ${text}`);
const cited = async (content, name) =>
  (await claimsOf(await read(content, name))).map(({ text, urls }) => [text, ...urls]);

/** Takes the passage that shares most words, and agrees with it if it has the claim's figures. */
function comparesFigures({ prompt, claim = '', step }) {
  const shared = (line) => claim.match(/[\w,]{4,}/g)?.filter((word) => line.includes(word)).length ?? 0;
  const figures = (line) => claim.match(/\d[\d,]*\d/g)?.every((figure) => line.includes(figure)) ?? true;
  const lines = prompt.match(/^\[\d+\].*/gm) ?? [];
  const [best] = lines
    .toSorted((a, b) => Number(figures(b)) - Number(figures(a)) || shared(b) - shared(a))
    .filter((line) => shared(line) > 1);
  const truth = !best || /repainted/.test(claim) ? 0.5 : Number(figures(best));
  if (step !== 'explain') return step === 'gate' ? String(truth) : undefined;
  return `I read ${truth === 0.5 ? 'nothing' : /\[\d+\]/.exec(best)[0]}. | ${5 + 90 * truth}`;
}

describe('drafts as people save them, with a scripted model', () => {
  const servers = [];
  beforeAll(async () => {
    servers.push(await startModel({ all: comparesFigures }), await serveCitedPages());
  });
  afterAll(() => Promise.all(servers.map((server) => server.close())));
  test.for(READING_CASES)('$file', { timeout: 30_000 }, async (row) => {
    const checker = await openChecker({ baseUrl: servers[0].baseUrl, model: 'm', apiKey: '' });
    const [claims, abort] = [
      await claimsOf(await read(readFileSync(row.path), row.file)),
      new AbortController().signal,
    ];
    const [job, found] = [await reviewJob(claims, checker, { allowLoopback: true }, abort), []];
    job.onResult = (claim, finding) =>
      void found.push({ claim: claim.text, finding: standingOf({ claim, finding }) });
    await runBatch(claims, job, { concurrency: 1, abort });
    expectReading(expect, row, found);
  });
});

describe('every visible word is in a block, and no hidden one', () => {
  /** `shapes` write a word, and `hiding` ones hide it. Each word is new. */
  const holdsFor = (name, shapes, hiding, whole) =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom(...shapes, ...hiding), { maxLength: 8 }), async (chosen) => {
        const words = chosen.map((_, at) => `word${'abcdefgh'[at]}x`);
        const draft = await read(whole(chosen.map((shape, at) => shape(words[at], at))), name);
        // The extension stores a draft as Markdown.
        for (const version of [draft, draftOfText(markdownOf(draft), 'a.md')]) {
          const all = version.map(({ text }) => text).join(' ');
          expect(words.map((word) => all.includes(word))).toEqual(
            chosen.map((shape) => !hiding.includes(shape)),
          );
        }
      }),
      { seed: 25, numRuns: name === 'a.pdf' ? 25 : 100 },
    );

  test('HTML', () =>
    holdsFor(
      'a.html',
      [
        ...['p', 'h2', 'li', 'pre', 'aside', 'footer', 'nav', 'article', 'sup', 'figcaption'].map(
          (tag) => (word) => `<${tag}>${word}</${tag}>`,
        ),
        (word) => `<div class="related">${word}</div>`,
        (word) => `<p>It is <a href="${A}">${word}</a> now.</p>`,
        (word) => `<table><caption>${word}</caption></table>`,
        (word) => `<table><tr><th>${word}<th>b</table>`,
        (word) => `<table><tr><td><img alt="${word}"><td>4</table>`,
      ],
      [
        (word) => `<del>${word}</del>`,
        (word) => `<p hidden>${word}</p>`,
        (word) => `<div style="mso-element:comment"><p>${word}</p></div>`,
      ],
      (parts) => `<p>It opens.</p>${parts.join(' ')}`,
    ));

  test.for(['a.md', 'a.txt'])('%s', (name) =>
    holdsFor(
      name,
      ['', '\t', '    ', '- ', '3. ', '> ']
        .map((opening) => (word) => `${opening}It is ${word}.`)
        .concat(
          (word) => `\`\`\`\n${word}\n\`\`\``,
          (word) => `| a | ${word} |\n|-|-|\n| 1 | 2 |`,
        ),
      [],
      (parts) => ['It opens.', ...parts].join('\n\n'),
    ),
  );

  const inParagraph = (write) => (word) => `<w:p>${write(word)}</w:p>`;
  const field = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  test('DOCX', () =>
    holdsFor(
      'a.docx',
      [
        ...['w:ins', 'w:moveTo', 'w:smartTag', 'w:fldSimple', 'w:sdt', 'w:new'].map((tag) =>
          inParagraph((word) => `<${tag}>${run(word)}</${tag}>`),
        ),
        inParagraph((word) => run(word, '<w:strike w:val="0"/>')),
        inParagraph((word) => `${field('begin')}${field('separate')}${run(word)}${field('end')}`),
        inParagraph((word) => `<m:oMath><m:r><m:t>${word}</m:t></m:r></m:oMath>`),
        inParagraph(
          (word) => `<w:r><w:pict><w:txbxContent><w:p>${run(word)}</w:p></w:txbxContent></w:pict></w:r>`,
        ),
        inParagraph((word) => `<w:r><w:drawing><wp:docPr descr="${word}"/><a:blip/></w:drawing></w:r>`),
        (word) => `<w:tbl><w:tr><w:tc><w:p>${run(word)}</w:p></w:tc><w:tc><w:p/></w:tc></w:tr></w:tbl>`,
      ],
      [
        ...['<w:vanish/>', '<w:dstrike/>', '<w:rStyle w:val="Secret"/>'].map((properties) =>
          inParagraph((word) => run(word, properties)),
        ),
        inParagraph((word) => `<w:moveFrom>${run(word)}</w:moveFrom>`),
        inParagraph((word) => `${field('begin')}${run(word)}${field('end')}`),
      ],
      (parts) =>
        docxOf(`<w:p>${run('It opens.')}</w:p>${parts.join('')}`, A, '', {
          'word/styles.xml':
            '<w:styles><w:style w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style></w:styles>',
        }),
    ));

  test('PDF', () =>
    holdsFor(
      'a.pdf',
      [
        (word, at) => [[`It is ${word} and`, 600 - 14 * at]],
        (word, at) => [[word, 780 - 20 * at]],
        (word, at) => [`BT /F1 12 Tf 50 ${400 - 14 * at} Td (${word}) Tj 200 0 Td (${at}) Tj ET`],
        (word, at) => [
          [`It is ${word.slice(0, 3)}-`, 250 - 28 * at],
          [`${word.slice(3)} now.`, 236 - 28 * at],
        ],
      ],
      [],
      (parts) => pdfOfPages([[['It opens.', 620], ...parts.slice(0, 4).flat()], parts.slice(4).flat()]),
    ));
});

test('an equation, a merged cell and an object in a Word file', async () => {
  const math = (text) => `<m:r><m:t>${text}</m:t></m:r>`;
  const cell = (text, properties = '') =>
    `<w:tc><w:tcPr>${properties}</w:tcPr><w:p>${run(text)}</w:p></w:tc>`;
  const body = `<w:p>${run('It has ')}<m:oMath><m:sSup><m:e>${math(10)}</m:e><m:sup>${math(6)}</m:sup></m:sSup></m:oMath>${run(' rivets.')}<w:r><w:object/></w:r></w:p>
    <w:tbl><w:tr>${cell('Town') + cell('Cars')}</w:tr><w:tr>${cell('Hale', '<w:vMerge w:val="restart"/>') + cell(4)}</w:tr><w:tr>${cell('', '<w:vMerge/>') + cell(5)}</w:tr></w:tbl>`;
  expect(await texts(docxOf(body), 'a.docx')).toEqual([
    'paragraph: It has 10⁶ rivets.',
    'object: ',
    'row: Hale | Cars: 4',
    'row: Hale | Cars: 5',
    'aside: Town',
  ]);
});

test('a PDF keeps its hyphens where they belong, parts close footnotes, and lists a scanned page', async () => {
  const raised = (number, y) => `BT /F1 7 Tf 50 ${y + 4} Td (${number}) Tj /F1 12 Tf 6 -4 Td`;
  const pages = [
    [
      ['A well-known firm built it.[1] It is well-', 600],
      ['known for its tow-', 586],
      ['ers.[2]', 572],
      `${raised(1, 114)} (The plans, ${A}) Tj ET`,
      `${raised(2, 100)} (A survey, ${B}) Tj ET`,
    ],
    [SCAN],
    [],
  ];
  expect(await cited(pdfOfPages(pages), 'a.pdf')).toEqual([
    ['A well-known firm built it.', A],
    ['It is well-known for its towers.', B],
  ]);
  expect((await texts(pdfOfPages(pages), 'a.pdf')).at(-1)).toBe('scan: 2');
  expect(
    await texts(
      pdfOf([
        ['Cars in 2023:', 600],
        ['4100', 560],
      ]),
      'a.pdf',
    ),
  ).toContain('paragraph: 4100');
});

test.for(
  Object.entries({
    'word.html': `<p class=MsoListParagraph><![if !supportLists]><span style='mso-list:Ignore'>1.<span>&nbsp;</span></span><![endif]>The mill has 75 staff.<span class=MsoCommentReference><a href="#_msocom_1" name="_msoanchor_1">[AR1]</a></span></p><div style='mso-element:comment-list'><div style='mso-element:comment'><div id="_com_1"><a name="_msocom_1"></a><p><a href="#_msoanchor_1">[AR1]</a>Our source stays unnamed. ${A}</p></div></div></div>`,
    'docs.html': `<p>The mill has 75 staff.<sup><a href="#cmnt1" id="cmnt_ref1">[a]</a></sup></p><div><p><a href="#cmnt_ref1" id="cmnt1">[a]</a>See ${A}</p><p>Our source stays unnamed.</p></div>`,
    'source.txt': `The mill has 75 staff. Source: ${A}`,
    'bare.md': `The mill has 75 staff.1\n\n#### Works cited\n\n1. About the mill, ${A}`,
    'vault.md': `The mill [has](${A}) 75 staff.%%Our source stays unnamed.%%`,
    'list.txt': `1.\tThe mill has 75 staff (${A}).`,
    comment: `<!-- Our source stays unnamed. -->\n\nThe mill [has](${A}) 75 staff.`,
    'label.md': `The mill has 75 staff. [Dunmere Echo](${A})`,
    'line.md': `The mill has 75 staff.\n\nSource: [All about the mill and the 75 who work there](${A})`,
    'books.md': `The mill has 75 staff [1].\n\n**References**\n\n1. ${A}\n2. Roe, A. (2019). The mills of the north.`,
  }),
)('%s gives one sentence and its link', async ([name, content]) => {
  expect(await cited(content, name)).toEqual([['The mill has 75 staff.', A]]);
  expect(markdownOf(await read(content, name))).not.toContain('unnamed');
});

test.for([
  `Its staff rose ([by 40 in a year](${A})).`,
  `It has [75][1] staff in all.\n\n[1]: ${A}`,
  `Its staff rose by 5[%](${A}) in a year.`,
])('a link among the words keeps them: %s', async (text) => {
  expect(await cited(text, 'a.md')).toEqual([
    [text.split('\n')[0].replace(/\[([^\]]+)\](?:\(h[^)]*\)|\[1\])/, '$1'), A],
  ]);
});

test('a whole word ends a sentence, a title does not, and an unknown word may', async () => {
  const claims = await claimsOf(
    draftOfText(
      'It went to the Supreme Court. Judges met Gov. Roe in May.\n\nThe plan was made by Orm. Farmers opposed it.',
    ),
  );
  expect(claims.map(({ halves }) => halves)).toEqual([
    [],
    [],
    ['The plan was made by Orm.', 'Farmers opposed it.'],
  ]);
});

test('the wrappers of Google Docs and Outlook are taken off', () => {
  const wrapped = `https://www.google.com/url?q=${encodeURIComponent(A)}&sa=D`;
  expect(
    pageKey(`https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(wrapped)}&data=1`),
  ).toBe(A);
});

test('a blank cell moves no figure to another column, and a box of facts keeps its names', async () => {
  const row = (y, ...cells) =>
    `BT /F1 12 Tf 50 ${y} Td ${cells.map((cell) => `(${cell}) Tj 90 0 Td`).join(' ')} ET`;
  const pdf = pdfOf([row(600, 'Port', 2022, 2023), row(586, 'Alby', 410, 520), row(572, 'Brent', '', 95)]);
  const html =
    '<table><tr><td>Port<td>2022<td>2023<tr><td>Alby<td>410<td>520<tr><td>Brent<td><p><br></p><td>95</table>';
  for (const [content, name] of [
    [pdf, 'a.pdf'],
    [html, 'a.html'],
  ])
    expect(await cited(content, name)).toEqual([['Alby | 2022: 410 | 2023: 520'], ['Brent | 2023: 95']]);
  expect(await texts('<dl><dt>Staff<dd>75</dl>', 'a.html')).toEqual(['paragraph: Staff: 75']);
});

test('a sentence runs on past a page’s footnotes, and a stamped scan is listed', async () => {
  const pdf = pdfOfPages([
    [
      'BT /F1 12 Tf 50 160 Td (The port opened in 2023.) Tj /F1 7 Tf 134 4 Td (1) Tj /F1 12 Tf 8 -4 Td (Its quay cost) Tj ET',
      [`1 Harbour Times, ${A}`, 130],
    ],
    [['forty million euros. Profits doubled.', 700]],
    [SCAN, ['Scanned with a phone', 20]],
  ]);
  expect((await cited(pdf, 'a.pdf')).slice(0, 3)).toEqual([
    ['The port opened in 2023.', A],
    ['Its quay cost forty million euros.'],
    ['Profits doubled.'],
  ]);
  expect(await texts(pdf, 'a.pdf')).toContain('scan: 3');
});
