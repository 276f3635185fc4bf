import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { createChecker } from '@/cli/library';
import { caveat, scratchFile } from '../support/cli';
import { readBack } from '../support/commented';
import { docxOf, paragraph, run } from '../support/documents';
import { scriptedChecker } from '../support/library';
import { readsPassages, startLinkedSite } from '../support/linked-site';
import { connectMcp } from '../support/mcp';
import { closedOrigin, json, latch, serve } from '../support/server';

const tools = scriptedChecker();
let site = null;
beforeEach(async () => {
  site = await startLinkedSite();
  tools.model.script.all = readsPassages;
});
afterEach(() => site.close());

const ANIMALS = ['Ants', 'Bats', 'Cats', 'Dogs', 'Eels', 'Foxes'];
const draftOf = (animals = ANIMALS) =>
  animals.map((name) => `${name} [cross](${site.origin}/bridge) the bridge.`).join('\n\n');
const flags = () => ['--base-url', tools.model.baseUrl, '--model', 'm'];
const review = (args, options) =>
  caveat(['review', scratchFile('draft.md', draftOf()), '--allow-loopback', ...flags(), ...args], options);
const checker = (options) =>
  createChecker({ baseUrl: tools.model.baseUrl, model: 'm', apiKey: '', ...options });
const asked = () => [...new Set(tools.model.requests.splice(0).map(({ claim }) => claim?.split(' ')[0]))];
const noCredit = (_, response) => json(response, { error: { message: 'No.' } }, 402);

/** The model answers about the ants and the bats, and then does what `line` says. */
function afterTwo(line) {
  tools.model.script.all = (call, response) =>
    (/Ants|Bats/.test(call.prompt) ? readsPassages : line)(call, response);
}

test.each([[['--json']], [[]]])(
  'with %j, a hang-up leaves the results so far printed, and a journal to resume',
  async (format) => {
    afterTwo(() => latch());
    const cache = scratchFile('cache');
    const running = review(format, { env: { XDG_CACHE_HOME: cache } });
    await new Promise((printed) =>
      running.child.stdout.on('data', (text) => text.includes('Bats cross') && printed()),
    );
    running.child.kill('SIGHUP');
    expect((await running).stdout).toMatch(/Ants cross.*Bats cross/s);

    tools.model.script.all = readsPassages;
    asked();
    const [journal] = readdirSync(`${cache}/caveat/journals`);
    const resumed = await review([...format, '--resume', `${cache}/caveat/journals/${journal}`]);
    expect([resumed.code, asked()]).toEqual([0, ANIMALS.slice(2)]);
    expect(resumed.stdout).toBe((await review(format)).stdout);
  },
);

test('with no credit left, every claim has its line, and the named journal gives the rest', async () => {
  afterTwo(noCredit);
  const docx = scratchFile('back.docx');
  const stopped = await review(['--json', '--docx', docx]);
  expect(readBack(readFileSync(docx)).rejected).toContain('Foxes cross');
  expect([stopped.code, stopped.stderr]).toEqual([1, expect.stringContaining('Stopped at claim 5:')]);
  expect(stopped.lines()).toMatchObject([
    ...Array(2).fill({ error: null }),
    ...Array(2).fill({ finding: 'not-checked', error: { kind: 'no-credit' } }),
    ...Array(2).fill({ finding: 'not-checked', links: [{ support: 'not-checked' }] }),
  ]);

  tools.model.script.all = readsPassages;
  asked();
  const resumed = await review(['--resume', /--resume "?([^"\n]+)/.exec(stopped.stderr)[1], '--links-only']);
  expect([resumed.code, asked()]).toEqual([0, ANIMALS.slice(2)]);
});

test('an output that cannot be written, or would replace something, is refused before anything is asked', async () => {
  const [absent, both, checks] = [
    `${scratchFile('absent')}/out`,
    scratchFile('both'),
    scratchFile('checks.jsonl'),
  ];
  const frozen = readFileSync('tests/frozen/0.2.0/journal.jsonl', 'utf8');
  writeFileSync(checks, frozen);
  for (const [args, message] of [
    [['--html', absent], 'no such file'],
    [['--html', 'tests'], 'a folder'],
    [['--resume', absent], 'no such file'],
    [['--html', both, '--resume', both], 'would replace'],
    [['--docx', absent], 'no such file'],
    [['--docx', both, '--html', both], 'the same file'],
    [['--docx', checks, '--source', checks], 'would replace'],
    [['--docx', checks, '--source', dirname(checks)], 'among the sources'],
    [['--resume', checks], 'another command'],
  ])
    expect(await review(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect([asked(), site.requests, readFileSync(checks, 'utf8')]).toEqual([[], [], frozen]);
});

test('--docx gives the Word file back from standard input or an address, and never replaces it', async () => {
  const sentence = 'Tolls rose 50%, from 100 to 120 pounds.';
  const original = docxOf(paragraph(run(sentence)), '', '', { 'word/own.xml': '<own/>' });
  const path = scratchFile('draft.docx', original);
  const refused = await caveat(['review', path, '--docx', path, ...flags()]);
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining('would replace')]);
  const server = await serve((_, response) => response.end(original));
  for (const [draft, options] of [['-', { input: original }], [`${server.origin}/draft.docx`]]) {
    const output = scratchFile('back.docx');
    await caveat(['review', draft, '--docx', output, ...flags()], options);
    expect(readBack(readFileSync(output)).comments).toMatchObject([{ on: sentence }]);
    expect(readFileSync(output).includes('word/own.xml')).toBe(true);
  }
  await server.close();
});

test('equal sentences are asked about once, and counted once', async () => {
  const text = draftOf(['Ants', 'Ants']);
  const lines = (
    await caveat(['review', scratchFile('draft.md', text), '--json', '--allow-loopback', ...flags()])
  ).lines();
  expect(lines).toEqual([
    expect.objectContaining({ usage: expect.anything() }),
    { ...lines[0], usage: null },
  ]);
  expect(await (await checker()).review(text, { allowLoopback: true })).toEqual(lines);
  expect(tools.model.requests.length * 100).toBe(2 * lines[0].usage.input);
});

test('the library gives what is done when credit runs out, asking a local server in turn', async () => {
  afterTwo(noCredit);
  const results = await (await checker()).review(draftOf(), { allowLoopback: true });
  expect(results.map(({ error }) => error?.kind).slice(0, 4)).toEqual([
    undefined,
    undefined,
    'no-credit',
    'no-credit',
  ]);
  expect(results.slice(4)).toMatchObject(
    Array(2).fill({ finding: 'not-checked', links: [{ support: 'not-checked' }] }),
  );
  expect(asked()).toEqual(ANIMALS.slice(0, 4));
});

test('the library rejects on an abort, and where nothing could be checked', async () => {
  const [stopper, options] = [new AbortController(), { allowLoopback: true }];
  const onProgress = () => stopper.abort(new Error('Enough.'));
  await expect(
    (await checker()).review(draftOf(), { ...options, signal: stopper.signal, onProgress }),
  ).rejects.toThrow('Enough.');
  await expect((await checker({ baseUrl: await closedOrigin() })).review(draftOf(), options)).rejects.toThrow(
    'Could not reach',
  );
  tools.model.script.all = noCredit;
  await expect((await checker()).review(draftOf(['Ants']), options)).rejects.toThrow(/credit/);
});

test('MCP gives what is done, with the rest not checked', async () => {
  afterTwo(noCredit);
  const client = await connectMcp('.output/cli/caveat.js', flags());
  const unsourced = ANIMALS.slice(0, 4).map((name) => `${name} cross the bridge.`);
  const text = [...unsourced, draftOf(['Eels'])].join('\n\n');
  const { isError, structuredContent } = await client.callTool({ name: 'review_text', arguments: { text } });
  await client.close();
  expect([isError, structuredContent.claims[0].error]).toEqual([false, null]);
  expect(structuredContent.claims[4]).toMatchObject({
    finding: 'not-checked',
    links: [{ support: 'not-checked' }],
  });
});
