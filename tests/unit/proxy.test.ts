import { afterEach, beforeEach, expect, test } from 'vitest';
import { onPath } from '@/cli/dev/chromium.mjs';
import { nodePageRequest } from '@/cli/request-page';
import { createPageReader } from '@/lib/evidence/pages/page-reader';
import { caveat, scratchFile, toJsonLines } from '../support/cli';
import { startHub } from '../support/hub';
import { makeCertificate, startProxy } from '../support/proxy';
import { startModel } from '../support/scripted-model';
import { startSearch } from '../support/search-services';
import { closedOrigin } from '../support/server';
import { DECIDING, owlPage, redirect, SNIPPET, send, startSourcesSite } from '../support/sources-site';

const CLAIM = 'Barn owls hunt mice at night.';
const certificate = onPath('openssl') && makeCertificate();
let [model, search, site, proxy] = [];
beforeEach(async () => {
  model = await startModel({
    gate: '1',
    explain: ({ prompt }) => `It holds [${/\[(\d+)\].*hunt mice/.exec(prompt)?.[1] ?? 1} supports]. | 90`,
  });
  [search, site] = await Promise.all([startSearch(), startSourcesSite()]);
  const hosts = { 'model.test.example': model, 'search.test.example': search, 'owls.test.example': site };
  proxy = await startProxy(hosts, certificate);
});
afterEach(() => Promise.all([model, search, site, proxy].map((server) => server.close())));

async function check(env, { modelAt = model.origin, searchAt = search.origin, pages }) {
  search.documents = pages.map((url) => ({ title: 'Owls', url, text: SNIPPET }));
  const flags = `--json --model m --base-url ${modelAt}/v1 --evidence searxng --evidence-url ${searchAt}`;
  const run = await caveat(['check', CLAIM, ...flags.split(' ')], {
    env: { NODE_EXTRA_CA_CERTS: certificate?.file, ...env },
  });
  return run.lines()[0];
}
const hostsAsked = () => [...new Set(proxy.asked.map(({ hostname }) => hostname))].sort();

test.for([
  ['HTTPS_PROXY', 'https'],
  ['http_proxy', 'http'],
  ['ALL_PROXY', 'http'],
])('%s carries the model’s requests, the search and the pages', async ([variable, scheme], { skip }) => {
  skip(scheme === 'https' && !certificate, 'Needs openssl.');
  site.routes['/'] = send(owlPage(), { 'content-security-policy': 'x'.repeat(20_000) });
  const result = await check(
    { [variable]: proxy.origin.replace('http://', 'me:p%40ss@') },
    {
      modelAt: `${scheme}://model.test.example`,
      searchAt: `${scheme}://search.test.example`,
      pages: [`${scheme}://owls.test.example/`],
    },
  );
  expect(result).toMatchObject({ outcome: 'true', sources: [{ quote: DECIDING }] });
  expect(hostsAsked()).toEqual(Object.keys(proxy.hosts).sort());
  for (const asked of proxy.asked)
    expect(asked).toMatchObject({
      method: scheme === 'https' ? 'CONNECT' : expect.stringMatching(/GET|POST/),
      authorization: `Basic ${btoa('me:p@ss')}`,
    });
});

test('loopback and the hosts in NO_PROXY are not proxied', async () => {
  const result = await check(
    { HTTP_PROXY: proxy.origin, NO_PROXY: 'other.example, .test.example' },
    { pages: [`${site.origin}/`, 'http://owls.test.example/'] },
  );
  expect(result).toMatchObject({ outcome: 'true', sources: [{ quote: DECIDING }] });
  expect(result.pages.filter(({ failure }) => failure)).toMatchObject([{ url: 'http://owls.test.example/' }]);
  expect(proxy.asked).toEqual([]);
});

test('a model is downloaded through the proxy', async () => {
  const hub = await startHub();
  proxy.hosts['hub.test.example'] = hub;
  const file = scratchFile('claims.jsonl', toJsonLines([{ claim: CLAIM, evidence: DECIDING }]));
  const { code } = await caveat(['check', '--file', file, '--provider', 'on-device', '--no-rerank'], {
    program: `${hub.adopt('.output/cli')}/caveat.js`,
    env: {
      HTTP_PROXY: proxy.origin,
      HF_ENDPOINT: 'http://hub.test.example',
      XDG_CACHE_HOME: scratchFile('cache'),
    },
  });
  await hub.close();
  expect([code, hostsAsked()]).toEqual([0, ['hub.test.example']]);
});

test('behind a proxy, a page is still refused for a private address', async () => {
  const read = (url, address) =>
    createPageReader(
      nodePageRequest(async () => (address ? [{ address, family: 4 }] : []), {
        httpProxy: proxy.origin,
        httpsProxy: '',
      }),
    ).read(url, new AbortController().signal);
  await expect(read('http://owls.test.example/', '127.0.0.1')).rejects.toThrow('page-private');
  expect(proxy.asked).toEqual([]);
  site.routes['/inward'] = redirect(`${site.origin}/inside`);
  await expect(read('http://owls.test.example/inward')).rejects.toThrow('page-private');
  expect(site.paths()).toEqual(['/inward']);
});

test('a proxy that is down fails the request, and one that is no address is named without its password', async () => {
  const pages = ['https://owls.test.example/'];
  expect((await check({ HTTPS_PROXY: await closedOrigin() }, { pages })).pages[0].failure).toBeTruthy();
  const { code, stderr } = await caveat(['check', CLAIM], {
    env: { HTTPS_PROXY: 'ftp://me:secret@localhost' },
  });
  expect([code, stderr]).toEqual([2, expect.stringContaining('HTTPS_PROXY must be')]);
  expect(stderr).not.toContain('secret');
});

test('the library leaves its host’s dispatcher alone', async () => {
  search.documents = [{ title: 'Owls', url: `${site.origin}/`, text: SNIPPET }];
  const options = { baseUrl: model.baseUrl, model: 'm', evidence: 'searxng', evidenceUrl: search.origin };
  const program = scratchFile(
    'host.mjs',
    `const dispatcher = () => new Headers() && globalThis[Symbol.for('undici.globalDispatcher.1')];
    const before = dispatcher();
    const { createChecker } = await import('${new URL('../../.output/cli/index.js', import.meta.url)}');
    const { outcome } = await (await createChecker(${JSON.stringify(options)})).check('${CLAIM}');
    console.log(outcome, dispatcher() === before);`,
  );
  expect((await caveat([], { program, env: { HTTP_PROXY: proxy.origin } })).stdout).toBe('true true\n');
});
