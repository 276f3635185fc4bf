import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { deleteDB, openDB } from 'idb';
import { expect, test } from 'vitest';
import { readCalibration } from '@/cli/calibration-file';
import { draftOfStored } from '@/lib/documents/drafts/markdown';
import { readDraft } from '@/lib/documents/drafts/read-draft';
import { digest } from '@/lib/locale/digest';
import { claimsOf } from '@/lib/review/claims';
import { reviewSummary } from '@/lib/review/wording';
import { remainingClaims } from '@/lib/spreadsheet/check-table';
import { readSheets } from '@/lib/spreadsheet/read-sheets';
import { resultFile } from '@/lib/spreadsheet/result-file';
import { resultRow } from '@/lib/spreadsheet/result-rows';
import { tableOf } from '@/lib/spreadsheet/table';
import { database as reviewsDatabase } from '@/lib/storage/review-database';
import { loadFile } from '@/lib/storage/review-files';
import { loadOriginal, swapVersions } from '@/lib/storage/review-versions';
import { deleteReview, entryOf, listReviews, loadReview } from '@/lib/storage/saved-reviews';
import { deleteSheet, listSheets, loadSheet } from '@/lib/storage/saved-sheets';
import { caveat, scratchFile } from '../support/cli';
import { scriptedChecker } from '../support/library';

const tools = scriptedChecker();

async function restore(frozen, release = '0.2.0') {
  await deleteDB(frozen);
  const { version, stores } = JSON.parse(
    readFileSync(`tests/frozen/${release}/${frozen}.json`, 'utf8'),
    (_, value) => (value?.base64 ? new Uint8Array(Buffer.from(value.base64, 'base64')) : value),
  );
  const database = await openDB(frozen, version, {
    upgrade(created) {
      for (const [name, { keyPath, rows }] of Object.entries(stores)) {
        const store = created.createObjectStore(name, { keyPath });
        for (const [key, value] of rows) store.put(value, keyPath ? undefined : key);
      }
    },
    blocking: () => database.close(),
  });
  return { database, stores };
}

/** Runs a command on a copy of a frozen journal, whose setup is moved to the test's server. */
async function resume(frozen, ...command) {
  const { baseUrl } = tools.model;
  const defaults = { language: 'English', modelQueries: true, search: 'always' };
  const setup = await digest(['m', baseUrl, Object.entries(defaults)]);
  const text = readFileSync(`tests/frozen/${frozen}`, 'utf8').replace(/(?<="setup":")\w+/, setup);
  const run = await caveat([
    ...command,
    '--json',
    '--base-url',
    baseUrl,
    '--model',
    'm',
    '--resume',
    scratchFile('journal.jsonl', text),
  ]);
  return { lines: run.lines(), asked: [...new Set(tools.model.requests.map(({ claim }) => claim))] };
}

test('a journal of 0.2.0 resumes', async () => {
  const claims = scratchFile('claims.txt', 'Bats are blind.\nOwls are deaf.');
  expect(await resume('0.2.0/journal.jsonl', 'check', '--file', claims)).toMatchObject({
    lines: [{ outcome: 'false', score: 5 }, { score: 8 }],
    asked: ['Owls are deaf.'],
  });
});

test('a review’s journal of 0.3.0 resumes', async () => {
  expect(
    await resume('0.3.0/review-journal.jsonl', 'review', 'tests/frozen/0.3.0/review-draft.md'),
  ).toMatchObject({
    lines: [
      { finding: 'backed', links: [{ support: 'backed', quote: expect.stringContaining('opened in 1932') }] },
    ],
    asked: [],
  });
});

test.each([
  ['0.2.0', ['October']],
  ['0.3.0', ['Notes', 'October']],
])('a spreadsheet of %s opens with its results, downloads, and is deleted whole', async (release, names) => {
  const { database, stores } = await restore('caveat-sheets', release);
  const [{ id, fileName, column }] = await listSheets();
  const { sheet, results } = await loadSheet(id);
  const table = tableOf(sheet, column);
  expect([fileName, remainingClaims(table, results)]).toEqual(['desk.xlsx', []]);
  expect(resultRow(table.entries[0], results.get(0).assessment).join('|')).toMatch(
    /^007\|Bats are blind.*\|false\|/,
  );
  const { file } = await resultFile(table, results);
  const sheets = await readSheets(new Uint8Array(await file.arrayBuffer()), fileName);
  expect(sheets.map(({ name }) => name)).toEqual(names);
  expect(sheets.at(-1).rows[3].cells).toEqual(resultRow(table.entries[0], results.get(0).assessment));

  await deleteSheet(id);
  expect(await Promise.all(Object.keys(stores).map((name) => database.count(name)))).toEqual([0, 0, 0]);
});

test.each([
  ['0.2.0', 'Problems: 4. Backed: 2. Unsourced: 1.'],
  ['0.3.0', 'Problems: 5. Backed: 2. Unsourced: 0.'],
])(
  'a review of %s opens with its findings, its note and its date, and is deleted whole',
  async (release, summary) => {
    await restore('caveat-reviews', release);
    const [{ id, text, files, changedAt }] = await listReviews();
    const { known } = await loadReview(id);
    const entries = (await claimsOf(draftOfStored(text))).map((claim) => entryOf(known, claim, files));
    expect(reviewSummary(entries)).toBe(summary);
    expect(entries[3]).toMatchObject({ dismissed: true, note: 'Asked the desk.' });
    expect(entries.filter(({ stale }) => stale)).toEqual([]);
    expect(new Date(changedAt).getFullYear()).toBe(2026);
    await deleteReview(id);
    const opened = await reviewsDatabase();
    expect(await Promise.all([...opened.objectStoreNames].map((name) => opened.count(name)))).toEqual([
      0, 0, 0, 0,
    ]);
  },
);

test('a review of 0.3.0 has its source, and the Word file of its other version', async () => {
  await restore('caveat-reviews', '0.3.0');
  const [{ id, files }] = await listReviews();
  expect((await loadFile(id, files[0].id)).blocks[1].places).toMatchObject([
    { seconds: 725, speaker: 'Ada Roe' },
  ]);
  await swapVersions(id);
  const { docx, text } = await loadOriginal(id);
  expect(await readDraft(docx, 'a.docx')).toEqual(draftOfStored(text));
});

test('a calibration of 0.2.0 gives its error rate', async () => {
  expect(await readCalibration('tests/frozen/0.2.0/calibration.json')).toMatchObject({
    model: 'm',
    bound: { oneIn: 5 },
  });
});

test('an encoder’s predictions of 0.2.0 are reported', async () => {
  const report = await caveat(['report', 'tests/frozen/0.2.0/predictions.jsonl', '--json']);
  expect(report.lines()).toMatchObject([{ total: 2, answered: 2 }]);
});
