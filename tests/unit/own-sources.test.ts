import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { createChecker } from '@/cli/library';
import { fileNamedBy } from '@/lib/documents/file-names';
import { blocksOfCsv } from '@/lib/documents/read-source';
import { caveat, scratchFile } from '../support/cli';
import { docxOf, pdfOfPages, run, SCAN } from '../support/documents';
import { scriptedChecker } from '../support/library';
import { readsPassages } from '../support/linked-site';

const tools = scriptedChecker();
beforeEach(() => {
  tools.model.script.all = readsPassages;
});

const FILES = {
  'Port report 2024.pdf': pdfOfPages([
    [
      ['The port is run by a trust.', 700],
      ['Its cranes were bought from a yard', 680],
    ],
    [['in the north. The port handled 410 ships in 2024.', 700]],
    [['The dredging of the channel cost 2 million euros.', 700]],
  ]),
  'talks/interview.vtt': `WEBVTT

00:00:05.000 --> 00:00:08.000
<v Tom Reyl>Will the ferry return?

00:12:05.000 --> 00:12:09.000
<v Ada Roe>We will, you know, bring the old ferry

00:12:09.000 --> 00:12:12.000
back by winter. The pilots have asked for a new launch.
`,
  'staff.csv': 'Staff list\n\nTeam;People\nMarina;14\nCustoms;9\n',
  'notes.docx': docxOf(`<w:p>${run('The lighthouse was painted yellow.')}</w:p>`),
};
const sources = Object.entries(FILES).map(([name, content]) => ({ name, bytes: Buffer.from(content) }));
const review = async (text, given = sources) =>
  (await createChecker({ baseUrl: tools.model.baseUrl, model: 'm', apiKey: '' })).review(text, {
    sources: given,
  });

test.each([
  ['In 2024 the port handled 410 ships.', 'backed', { url: 'Port report 2024.pdf', place: 'page 2' }],
  [
    'The dredging of the channel cost 3 million euros.',
    'partly',
    { place: 'page 3', part: '3 million euros' },
  ],
  [
    'The pilots have asked for a new launch.',
    'backed',
    { url: 'talks/interview.vtt', place: '00:12:09', speaker: 'Ada Roe' },
  ],
  ['Ada Roe said: “We will bring the old ferry back by winter.”', 'backed', { place: '00:12:05' }],
  ['Ada Roe said: “We might bring the old ferry back by winter.”', 'misquoted', { speaker: 'Ada Roe' }],
  ['Tom Reyl said: “We will bring the old ferry back by winter.”', 'misattributed', { speaker: 'Ada Roe' }],
  ['There are 14 people in the Marina.', 'backed', { url: 'staff.csv', place: null }],
  ['The lighthouse was painted yellow.', 'backed', { url: 'notes.docx' }],
])('%s is %s', async (sentence, finding, link) => {
  expect(await review(sentence)).toMatchObject([{ finding, links: [link] }]);
});

test.each(['sep=;\n', 'Staff list;\n;\n'])(
  'a table that opens with %j keeps its columns’ names',
  (opening) => {
    expect(blocksOfCsv(`${opening}Team;People\nMarina;14\nCustoms;9`).at(-1).text).toBe(
      'Customs | People: 9',
    );
  },
);

test('a sentence that no file speaks of stays unsourced', async () => {
  expect(await review('The port has a choir of retired weavers. Owls hunt at dusk.')).toMatchObject([
    { finding: 'unsourced', links: [] },
    { finding: 'unsourced', links: [] },
  ]);
});

test('a footnote ties its sentence to the file that it names, and says so if that is missing', async () => {
  const draft = `The lighthouse was painted yellow.[^a] The lighthouse was painted in yellow.[^b] Tolls rose in spring.[^c]

[^a]: See port report 2024.PDF, p. 2.
[^b]: notes.docx
[^c]: tolls.pdf`;
  expect(await review(draft)).toMatchObject([
    { finding: 'not-found', links: [{ url: 'Port report 2024.pdf' }] },
    { finding: 'backed', links: [{ url: 'notes.docx' }] },
    { finding: 'unreadable', links: [{ url: 'tolls.pdf', cause: expect.stringContaining('Add it') }] },
  ]);
});

test.each([
  ['From the annual report.pdf', 'annual report.pdf'],
  ['C:\\Users\\me\\Report.pdf', 'report.pdf'],
  ['file:///notes/Annual%20Report.pdf#page=3', 'annual report.pdf'],
  ['2023/report.pdf', '2023/report.pdf'],
  ['myreport.pdf', undefined],
])('%s names %s', (url, name) => {
  const files = ['report.pdf', '2023/report.pdf', 'annual report.pdf'].map((name) => ({ name }));
  expect(fileNamedBy(url, files)?.name).toBe(name);
});

test('a file stands in for a link that cannot be read', async () => {
  expect(await review('The [lighthouse](http://127.0.0.1:1/gone) was painted yellow.')).toMatchObject([
    { finding: 'backed', links: [{ url: 'notes.docx' }, { support: 'unreadable' }] },
  ]);
});

test('nothing is said to be missing from a file with a scanned page', async () => {
  const bytes = pdfOfPages([[['The port is run by a trust.', 700]], [SCAN]]);
  expect(
    await review('The port has a choir.[^1]\n\n[^1]: old.pdf', [{ name: 'old.pdf', bytes }]),
  ).toMatchObject([{ finding: 'unreadable', leftOut: [{ kind: 'scan', text: 'old.pdf: 2' }] }]);
});

test.each([
  [[{ name: 'a.pdf', bytes: Buffer.from('no') }], 'a.pdf: The file is damaged'],
  [[{ name: 'a.txt', text: ' ' }], 'a.txt: The file has no text'],
  [[{ name: 'a.txt' }], '{name, bytes}'],
  [Array(201).fill({ name: 'a.txt', text: 'So.' }), '200 files'],
])('sources that cannot be read are refused before any request: %#', async (given, cause) => {
  await expect(review('Tolls rose in spring.', given)).rejects.toThrow(cause);
  expect(tools.model.requests).toEqual([]);
});

test('the command reads a folder without the draft in it, follows a Word comment, and says where passages go', async () => {
  const comment =
    '<w:comments xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:comment w:id="0"><w:p>';
  const body = `<w:p>${run('Owls hunt at dusk. The lighthouse was painted yellow.')}<w:r><w:commentReference w:id="0"/></w:r></w:p>`;
  const draft = scratchFile(
    'draft.docx',
    docxOf(body, '', '', {
      'word/comments.xml': `${comment}${run('from staff.csv')}</w:p></w:comment></w:comments>`,
    }),
  );
  const folder = dirname(draft);
  mkdirSync(join(folder, 'talks'));
  for (const [name, content] of Object.entries({ ...FILES, 'photo.jpg': 'x' }))
    writeFileSync(join(folder, name), content);
  const done = await caveat([
    'review',
    draft,
    '--source',
    folder,
    '--json',
    '--base-url',
    tools.model.baseUrl,
    '--model',
    'm',
  ]);
  expect(done.lines()).toMatchObject([
    { finding: 'unsourced' },
    { finding: 'not-found', links: [{ url: 'staff.csv' }] },
  ]);
  expect(done.stderr).toMatch(/photo.jpg was not read.*Passages of your sources are sent to 127/s);
});
