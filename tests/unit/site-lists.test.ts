import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { checkerMark } from '@/cli/calibration-file';
import { openChecker } from '@/cli/open-checker';
import { makePlan } from '@/cli/research/eval-plan';
import { askSource } from '@/lib/check/search';
import { isBlockedBy, listsMark, NO_LISTS } from '@/lib/check/site-lists';
import { createEvidenceTools } from '@/lib/connect/evidence-tools';
import { hadSiteLists } from '@/lib/connect/rule-for';
import { SOURCES } from '@/lib/evidence/catalog';
import { createSource } from '@/lib/evidence/sources';
import { readSites } from '@/lib/evidence/typed-sites';
import { findPreset } from '@/lib/models/presets';
import { changesIn, readSettingsFile } from '@/lib/sharing/settings-file';
import { listing } from '@/lib/storage/site-settings';
import { scratchFile } from '../support/cli';
import { scriptedChecker } from '../support/library';
import { event, openStream } from '../support/scripted-model';
import { SEARCH_KEY, startSearch } from '../support/search-services';
import { redirect, SNIPPET, startSourcesSite } from '../support/sources-site';

const CLAIM = 'Barn owls hunt mice at night.';
const { signal } = new AbortController();
const tools = scriptedChecker({ gate: '1', explain: 'So it says [1 supports]. | 90' });
const lists = (some) => ({ ...NO_LISTS, ...some });
const exported = (settings) => JSON.stringify({ format: 'caveat-settings', version: 1, settings });
const connection = () => ({ baseUrl: tools.model.baseUrl, model: 'scripted', apiKey: '' });
const sent = () => tools.prompts().join('\n');
const GOOD = { title: 'Owls', url: 'https://birds.example/owls', text: 'Barn owls hunt mice after dusk.' };
const BAD = { title: 'Tall', url: 'https://news.tales.example/a', text: 'Barn owls hunt mice with lasers.' };

let search = null;
beforeEach(async () => {
  search = await startSearch([BAD, GOOD]);
});
afterEach(() => search.close());
// Wikipedia's results come whole, so none of these addresses is fetched.
const searching = () => ({ evidence: 'wikipedia', evidenceUrl: search.origin, modelQueries: false });

describe('typing a site', () => {
  test.each([
    ['HTTPS://WWW.Example.ORG:8080/a/b?c#d', 'example.org'],
    ['*.example.org', 'example.org'],
    ['<example.org.>', 'example.org'],
    ['site:news.example.co.uk', 'news.example.co.uk'],
    ['www.gov.uk', 'gov.uk'],
    ['https://Bücher.de/neu', 'bücher.de'],
    ['пример.рф', 'пример.рф'],
    ['me.github.io', 'me.github.io'],
    ['127.0.0.1:80', '127.0.0.1'],
  ])('%s is %s', (typed, site) => expect(readSites(typed)).toEqual({ sites: [site], bad: [] }));

  test.each(['reuters', 'com', '42', 'me@example.org', 'example.con', 'a..org', 'https://', 'file:///a.org'])(
    '%s is none',
    (typed) => expect(readSites(typed)).toEqual({ sites: [], bad: [typed] }),
  );

  test('several are read at once, each of them once', () => {
    expect(readSites('a.org, b.org\r\nwww.A.org;oops')).toEqual({ sites: ['a.org', 'b.org'], bad: ['oops'] });
  });

  test('a site moves from one list to the other, in whichever spelling', () => {
    const stored = { preferredSites: ['bücher.de'], blockedSites: ['a.org'] };
    expect(listing(stored, ['xn--bcher-kva.de'], 'blocked').preferredSites).toEqual([]);
    expect(listing(stored, ['b.org'], 'blocked')).toEqual({ blockedSites: ['a.org', 'b.org'] });
  });
});

describe('a blocked site', () => {
  test('covers its subdomains and archived copies, and no lookalike', async () => {
    const checker = await openChecker({ ...connection(), block: 'tales.example, Bücher.de' });
    const blocked = [
      'https://a.b.TALES.example./x',
      'tales.example/x',
      'https://xn--bcher-kva.de',
      'https://web.archive.org/web/2020/https://tales.example/x',
      'https://web.archive.org/web/2020id_/tales.example/x',
    ];
    const others = [
      'https://talltales.example',
      'https://tales.example.org',
      'https://a.org/tales.example',
      '',
    ];
    expect([...blocked, ...others].filter((url) => isBlockedBy(checker.options.sites, url))).toEqual(blocked);
  });

  test('is left out of results, even if it is also preferred', async () => {
    const result = await tools.check(CLAIM, {}, { ...searching(), block: 'tales.example', prefer: BAD.url });
    expect(result.sources.map(({ url }) => url)).toEqual([GOOD.url]);
    expect(sent()).not.toMatch(/lasers|tales/);
  });

  test('is left out of given evidence, with the reason', async () => {
    const given = [BAD, { ...BAD, url: 'tales.example/b' }, GOOD];
    const { pages } = await tools.check(CLAIM, {}, { given, block: ['tales.example'] });
    expect(sent()).toContain('after dusk');
    expect(sent()).not.toContain('lasers');
    expect(pages[0]).toEqual({ url: BAD.url, failure: expect.stringContaining('blocked sites') });
  });

  test('is not asked for a page that redirects to it, and the snippet goes too', async () => {
    const site = await startSourcesSite();
    site.routes['/out'] = redirect(`http://localhost:${site.port}/owls`);
    search.documents = [{ title: 'Owls', url: `${site.origin}/out`, text: SNIPPET }];
    await tools.check(CLAIM, {}, { ...searching(), evidence: 'searxng', block: 'localhost' });
    await site.close();
    expect(site.paths()).toEqual(['/out']);
    expect(sent()).not.toContain('farmland');
  });

  test('is not carried over from the check that a steered one goes on from', async () => {
    const open = (more) => openChecker({ ...connection(), ...searching(), ...more });
    const first = await (await open()).check({ claim: CLAIM });
    expect(sent()).toContain('lasers');
    tools.model.requests.length = 0;
    const steers = [
      { action: 'source', url: 'http://tales.localhost/a' },
      { action: 'ask', question: 'Why?' },
    ];
    const checker = await open({ block: 'tales.example tales.localhost' });
    const { steps } = await checker.check({ claim: CLAIM }, { earlier: first.steps, steers });
    expect(sent()).toContain('Why?');
    expect(sent()).not.toContain('lasers');
    expect(steps.find(({ type }) => type === 'page').failure.code).toBe('page-blocked');
  });

  test('is named to a provider’s own search, and a finding that leans on it is dropped', async () => {
    const text = 'Owls use lasers. A B\nOwls hunt at dusk. C';
    const cite = (mark, url) => ({ type: 'url_citation', url, start_index: text.indexOf(mark) });
    const annotations = [cite('A', BAD.url), cite('B', GOOD.url), cite('C', GOOD.url)];
    const output = [{ type: 'message', content: [{ type: 'output_text', text, annotations }] }];
    tools.model.script.responses = (_, response) => {
      openStream(response);
      response.end(event({ type: 'response.completed', response: { output } }));
    };
    const sites = lists({ blocked: ['tales.example'] });
    const endpoint = { preset: findPreset('openai'), baseUrl: tools.model.baseUrl, key: 'key' };
    const source = createSource(SOURCES.at(-1), { url: '', key: '', sites }, { endpoint, model: 'scripted' });
    const { documents, step } = await askSource(source, { text: CLAIM, language: 'en', signal }, sites);
    expect(tools.model.requests[0].body.tools[0].filters).toEqual({ blocked_domains: ['tales.example'] });
    expect(documents.map(({ text }) => text)).toEqual(['Owls hunt at dusk.']);
    expect(step.sites).toEqual({ without: ['tales.example'] });
  });
});

describe('a preferred site', () => {
  async function ranked(found, platform) {
    const sites = lists({ preferred: ['birds.example'] });
    const { choosePassages } = await createEvidenceTools({ sources: [], sites }, platform);
    return (await choosePassages({ claim: CLAIM, judge: 'prompts', given: [], found, signal })).map(
      ({ url }) => url,
    );
  }

  test('ranks ahead of an equal, and is credited with a text that both have', async () => {
    expect(await ranked([BAD, GOOD])).toEqual([GOOD.url, BAD.url]);
    expect(await ranked([{ ...GOOD, url: BAD.url }, GOOD])).toEqual([GOOD.url]);
  });

  test('does not pass a better passage, or bring in an irrelevant one', async () => {
    const preferred = (text) => ({ url: GOOD.url, text });
    const found = [preferred('The barn was painted red in May.'), preferred('Tea is grown in Assam.'), BAD];
    expect(await ranked(found)).toEqual([BAD.url, GOOD.url]);
  });

  test.each([
    [3, 3.2, GOOD],
    [3, 5, BAD],
    [-6.2, -6, BAD],
  ])('ranked by meaning at %d against %d', async (own, other, first) => {
    const crossEncoder = async () => async (_, texts) =>
      texts.map((text) => (/dusk/.test(text) ? own : other));
    expect((await ranked([BAD, GOOD], { crossEncoder }))[0]).toBe(first.url);
  });
});

describe('only the preferred sites', () => {
  async function ask(id, preferred) {
    const sites = lists({ preferred, onlyPreferred: true });
    const info = SOURCES.find((source) => source.id === id);
    const source = createSource(info, { url: search.origin, key: SEARCH_KEY, sites }, null);
    return (await askSource(source, { text: CLAIM, language: 'en', signal }, sites)).documents;
  }

  test.each([
    ['tavily', { body: { include_domains: ['birds.example'] } }],
    ['brave', { query: { goggles: '$discard\n$boost,site=birds.example' } }],
    ['searxng', { query: { q: `${CLAIM} site:birds.example` } }],
    ['google-fact-check', { query: { reviewPublisherSiteFilter: 'birds.example' } }],
    ['wikipedia', {}],
  ])('%s is asked for them, and what else it gives is dropped', async (id, request) => {
    expect((await ask(id, ['birds.example'])).map(({ url }) => url)).toEqual([GOOD.url]);
    expect(search.requests[0]).toMatchObject(request);
  });

  test('a list that is too long for the service only filters, and an empty one sends nothing', async () => {
    expect(await ask('tavily', [])).toEqual([]);
    expect(search.requests).toEqual([]);
    expect(await ask('google-fact-check', ['a.org', 'birds.example'])).toHaveLength(1);
    expect(search.requests[0].query).not.toHaveProperty('reviewPublisherSiteFilter');
  });

  test('the reader’s own evidence still counts', async () => {
    await tools.check(CLAIM, {}, { given: [BAD], prefer: 'birds.example', onlyPreferred: true });
    expect(sent()).toContain('lasers');
  });
});

describe('files and flags', () => {
  const read = (settings) => readSettingsFile(new TextEncoder().encode(exported(settings)));

  test('a settings file is tidied or refused, and an old one leaves the lists alone', () => {
    expect(read({ blockedSites: ['https://www.A.org/'] })).toEqual({ blockedSites: ['a.org'] });
    expect(() => read({ blockedSites: ['oops'] })).toThrow(/Not a site: oops.*Nothing was changed/);
    const stored = { connections: {}, prices: {}, searxngUrl: '', blockedSites: ['a.org'] };
    expect(changesIn(read({ region: 'Peru' }), stored)).toEqual({ region: 'Peru' });
  });

  test('the flags add to the lists of an exported file', async () => {
    const settings = { preferredSites: ['a.org'], blockedSites: ['b.org'], onlyPreferred: true };
    const siteLists = scratchFile('settings.json', exported(settings));
    const { options } = await openChecker({ ...connection(), siteLists, block: 'c.org' });
    expect(options.sites).toEqual({ preferred: ['a.org'], blocked: ['b.org', 'c.org'], onlyPreferred: true });
  });

  test('a bad entry, and a list with nothing to search, are refused', async () => {
    await expect(tools.check(CLAIM, {}, { block: 'a.org,oops' })).rejects.toThrow(
      '--block: Not a site: oops',
    );
    await expect(tools.check(CLAIM, {}, { onlyPreferred: true })).rejects.toThrow('needs a preferred site');
  });

  test('a run log and a calibration belong to their lists, in any order', async () => {
    const dataset = { name: 'own', statements: [] };
    const runs = [];
    for (const block of [undefined, ['a.org,b.org'], ['b.org', 'a.org']])
      runs.push((await makePlan(dataset, { ...connection(), method: 'caveat', block })).run);
    for (const name of ['setup', 'checker']) {
      expect(runs[1][name]).not.toBe(runs[0][name]);
      expect(runs[1][name]).toBe(runs[2][name]);
    }
    expect(await checkerMark({ sites: NO_LISTS }, {})).toBe(await checkerMark({}, {}));
  });

  test('a test that searched applies only with its own lists', async () => {
    const mark = await listsMark(lists({ blocked: ['a.org'] }));
    expect(hadSiteLists({ grounds: 'always' }, mark)).toBe(false);
    expect(hadSiteLists({ grounds: 'always', siteLists: mark }, undefined)).toBe(false);
    expect(hadSiteLists({ grounds: 'always', siteLists: mark }, mark)).toBe(true);
    expect(hadSiteLists({ grounds: 'off' }, mark)).toBe(true);
  });
});
