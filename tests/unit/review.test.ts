import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { createChecker } from '@/cli/library';
import { caveat, scratchFile } from '../support/cli';
import { pdfOfPages, SCAN } from '../support/documents';
import { fail, scriptedChecker } from '../support/library';
import { draftFor, readsPassages, startLinkedSite } from '../support/linked-site';
import { connectMcp } from '../support/mcp';
import { latch } from '../support/server';
import { send } from '../support/sources-site';

const tools = scriptedChecker();
let site = null;
beforeEach(async () => {
  site = await startLinkedSite();
  tools.model.script.all = readsPassages;
});
afterEach(() => site.close());

const flags = () => ['--base-url', tools.model.baseUrl, '--model', 'm'];
async function review(text, options) {
  const checker = await createChecker({ baseUrl: tools.model.baseUrl, model: 'm', apiKey: '', ...options });
  return checker.review(text.replaceAll('](/', `](${site.origin}/`), {
    allowLoopback: true,
    linksOnly: true,
  });
}

test('the command gives a line for each claim, fetches each page once, and writes a page that runs nothing', async () => {
  const html = scratchFile('review.html');
  const run = await caveat([
    'review',
    scratchFile('draft.md', draftFor(site)),
    '--json',
    '--allow-loopback',
    '--html',
    html,
    ...flags(),
  ]);
  expect([run.code, ...run.lines().map(({ finding }) => finding)]).toEqual([
    0,
    'unsourced',
    'backed',
    'contradicted',
    'not-found',
    'misquoted',
    'arithmetic',
    'unreadable',
    'backed',
  ]);
  expect(run.lines()[1]).toMatchObject({
    outcome: 'true',
    links: [
      {
        url: `${site.origin}/bridge`,
        link: expect.stringContaining('/bridge#:~:text='),
        support: 'backed',
        quote: expect.stringContaining('opened in 1932'),
      },
    ],
  });
  expect(run.lines()[4].links[0]).toMatchObject({
    support: 'partly',
    misquotes: [{ source: 'We are proud of this bridge' }],
  });
  expect(site.paths().sort()).toEqual(['/bridge', '/dead', '/report.pdf']);
  expect(readFileSync(html, 'utf8')).toMatch(/Problems: 5.*Contradicted.*<mark>ashamed<\/mark>/s);
  expect(readFileSync(html, 'utf8')).not.toContain('<script');
});

test('a file’s links lead to this computer only with --allow-loopback', async () => {
  const run = await caveat(['review', scratchFile('draft.md', draftFor(site)), '--links-only', ...flags()]);
  expect([run.stderr, site.requests]).toEqual([expect.stringContaining('--allow-loopback'), []]);
});

test('a part that was not read is a problem, and is listed in each output', async () => {
  const text = `![A chart of tolls](chart.png)\n\nThe Orla Bridge [opened](${site.origin}/bridge) in 1932.`;
  const { stdout } = await caveat(['review', scratchFile('draft.md', text), '--allow-loopback', ...flags()]);
  expect(stdout).toContain('A picture was not read: A chart of tolls\n\nProblems: 1. Backed: 1.');
  expect(await review(text)).toMatchObject([{ leftOut: [{ kind: 'picture', text: 'A chart of tolls' }] }]);
});

test('a sentence with no link is backed or contradicted by its paragraph’s, or stays unsourced', async () => {
  const checker = await createChecker({ baseUrl: tools.model.baseUrl, model: 'm', apiKey: '' });
  const text = `It [opened](${site.origin}/bridge) in 1932. The mayor is proud. The toll is free. The deck is green.`;
  const lines = await checker.review(text, { allowLoopback: true });
  expect(lines.map(({ finding, links }) => [finding, links.length])).toEqual([
    ['backed', 1],
    ['backed', 1],
    ['contradicted', 1],
    ['unsourced', 0],
  ]);
  expect([site.paths(), (await review(text)).length]).toEqual([['/bridge'], 1]);
});

test('where a boundary is unsure, both halves must be borne out', async () => {
  expect(
    await review('The bridge was built by Orm. Cars crossed it when it [opened](/bridge) in 1932.'),
  ).toMatchObject([
    { outcome: 'abstain', finding: 'not-found', links: [{ part: 'The bridge was built by Orm.' }] },
  ]);
});

test('a table in CSV is read by rows, and a PDF with a scanned page is not said to lack anything', async () => {
  site.routes['/tolls.csv'] = send('Tolls\r\n\r\nYear;Cars\r\n2023;900\r\n', { 'content-type': 'text/csv' });
  site.routes['/part.pdf'] = send(pdfOfPages([[['The bridge is old.', 600]], [SCAN]]), {
    'content-type': 'application/pdf',
  });
  expect(
    await review('The cars [numbered](/tolls.csv) 900. The bridge is [green](/part.pdf).'),
  ).toMatchObject([
    { finding: 'backed', links: [{ quote: 'Year: 2023 | Cars: 900' }] },
    { finding: 'unreadable', links: [{ cause: expect.stringContaining('scans') }] },
  ]);
});

test('a refresh is held to the rules for redirects, and a source past the limit is refused', async () => {
  const refresh = (target) => send(`<meta http-equiv="refresh" content="0; url=${target}">`);
  Object.assign(site.routes, {
    '/a': refresh('/b'),
    '/b': refresh('/a'),
    '/file': refresh('file:///a'),
    '/long': send('A bridge. '.repeat(500_001), { 'content-type': 'text/plain' }),
  });
  const lines = await review('It is [a](/a) bridge. It is [one](/file) bridge. It is [the](/long) bridge.');
  expect(lines.map(({ links }) => links[0].cause).join()).toMatch(/5 redirects.*cannot follow.*5,000,000/);
});

test('an address is reviewed, and --links-only checks nothing else', async () => {
  site.routes['/story'] = send(
    '<p>The Orla Bridge <a href="/bridge">opened</a> in 1932. It has 9 towers.</p>',
  );
  const run = await caveat(['review', `${site.origin}/story`, '--links-only', ...flags()]);
  expect(run.stdout).toMatch(/^Problems: 0\. Backed: 1\. Unsourced: 0\./m);
  expect(tools.prompts().join()).not.toContain('9 towers');
  expect(await caveat(['review', `${site.origin}/dead`, ...flags()])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('404'),
  });
});

test.for([
  ['/dead', '404'],
  ['/moved', 'home page'],
  ['/wall', 'paywall'],
  ['/scan.pdf', 'scan'],
])('%s is unreadable, with its cause and the archive', async ([path, cause]) => {
  const [{ links }] = await review(`The bridge is [painted](${path}) green.`);
  expect(links).toMatchObject([
    {
      support: 'unreadable',
      cause: expect.stringContaining(cause),
      archive: `https://web.archive.org/web/2/${site.origin}${path}`,
    },
  ]);
});

test('memory backs no link, a wrong figure is named, and a failed model is no fault of the link', async () => {
  const text = 'The Orla Bridge [opened](/bridge) in 1942.';
  tools.model.script = { gate: '1', explain: 'I know it. | 95' };
  expect(await review('The Orla Bridge is [painted](/bridge) green.')).toMatchObject([
    { outcome: 'abstain', finding: 'not-found', links: [{ support: 'not-found' }] },
  ]);
  tools.model.script.explain = 'It says so [1 supports]. | 95';
  expect((await review(text))[0]).toMatchObject({
    outcome: 'abstain',
    links: [{ support: 'partly', part: '1942' }],
  });
  tools.model.script.all = (call, response) =>
    call.claim.includes('1942') ? fail(call, response) : undefined;
  expect((await review(`${text} It [opened](/bridge) in 1932.`))[0]).toMatchObject({
    outcome: 'error',
    finding: 'not-checked',
    links: [{ support: 'not-checked', archive: null }],
  });
});

test('a blocked site is not fetched, and a file is never read', async () => {
  const [blocked, local] = await review(
    'It [opened](https://tales.example/a) in 1932. It [has](./package.json) 4 lanes.',
    { block: 'tales.example' },
  );
  expect([blocked.links[0].cause, local.links[0].support]).toEqual([
    expect.stringContaining('tales.example'),
    'unreadable',
  ]);
  expect(tools.model.requests).toEqual([]);
});

test('MCP: structured results and progress, with no local file or address', async () => {
  const client = await connectMcp('.output/cli/caveat.js', flags());
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['check_claim', 'review_text']);
  const checked = await client.callTool({
    name: 'check_claim',
    arguments: { claim: 'It opened in 1932.', evidence: 'It opened in 1932.' },
  });
  expect(checked.structuredContent).toMatchObject({
    outcome: 'true',
    sources: [{ quote: 'It opened in 1932.' }],
  });

  const progress = [];
  const text = `It [opened](${site.origin}/bridge) in 1932. It [has](file:///package.json) 4 lanes.`;
  const { structuredContent } = await client.callTool(
    { name: 'review_text', arguments: { text } },
    { onprogress: (step) => progress.push(step) },
  );
  expect(structuredContent.claims[0].links).toMatchObject([
    { support: 'unreadable', cause: expect.stringContaining('private or local') },
  ]);
  expect(site.requests).toEqual([]);
  expect(progress[0]).toMatchObject({ progress: 1, total: 2 });
  expect(await client.callTool({ name: 'review_text', arguments: { text: ' ' } })).toMatchObject({
    isError: true,
  });

  tools.model.script.all = () => latch();
  const stopper = new AbortController();
  const call = client.callTool(
    { name: 'check_claim', arguments: { claim: 'Bats are blind.' } },
    { signal: stopper.signal },
  );
  await expect.poll(() => tools.model.open, { timeout: 10_000 }).toBe(2);
  stopper.abort();
  await expect(call).rejects.toThrow();
  await expect.poll(() => tools.model.open, { timeout: 10_000 }).toBe(0);
  await client.close();
});
