import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { createChecker } from '@/cli/library';
import { openChecker } from '@/cli/open-checker';
import { draftOfText } from '@/lib/documents/drafts/read-draft';
import { claimsOf } from '@/lib/review/claims';
import { originsOf } from '@/lib/review/due-links';
import { readFinding } from '@/lib/review/finding';
import { reviewJob } from '@/lib/review/review';
import { doiIn } from '@/lib/text/dois';
import { caveat, scratchFile } from '../support/cli';
import { scriptedChecker } from '../support/library';
import { readsPassages } from '../support/linked-site';
import { connectMcp } from '../support/mcp';
import { closedOrigin, json, serve } from '../support/server';

const TITLE = 'Sleep and memory in <i>shift</i> workers';
const update = (type, DOI, year = 2021, source = 'publisher') => ({
  DOI,
  type,
  source,
  updated: { 'date-parts': [[year, 2, 6]] },
});
const WORKS = {
  sound: {},
  retracted: {
    'updated-by': [
      update('correction', '10.5555/c', 2020),
      update('retraction', '10.5555/notice', 2021, 'retraction-watch'),
    ],
  },
  doubted: {
    'updated-by': [update('correction', '10.5555/c'), update('expression_of_concern', '10.5555/e')],
  },
  notice: {
    title: ['Retraction: Sleep and memory in shift workers'],
    'update-to': [update('retraction', '10.5555/retracted')],
    'updated-by': [update('retraction', '10.5555/retracted')],
  },
  reinstated: {
    'updated-by': [update('retraction', '10.5555/r'), update('reinstatement', '10.5555/i', 2022)],
  },
};
const SENTENCE = 'Night shifts harm the memory of nurses';

const tools = scriptedChecker();
let [crossref, site, asked, mostAtOnce] = [null, null, [], 0];
beforeEach(async () => {
  tools.model.script.all = readsPassages;
  [asked, mostAtOnce] = [[], 0];
  let atOnce = 0;
  crossref = await serve(async ({ url }, response) => {
    asked.push(decodeURIComponent(url.pathname + url.search));
    mostAtOnce = Math.max(mostAtOnce, ++atOnce);
    await new Promise((resolve) => setImmediate(resolve));
    atOnce--;
    const [, name, agency] = /^\/works\/10\.5555\/(.+?)(\/agency)?$/.exec(decodeURIComponent(url.pathname));
    const reply = (type, message) =>
      json(response, { status: 'ok', 'message-type': type, message: { DOI: `10.5555/${name}`, ...message } });
    if (name.startsWith('refused')) response.writeHead(403).end();
    else if (name === 'garbled') json(response, { message: 'no' });
    else if (agency && name === 'dataset')
      reply('work-agency', { agency: { id: 'datacite', label: 'DataCite' } });
    else if (WORKS[name])
      reply('work', { title: [TITLE], 'container-title': ['Journal of Rest'], ...WORKS[name] });
    else response.writeHead(404).end('Resource not found.');
  });
  site = await serve((_, response) =>
    response.writeHead(200, { 'content-type': 'text/plain' }).end(`${SENTENCE}.`),
  );
});
afterEach(() => Promise.all([crossref.close(), site.close()]));

// A blocked site is never asked, so no request leaves for doi.org.
const choices = () => ({
  baseUrl: tools.model.baseUrl,
  model: 'm',
  apiKey: '',
  block: 'doi.org',
  crossrefUrl: crossref.origin,
});
const review = async (text, options, how) =>
  (await createChecker({ ...choices(), ...options })).review(text, {
    allowLoopback: true,
    concurrency: 4,
    ...how,
  });
const citing = (name, words = SENTENCE) => `[${words}](${site.origin}/doi/10.5555/${name}).`;

test.each([
  ['sound', 'backed', { status: 'registered', title: 'Sleep and memory in shift workers', note: null }],
  ['sound/full', 'backed', { status: 'registered', doi: '10.5555/sound' }],
  ['retracted/123', 'retracted', { status: 'retracted', note: expect.stringContaining('2021-02-06') }],
  ['doubted', 'backed', { status: 'registered', notices: [{ kind: 'correction' }, { kind: 'concern' }] }],
  ['notice', 'backed', { status: 'registered', notices: [] }],
  ['reinstated', 'backed', { status: 'registered' }],
  ['dataset', 'backed', { status: 'other-registry', registry: 'DataCite' }],
  ['misread', 'backed', { status: 'unlisted' }],
  ['refused', 'backed', { status: 'not-checked', note: expect.stringContaining('403') }],
  ['garbled', 'backed', { status: 'not-checked' }],
])('a publisher’s address with the DOI %s is %s', async (name, finding, paper) => {
  const support = finding === 'retracted' ? 'partly' : finding;
  expect(await review(citing(name))).toMatchObject([{ finding, links: [{ support, paper }] }]);
});

test('a retracted paper backs nothing, and another link does not hide it', async () => {
  expect(await review(`${citing('retracted')} ${SENTENCE}.`)).toMatchObject([
    { finding: 'retracted' },
    { finding: 'unsourced', links: [] },
  ]);
  expect(await review(`${SENTENCE} (doi:10.5555/retracted) (${site.origin}/news).`)).toMatchObject([
    { finding: 'retracted', links: [{ support: 'partly' }, { support: 'backed', paper: null }] },
  ]);
});

test('a DOI that does not exist is a problem, even where a file backs the sentence', async () => {
  const sources = [{ name: 'notes.txt', text: `${SENTENCE}.` }];
  const [{ finding, links }] = await review(`${SENTENCE} (doi:10.5555/none).`, {}, { sources });
  expect(finding).toBe('unreadable');
  expect(links.at(-1)).toMatchObject({
    paper: { status: 'missing' },
    cause: expect.stringContaining('does not exist'),
  });
});

test.each([
  ['Roe, A. (2020). Coral growth on warming reefs. Journal of Rest, 3.', 'Coral growth on warming reefs'],
  ['Roe A, Hale BC. Coral growth on warming reefs. J Rest. 2020;3:1.', 'Coral growth on warming reefs'],
  ['Ada Roe, “Coral Growth on Warming Reefs,” Journal of Rest.', 'Coral Growth on Warming Reefs'],
  ['Roe, A. (2020). Sleep and Memory in Shift Workers: a cohort study. Journal of Rest.', null],
  ['Roe et al., Journal of Rest, 2020. See the second table for the figures.', null],
  ['The authors call it “a small but lasting harm”.', null],
])('the title in “%s”', async (reference, citedAs) => {
  const draft = `${SENTENCE}.[^1]\n\n[^1]: ${reference} ${site.origin}/doi/10.5555/sound`;
  expect(await review(draft)).toMatchObject([
    { finding: citedAs ? 'partly' : 'backed', links: [{ paper: { citedAs } }] },
  ]);
});

test('each DOI is asked once and in turn, with nothing else but a contact that was given', async () => {
  await review([citing('sound'), citing('SOUND/pdf', 'Nurses forget more'), citing('doubted')].join('\n\n'));
  expect([asked.splice(0), mostAtOnce]).toEqual([['/works/10.5555/sound', '/works/10.5555/doubted'], 1]);
  await review(citing('sound'), { contact: 'desk@example.org' });
  expect(asked).toEqual(['/works/10.5555/sound?mailto=desk@example.org']);
});

test('a Crossref that refuses is soon left alone, and one that is down gives no verdict', async () => {
  await review([1, 2, 3, 4, 5].map((number) => citing(`refused${number}`)).join('\n\n'));
  expect(asked).toHaveLength(3);
  expect(await review(citing('retracted'), { crossrefUrl: await closedOrigin() })).toMatchObject([
    { finding: 'backed', links: [{ paper: { status: 'not-checked' } }] },
  ]);
});

test('Crossref is among the sites, and is not asked if it is unticked or not allowed', async () => {
  const origins = async (text) => originsOf((await claimsOf(draftOfText(text))).map((claim) => ({ claim })));
  expect(await origins(`${SENTENCE}.[1]\n\n[1] Roe 2020, DOI: 10.5555/sound.`)).toEqual([
    'https://doi.org',
    'https://api.crossref.org',
  ]);
  expect(await origins(citing('sound'))).toEqual([site.origin]);

  const [checker, claims] = [await openChecker(choices()), await claimsOf(draftOfText(citing('retracted')))];
  const refused = { ...checker, crossref: { ...checker.crossref, mayAsk: async () => false } };
  for (const [one, unticked] of [
    [checker, [new URL(crossref.origin).host]],
    [refused, []],
  ]) {
    const job = await reviewJob(claims, one, { allowLoopback: true, unticked }, new AbortController().signal);
    const stored = readFinding(JSON.parse(JSON.stringify(await job.ask(claims[0]))));
    expect(stored.citations[0].paper).toMatchObject({
      status: 'not-checked',
      failure: { code: 'page-not-allowed' },
    });
  }
  expect(asked).toEqual([]);
});

test.each([
  ['https://doi.org/10.1016/S0140-6736(97)11096-0', '10.1016/s0140-6736(97)11096-0'],
  ['https://dx.doi.org/10.5555%2Fa+b', '10.5555/a+b'],
  ['https://journal.example/article?id=10.5555/one.2&type=pdf', '10.5555/one.2'],
  ['https://preprints.example/content/10.5555/2020.03.1v2.full.pdf', '10.5555/2020.03.1'],
])('%s holds %s', (address, doi) => {
  expect(doiIn(address).readings).toContain(doi);
});

test('the command takes another address for Crossref', async () => {
  const { stdout } = await caveat([
    ...['review', scratchFile('draft.md', citing('retracted')), '--allow-loopback'],
    ...['--base-url', tools.model.baseUrl, '--model', 'm', '--crossref-url', crossref.origin],
  ]);
  expect(stdout).toMatch(/^The paper was retracted: .*Crossref lists this paper as retracted/s);
});

test('MCP gives papers and names too', async () => {
  const flags = ['--base-url', tools.model.baseUrl, '--model', 'm', '--block', 'doi.org'];
  const client = await connectMcp('.output/cli/caveat.js', [...flags, '--crossref-url', crossref.origin]);
  const text = 'Ada Roe found that night shifts do harm (doi:10.5555/retracted).';
  const { structuredContent } = await client.callTool({ name: 'review_text', arguments: { text } });
  await client.close();
  expect(structuredContent.claims).toMatchObject([
    { finding: 'retracted', links: [{ paper: { doi: '10.5555/retracted' } }], names: [{ name: 'Ada Roe' }] },
  ]);
});

test('a finding of 0.3.0 with a paper and spellings opens whole', () => {
  const stored = JSON.parse(readFileSync('tests/frozen/0.3.0/review-finding.json', 'utf8'));
  expect(readFinding(stored)).toEqual(stored);
});
