import { resolve } from 'node:path';
import { caveat, scratchFile, toJsonLines } from '../support/cli';
import { docxOf, pdfOfPages, run as wordRun } from '../support/documents';
import { expect, test } from '../support/fixtures';
import { serve } from '../support/server';
import { send } from '../support/sources-site';
import { medianOf, PACED_SCRIPT, report, timed } from './measure';

const env = { NODE_OPTIONS: `--import ${resolve('tests/support/peak-memory.mjs')}` };
const peakMegabytes = ({ stderr }) => /peak-kb (\d+)/.exec(stderr)[1] / 1024;

test('2,000 claims at concurrency 32', async ({ model }) => {
  model.script = PACED_SCRIPT;
  const body = JSON.stringify({ messages: [{ content: '|' }] });
  const bare = await medianOf(1, () =>
    timed(async () => (await fetch(`${model.baseUrl}/chat/completions`, { method: 'POST', body })).text()),
  );
  const claims = Array.from({ length: 2_000 }, (_, at) => `The tower is ${at} metres tall.`);
  const file = scratchFile('claims.txt', claims.join('\n'));
  const start = performance.now();
  const run = await caveat(
    ['check', '--file', file, '--json', '--concurrency', '32', '--base-url', model.baseUrl, '--model', 'm'],
    { env },
  );
  const elapsed = performance.now() - start;
  expect(run.lines().map(({ claim, outcome }) => [claim, outcome])).toEqual(
    claims.map((claim) => [claim, 'false']),
  );
  report('File of 2,000 claims, share of the ideal rate', (100 * (2_000 / 32) * bare) / elapsed, {
    atLeast: 90,
    unit: '%',
  });
  report('File of 2,000 claims, peak memory', peakMegabytes(run), { atMost: 300, unit: 'MB' });
});

test('a report over 100,000 rows', async () => {
  const analysis = 'The published figures are “mixed”, and the claim omits their context. '.repeat(25);
  for (const [method, prefix] of [
    ['score', ''],
    ['explain-then-score', `${analysis}| `],
  ]) {
    const rows = Array.from({ length: 100_000 }, (_, id) => ({
      id,
      statement: `Claim ${id}`,
      label: id % 3 ? 'false' : 'mostly-true',
      reply: `${prefix}${id % 101}`,
    }));
    const log = scratchFile('run.jsonl', toJsonLines(rows));
    const start = performance.now();
    const run = await caveat(['report', log, '--method', method, '--json'], { env });
    report(`Report over 100,000 ${method} rows`, (performance.now() - start) / 1000, {
      atMost: 5,
      unit: 's',
    });
    report('  peak memory', peakMegabytes(run), { atMost: 500, unit: 'MB' });
    expect(run.lines()[0].answered).toBe(100_000);
  }
});

test('a review of 50 links, and of 500', async ({ model }) => {
  const site = await serve(({ url }, response) =>
    send(
      `<article>${`<p>Tower ${url.pathname.slice(1)} is of stone, and has stood on its hill for a very long time.</p>`.repeat(300)}</article>`,
    )(response),
  );
  model.script = { gate: '1', explain: 'So it is [1 supports]. | 95' };
  async function measure(links) {
    const draft = Array.from(
      { length: links },
      (_, at) => `Tower ${at} [is of stone](${site.origin}/${at}).`,
    ).join('\n\n');
    const start = performance.now();
    const run = await caveat(
      [
        'review',
        scratchFile('draft.md', draft),
        '--allow-loopback',
        '--json',
        '--base-url',
        model.baseUrl,
        '--model',
        'm',
      ],
      { env },
    );
    expect(run.lines().filter(({ finding }) => finding === 'backed')).toHaveLength(links);
    return [performance.now() - start, peakMegabytes(run)];
  }
  const [few, many] = [await measure(50), await measure(500)];
  report('Review of 500 links ÷ of 50, time', many[0] / few[0], { atMost: 10 });
  report('Review of 500 links ÷ of 50, peak memory', many[1] / few[1], { atMost: 10 });
  await site.close();
});

test('a cited PDF or DOCX file of 100 pages, and of 1,000', async ({ model }) => {
  const lineOf = (page, line) => `Entry ${page}.${line} tells of the weather and the tides along the coast.`;
  const pagesOf = (count) => [
    ...Array.from({ length: count }, (_, page) =>
      Array.from({ length: 40 }, (_, line) => lineOf(page, line)),
    ),
    ['The tower is of stone.'],
  ];
  const formats = {
    PDF: (pages) => pdfOfPages(pages.map((lines) => lines.map((text, line) => [text, 680 - 14 * line]))),
    DOCX: (pages) =>
      docxOf(pages.flatMap((lines) => lines.map((text) => `<w:p>${wordRun(text)}</w:p>`)).join('')),
  };
  model.script = { gate: '1', explain: ({ prompt }) => `So ${/(\[\d+\]) The tower/.exec(prompt)[1]}. | 95` };
  for (const [name, write] of Object.entries(formats)) {
    async function measure(pages) {
      const file = Buffer.from(write(pagesOf(pages)));
      const site = await serve((_, response) =>
        send(file, { 'content-type': 'application/octet-stream' })(response),
      );
      const draft = scratchFile('draft.md', `The tower [is of stone](${site.origin}/file).`);
      const start = performance.now();
      const run = await caveat(
        ['review', draft, '--allow-loopback', '--json', '--base-url', model.baseUrl, '--model', 'm'],
        { env },
      );
      expect(run.lines()).toMatchObject([{ finding: 'backed' }]);
      await site.close();
      return [performance.now() - start, peakMegabytes(run)];
    }
    const [few, many] = [await measure(100), await measure(1_000)];
    report(`A cited ${name} of 1,000 pages ÷ of 100, time`, many[0] / few[0], { atMost: 10 });
    report(`A cited ${name} of 1,000 pages ÷ of 100, peak memory`, many[1] / few[1], { atMost: 10 });
  }
});
