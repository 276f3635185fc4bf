import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { escapeUTF8 } from 'entities';
import { passagesOf } from '@/lib/check/select-steps';
import { draw, sample } from '@/lib/research/datasets/sample';
import { caveat, readJsonLines, scratchFile } from '../support/cli';
import { expect, test } from '../support/fixtures';
import { expectReading, READING_CASES, serveCitedPages } from '../support/reading-cases';
import { serve } from '../support/server';
import { statedIn } from './manual';

const DRAFTS = 'tests/cases/drafts';
const { BUMP_FILE, WICE_FILE } = process.env;

const page = (response, html) =>
  response.writeHead(html ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' }).end(html);
const review = async (name, text, ...flags) =>
  (
    await caveat(
      ['review', scratchFile(name, text), '--provider', 'on-device', '--allow-loopback', '--json', ...flags],
      { env: { ...process.env, XDG_CACHE_HOME: undefined } },
    )
  ).lines();

/** Reviews each row's `claim` against the paragraphs of its `page`, and gives it the `findings` of its sentences. */
async function reviewRows(rows) {
  const paragraphs = (texts) => texts.map((text) => `<p>${escapeUTF8(text)}</p>`).join('');
  const site = await serve(({ url }, response) =>
    page(response, `<article>${paragraphs(rows[url.pathname.slice(1)].page)}</article>`),
  );
  const lines = await review(
    'draft.html',
    rows.map(({ claim }, at) => `<p><a href="${site.origin}/${at}">${escapeUTF8(claim)}</a></p>`).join(''),
  );
  await site.close();
  return rows.map((row, at) => {
    const own = lines.filter(({ links }) => links[0]?.url === `${site.origin}/${at}`);
    expect(own).not.toEqual([]);
    return { ...row, findings: own.map(({ finding }) => finding) };
  });
}

const isBacked = ({ findings }) => findings.every((finding) => finding === 'backed');
const isFound = ({ findings, label }) => findings.includes(label);

/** How many of the rows with that label pass, and how many there are. */
function tally(rows, label, passes = isBacked) {
  const labelled = rows.filter((row) => row.label === label);
  return [labelled.filter(passes).length, labelled.length];
}

/** Expects the counts, each "N of M", in that row of the manual's table of reviews. */
function expectStated(name, ...counts) {
  const stated = statedIn(new RegExp(`^\\| ${name}${'.*?(\\d+) of (\\d+)'.repeat(counts.length)}`, 'm'));
  console.log(name, counts.map((count) => count.join(' of ')).join(', '));
  expect(counts.flat()).toEqual(stated);
}

const reporting = (file) =>
  sample(
    readJsonLines(file).filter(({ article }) => draw(0, article) >= 0.5),
    Number.POSITIVE_INFINITY,
  );

test('drafts as people save them', async () => {
  const site = await serveCitedPages();
  for (const row of READING_CASES) expectReading(expect, row, await review(row.file, readFileSync(row.path)));
  await site.close();
});

test('planted errors and false alarms in the drafts', async () => {
  const counts = { errors: 0, found: 0, sound: 0, alarms: 0 };
  for (const name of readdirSync(DRAFTS)) {
    const files = readdirSync(`${DRAFTS}/${name}`);
    const read = (file) => files.includes(file) && readFileSync(`${DRAFTS}/${name}/${file}`, 'utf8');
    const site = await serve(({ url }, response) => page(response, read(url.pathname.slice(1)) || undefined));
    const draft = files.find((file) => file.startsWith('draft.'));
    const lines = await review(draft, read(draft).replaceAll('http://sources.test', site.origin));
    await site.close();
    const errors = JSON.parse(read('errors.json'));
    const judged = lines.filter(({ finding }) => finding !== 'unsourced');
    const problems = judged.filter(({ finding }) => finding !== 'backed');
    const isSound = ({ claim }) => !errors.some(({ words }) => claim.includes(words));
    counts.errors += errors.length;
    counts.found += errors.filter(({ words }) => problems.some(({ claim }) => claim.includes(words))).length;
    counts.sound += judged.filter(isSound).length;
    counts.alarms += problems.filter(isSound).length;
  }
  expectStated('Six drafts', [counts.found, counts.errors], [counts.alarms, counts.sound]);
});

test('errors of each kind, beside their sound twins', async () => {
  const rows = await reviewRows(
    readJsonLines('tests/cases/support.jsonl').map((row) => ({ ...row, label: row.sound })),
  );
  expectStated('`support.jsonl`', tally(rows, false), tally(rows, true));
});

for (const name of ['reporting', 'blind']) {
  test(`sentences that are surer than their sources: ${name}`, async () => {
    const rows = await reviewRows(
      readJsonLines(`tests/cases/hedges/${name}.jsonl`).map((row) => ({
        ...row,
        page: [
          'The weekly bulletin was published on Friday morning.',
          row.source,
          'More details follow in the next edition.',
        ],
      })),
    );
    const sound = rows.find(({ label }) => label !== 'hedged').label;
    expectStated(`\`hedges/${name}.jsonl\``, tally(rows, 'hedged'), tally(rows, sound));
  });
}

test('speakers and spellings', async () => {
  const rows = await reviewRows(readJsonLines('tests/cases/names.jsonl'));
  expectStated(
    '`names.jsonl`',
    tally(rows, 'misattributed'),
    tally(rows, 'misspelt'),
    tally(rows, 'sound'),
    tally(rows, 'misattributed', isFound),
    tally(rows, 'misspelt', isFound),
  );
});

test('BUMP’s reporting articles', async () => {
  test.skip(!BUMP_FILE, 'BUMP_FILE names rows with an `article`, and a `sound` and an `edited` sentence.');
  const rows = await reviewRows(
    reporting(BUMP_FILE).flatMap((row) =>
      ['edited', 'sound'].map((label) => ({ label, claim: row[label], page: [row.article] })),
    ),
  );
  expectStated(
    'BUMP',
    tally(rows, 'edited'),
    tally(rows, 'sound'),
    tally(rows, 'sound', ({ findings }) => findings.includes('contradicted')),
  );
});

test('WiCE’s reporting articles', async () => {
  test.skip(
    !WICE_FILE,
    'WICE_FILE names rows with `claim`, `label`, `article` and the sentences of the `page`.',
  );
  const rows = await reviewRows(reporting(WICE_FILE));
  expectStated(
    'WiCE',
    tally(rows, 'partially_supported'),
    tally(rows, 'not_supported'),
    tally(rows, 'supported'),
  );
});

test('WiCE’s pages as attached files, 50 at a time', async () => {
  test.skip(!WICE_FILE, 'WICE_FILE names rows that also have `gold` sets of places in their `page`.');
  const letters = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  // The index was tried on the first 150.
  const rows = readJsonLines(WICE_FILE).slice(150);
  const results = [];
  for (let at = 0; at < rows.length; at += 50) {
    const [batch, folder, journal] = [
      rows.slice(at, at + 50),
      dirname(scratchFile('none')),
      scratchFile('journal'),
    ];
    for (const { id, page } of batch) writeFileSync(join(folder, `${id}.txt`), page.join('\n\n'));
    const supported = batch.filter(({ label }) => label === 'supported');
    const draft = supported.map(({ claim }) => `<p>${escapeUTF8(claim)}</p>`).join('');
    await review('draft.html', draft, '--source', folder, '--resume', journal);
    const checks = readJsonLines(journal).flatMap(({ finding }) => finding?.check ?? []);
    for (const { claim, page, gold } of supported) {
      const own = checks.filter(({ input }) => letters(claim).includes(letters(input.claim)));
      const read = own.flatMap(({ steps }) => passagesOf(steps)).map(({ text }) => letters(text));
      const supports = (text) =>
        gold
          .flat()
          .some((place) => letters(page[place]).includes(text) || text.includes(letters(page[place])));
      results.push({ label: 'supported', reached: read.filter(({ length }) => length > 20).some(supports) });
    }
  }
  expectStated(
    'WiCE as files',
    tally(results, 'supported', ({ reached }) => reached),
  );
});
