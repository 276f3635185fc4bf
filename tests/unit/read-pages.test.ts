import { gzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { openChecker } from '@/cli/open-checker';
import { nodePageRequest } from '@/cli/request-page';
import { failure } from '@/lib/check/errors';
import { checkClaim } from '@/lib/check/method';
import { isRetryable, originsToAllow } from '@/lib/check/select-steps';
import { createEvidenceTools } from '@/lib/connect/evidence-tools';
import { SOURCES } from '@/lib/evidence/catalog';
import { createPageReader } from '@/lib/evidence/pages/page-reader';
import { checkOptions, fakeModel } from '../support/fake-model';
import { scriptedChecker } from '../support/library';
import { SEARCH_KEY, startSearch } from '../support/search-services';
import { json, latch } from '../support/server';
import { DECIDING, owlPage, redirect, SNIPPET, send, startSourcesSite } from '../support/sources-site';

const claim = 'Barn owls hunt mice at night.';
const tools = scriptedChecker({
  gate: '1',
  explain: ({ prompt }) => `It holds [${/\[(\d+)\].*hunt mice/.exec(prompt)?.[1] ?? 1} supports]. | 90`,
});
const signal = new AbortController().signal;
let [site, search] = [];
beforeEach(async () => {
  [site, search] = await Promise.all([startSourcesSite(), startSearch()]);
});
afterEach(() => Promise.all([site.close(), search.close()]));

function check(paths, { script, ...options } = {}) {
  search.documents = paths.map((path) => ({ title: 'Owls', url: site.origin + path, text: SNIPPET }));
  return tools.check(claim, script, { evidence: 'searxng', evidenceUrl: search.origin, ...options });
}

/** A web with no sockets. */
function fakeWeb(answer = () => new Response(owlPage(), { headers: { 'content-type': 'text/html' } })) {
  const asked = [];
  const request = async (url) => asked.push(url.href) && answer(url);
  return { asked, request, read: (url, from) => createPageReader(request).read(url, signal, from) };
}

describe('a search’s pages', () => {
  test('are read with 20 kB of headers', async () => {
    site.routes['/'] = send(owlPage(), { 'content-security-policy': 'x'.repeat(20_000) });
    expect((await check(['/'])).sources).toMatchObject([{ quote: DECIDING }]);
  });

  test('are all that is kept of Brave’s results', async () => {
    search.documents = ['/read', '/listed'].map((path) => ({
      title: 'Listed title',
      url: site.origin + path,
      text: path === '/read' ? SNIPPET : 'Barn owls hunt listed mice at night.',
    }));
    site.routes['/read'] = send(`<p>${SNIPPET}<p>${DECIDING}`);
    site.routes['/listed'] = send('', {}, 404);
    const remember = vi.fn();
    const evidence = await createEvidenceTools(
      { sources: [{ info: SOURCES.find(({ id }) => id === 'brave'), url: search.origin }] },
      { sourceKey: async () => SEARCH_KEY, requestPage: nodePageRequest(), remember },
    );
    const { options } = await openChecker({ baseUrl: tools.model.baseUrl, model: 'scripted' });
    const stored = JSON.stringify(
      await checkClaim(
        { claim },
        { ...options, searchMode: 'always', loadEvidenceTools: async () => evidence },
      ),
    );
    expect(site.paths().sort()).toEqual(['/listed', '/read']);
    expect(stored).toContain(DECIDING);
    expect(stored).not.toMatch(/listed (?:title|mice)|\/listed/i);
    expect(remember).not.toHaveBeenCalled();
  });

  test('are read in the place of their snippets, with no cookie or referrer', async () => {
    site.routes['/old'] = (response) =>
      response.writeHead(301, { location: '/new', 'set-cookie': 'a=1' }).end();
    site.routes['/new'] = send(gzipSync(owlPage()), { 'content-encoding': 'gzip' });
    const { sources, pages } = await check(['/old']);
    expect(sources).toMatchObject([
      {
        url: `${site.origin}/new`,
        title: 'The life of the barn owl',
        date: '2021-05-04',
        quote: expect.stringContaining(DECIDING),
        snippet: false,
      },
    ]);
    expect(pages).toEqual([{ url: `${site.origin}/old`, failure: null }]);
    expect(site.requests.flatMap(({ headers }) => headers.cookie ?? headers.referer ?? [])).toEqual([]);
  });

  test.each([
    [/did not give the page \(403\)/, send('', {}, 403)],
    [/busy/, send('', {}, 503)],
    [/could not be reached/, (response) => response.destroy()],
    [/could not be reached/, send('not gzip', { 'content-encoding': 'gzip' })],
    [/5 redirects/, redirect('/a')],
    [/cannot follow/, redirect('file:///page.html')],
    [/10 MB/, (response) => send(Buffer.alloc(11 * 2 ** 20, 'a'))(response)],
    [
      /10 MB/,
      (response) => send(gzipSync(Buffer.alloc(11 * 2 ** 20, 'a')), { 'content-encoding': 'gzip' })(response),
    ],
    [/neither a web page/, send('%PDF-1.7', { 'content-type': 'application/pdf' })],
    [/No text/, send('<script>render()</script>')],
    [/No text/, send('<div>'.repeat(100_000))],
    [
      /lacks the snippet’s words/,
      send('<title>Barn owls</title><p>We value your privacy. Accept all cookies?'),
    ],
  ])('keep their snippet, and say why: %s', async (cause, route) => {
    site.routes['/a'] = route;
    expect(await check(['/a'])).toMatchObject({
      outcome: 'true',
      warnings: [],
      sources: [{ quote: SNIPPET, snippet: true }],
      pages: [{ failure: expect.stringMatching(cause) }],
    });
  });

  test('may redirect five times', async () => {
    for (const hop of [0, 1, 2, 3, 4]) site.routes[`/${hop}`] = redirect(`/${hop + 1}`);
    expect((await check(['/0'])).sources[0].url).toBe(`${site.origin}/5`);
  });

  test('are the best five, three at a time', async () => {
    const [threeCame, release] = [latch(), latch()];
    const paths = ['/1', '/2', '/3', '/4', '/5', '/6', '/7'];
    for (const path of paths)
      site.routes[path] = (response) => {
        if (site.requests.length === 3) threeCame.open();
        return release.then(() => send(owlPage())(response));
      };
    const checked = check(paths);
    await threeCame;
    expect(site.paths().sort()).toEqual(paths.slice(0, 3));
    release.open();
    await checked;
    expect(site.paths().sort()).toEqual(paths.slice(0, 5));
  });

  test('are each fetched once, through two rounds', async () => {
    site.routes['/b'] = send('', {}, 404);
    const script = { gate: '0.5', explain: 'Unsure. | 50', other: 'barn owls farmland' };
    expect((await check(['/a', '/a#diet', '/b'], { script })).searches).toHaveLength(2);
    expect(site.paths().sort()).toEqual(['/a', '/b']);
  });

  test('that the first round left unread are read in the second', async () => {
    const paths = ['/1', '/2', '/3', '/4', '/5', '/6', '/7'];
    await check(paths, { script: { gate: '0.5', explain: 'Unsure. | 50', other: 'None' } });
    expect(site.paths().sort()).toEqual(paths);
  });

  test('leave out fact-checkers where asked, also behind a redirect', async () => {
    site.routes['/short'] = redirect('/fact-check/2');
    const { sources } = await check(['/fact-check/1', '/short'], { withoutFactCheckers: true });
    expect([site.paths(), sources]).toEqual([['/short'], []]);
  });

  test('are not fetched for Wikipedia or for a rating', async () => {
    await check(['/a'], { evidence: 'wikipedia' });
    const web = fakeWeb();
    await checkWith(web, [{ url: 'https://desk.example/', text: claim, rating: 'True' }]);
    expect([site.paths(), web.asked]).toEqual([[], []]);
  });

  test('come from Tavily where it has their text, within its limit', async () => {
    const result = (path, raw_content) => ({ url: site.origin + path, content: SNIPPET, raw_content });
    let raw = `${SNIPPET}\n${DECIDING}`;
    search.fault = (response) => {
      const wanted = search.requests.at(-1).body.include_raw_content;
      json(response, { results: [result('/a', wanted && raw), result('/b', null)] });
    };
    const { sources } = await check([], { evidence: 'tavily' });
    expect(sources[0]).toMatchObject({ quote: expect.stringContaining(DECIDING), snippet: false });
    expect(site.paths()).toEqual(['/b']);
    raw = 'x'.repeat(2 ** 22);
    expect((await check([], { evidence: 'tavily' })).pages.map(({ failure }) => failure)).toEqual([
      null,
      null,
    ]);
  });

  function checkWith(web, documents, control) {
    const source = { id: 'provider', search: async () => documents };
    return checkClaim(
      { claim, search: true },
      {
        ...checkOptions({ languageModel: fakeModel({ gate: '1', explain: 'It holds [1 supports]. | 90' }) }),
        loadEvidenceTools: () => createEvidenceTools({ sources: [source] }, { requestPage: web.request }),
        ...control,
      },
    );
  }

  test('verify a provider’s citation, and never include the claim’s own page or a loopback one', async () => {
    const web = fakeWeb();
    const urls = ['https://birds.example/owls', 'https://news.example/story', `${site.origin}/a`];
    const cited = urls.map((url) => ({
      url,
      text: 'Owls catch mice at night.',
      unverified: true,
      snippet: true,
    }));
    const { steps } = await checkWith(web, cited, { pageUrl: 'https://www.news.example/story/' });
    expect(web.asked).toEqual([urls[0]]);
    const read = steps
      .find(({ type }) => type === 'passages')
      .passages.findLast(({ url }) => url === urls[0]);
    expect([read.text, read.unverified]).toEqual([expect.stringContaining(DECIDING), undefined]);
  });

  test('stop a check from being reused only for a passing cause', () => {
    const step = (code, params) => ({ type: 'page', url: '', failure: failure(code, params) });
    const codes = ['page-timed-out', 'page-busy', 'page-refused', 'page-not-allowed'];
    expect(codes.map((code) => isRetryable(step(code)))).toEqual([true, true, false, false]);
    const origins = ['https://a.example', 'https://a.example', 'https://*', '<all_urls>'];
    expect(originsToAllow(origins.map((origin) => step('page-not-allowed', { origin })))).toEqual([
      origins[0],
    ]);
  });
});

describe('addresses', () => {
  const refused = { failure: { code: 'page-private' } };
  const loopback =
    '127.0.0.1 127.1 2130706433 0x7f.1 0177.0.0.1 ①②⑦.0.0.1 [::1] [::ffff:127.0.0.1] LOCALHOST. a.localhost';
  const others =
    '0 0.0.0.0 [::] 10.0.0.1 172.16.0.1 192.168.1.1 100.64.0.1 169.254.0.1 [fd00::1] [fe80::1] [::ffff:a00:1] [::a00:1] [64:ff9b::a00:1] [2002:a00:1::] printer nas.local db.internal.';

  test.each(`${loopback} ${others}`.split(' '))('%s is refused, first or after a redirect', async (host) => {
    const web = fakeWeb(
      () =>
        new Response(null, {
          status: 307,
          headers: { location: `//${host.replace(/\P{ASCII}/gu, encodeURIComponent)}/` },
        }),
    );
    await expect(web.read(`http://${host}/`)).rejects.toMatchObject(refused);
    await expect(web.read('http://a.example/', { fromLoopback: true })).rejects.toMatchObject(refused);
    expect(web.asked).toEqual(['http://a.example/']);
  });

  test.each(others.split(' '))('%s is refused to a search on loopback too', async (host) => {
    await expect(fakeWeb().read(`http://${host}/`, { fromLoopback: true })).rejects.toMatchObject(refused);
  });

  test.each(['8.8.8.8', '[2606:4700::1111]', '[64:ff9b::808:808]'])('%s is public', async (host) => {
    expect((await fakeWeb().read(`http://${host}/`)).text).toContain(DECIDING);
  });

  test('in Node, a name is checked by what it resolves to', async () => {
    const reader = createPageReader(nodePageRequest(async () => [{ address: '127.0.0.1', family: 4 }]));
    const read = (host) => reader.read(`http://${host}:${site.port}/`, signal, { fromLoopback: true });
    await expect(read('rebound.example')).rejects.toMatchObject(refused);
    expect(site.requests).toEqual([]);
    expect((await read('docs.localhost')).text).toContain(DECIDING);
  });

  test('a page that never ends is given up', async () => {
    site.routes['/'] = (response) => response.writeHead(200).write('<p>');
    const reader = createPageReader(nodePageRequest(), { deadlineMs: 50 });
    await expect(reader.read(site.origin, signal, { fromLoopback: true })).rejects.toThrow('page-timed-out');
  });
});

describe('a page’s text', () => {
  const textOf = async (body, type = 'text/html') =>
    (
      await fakeWeb(() => new Response(body, { headers: { 'content-type': type } })).read(
        'https://a.example/',
      )
    ).text;

  test('keeps its paragraphs, and nothing hidden or struck out', async () => {
    const unseen = `<script>document.write('<p>no')</script><style>p{}</style><!-- no --><noscript>no</noscript>
      <p hidden>no<p aria-hidden="true">no</p><div style="color:red; DISPLAY : none"><p>no</div><template><p>no</template>
      <p style="font-size:0">no</p><svg><title>no</title></svg><dialog>no</dialog>
      <p style="opacity:0.9">It has <del>9</del><s>8</s><span style="text-decoration: line-through">7</span>4 eggs &amp; 10<sup>6</sup> feathers.<sup><a href="#1">1</a></sup>`;
    expect(await textOf(owlPage(unseen))).toBe(`${SNIPPET}\n\n${DECIDING}\n\nIt has 4 eggs & 10⁶ feathers.`);
  });

  test('keeps a table’s row together', async () => {
    const table = '<table><tr><th>Year<th>Pairs<tr><td>2020<td>4,000</table>';
    expect(await textOf(owlPage(table))).toContain('Year: 2020 | Pairs: 4,000');
  });

  test('names a cell’s column across a span', async () => {
    const tables = `<table><thead><tr><td></td><th>2025<th>2026<tbody><tr><th>Parks<td>12<td>14<tr><td colspan=2>Both<td>26</table>
      <table><tr><td>Roads<td>6<td>4</table>`;
    expect(await textOf(owlPage(tables))).toContain(
      'Parks | 2025: 12 | 2026: 14\n\nBoth | 2026: 26\n\nRoads | 6 | 4',
    );
  });

  test.each([
    ['“Café” €5', Buffer.from('<p>\x93Caf\xe9\x94 \x805', 'latin1'), 'text/html; charset=iso-8859-1'],
    ['日本', Buffer.from('<meta charset="shift_jis"><p>\x93\xfa\x96\x7b', 'latin1')],
    ['Café', Buffer.from('\ufeff<p>Café', 'utf16le')],
    ['Café', Buffer.from('<p>Café', 'latin1')],
    ['Owls\n\nThey hunt at <night>.\n\nBats fly.', 'Owls\nThey hunt\nat <night>.\nBats fly.', 'text/plain'],
  ])('is decoded: %j', async (text, bytes, type) => {
    expect(await textOf(bytes, type)).toBe(text);
  });
});
