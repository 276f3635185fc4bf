import { json, serve } from './server';

const words = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const matching = (documents, query, how) =>
  documents.filter(({ title, text }) =>
    words(query)[how]((word) => words(`${title} ${text}`).includes(word)),
  );

export const SEARCH_KEY = 'search-key-0123456789';

/** Each service as its documentation describes it. They answer with a status and a body. */
const SERVICES = {
  '/w/api.php'(documents, query) {
    if (query.gsrsearch?.length > 300) return [200, { error: { code: 'cirrussearch-query-too-long' } }];
    if (query.action === 'parse') {
      const { text, html } = documents.find(({ title }) => title === query.page);
      const lines = text
        .split('\n')
        .map((line) => (line.startsWith('==') ? `<h2>${line.slice(2, -2)}</h2>` : `<p>${line}</p>`));
      return [200, { parse: { title: query.page, text: html ?? lines.join('') } }];
    }
    const found = matching(
      documents,
      query.gsrsearch.replaceAll(' OR ', ' '),
      query.gsrsearch.includes(' OR ') ? 'some' : 'every',
    ).slice(0, Number(query.gsrlimit));
    const pages = found.map(({ title, text, url }, at) => ({
      title,
      index: at + 1,
      fullurl: url,
      // Only introductions come several at a time.
      extract: 'exintro' in query ? text.split('\n==')[0] : at === 0 ? text : undefined,
    }));
    return [200, pages.length > 0 ? { query: { pages: pages.reverse() } } : { batchcomplete: true }];
  },
  '/v1alpha1/claims:search'(documents, query) {
    if (query.key !== SEARCH_KEY) return [400, { error: { message: `API key not valid: ${query.key}` } }];
    const claims = matching(documents, query.query, 'some')
      .slice(0, Number(query.pageSize))
      .map(({ text, url, title, rating = 'False' }) => ({
        text,
        claimReview: [
          {
            url,
            title,
            textualRating: rating,
            reviewDate: '2024-03-04T00:00:00Z',
            publisher: { name: 'Desk Check' },
          },
        ],
      }));
    return [200, claims.length > 0 ? { claims: [...claims, { claimant: 'no text' }] } : {}];
  },
  '/res/v1/web/search'(documents, query, { headers }) {
    if (headers['x-subscription-token'] !== SEARCH_KEY) return [401, {}];
    if (query.q.length > 400 || query.q.split(' ').length > 50) return [422, {}];
    const results = matching(documents, query.q, 'some')
      .slice(0, query.count)
      .map(({ title, url, text }) => ({
        title,
        url,
        description: text.replaceAll('&', '&amp;').replace(/\w+/, '<strong>$&</strong>'),
      }));
    return [200, results.length > 0 ? { web: { results } } : { type: 'search' }];
  },
  '/search'(documents, query, { method, headers, body }) {
    const results = (text) =>
      matching(documents, text, 'some').map(({ title, url, text }) => ({ title, url, content: text }));
    if (method === 'POST') {
      const allowed =
        headers.authorization === `Bearer ${SEARCH_KEY}` || headers['x-tavily-access-mode'] === 'keyless';
      return allowed ? [200, { results: results(body.query).slice(0, body.max_results) }] : [401, {}];
    }
    if (query.format !== 'json') return [403, {}];
    return [
      200,
      {
        results: results(query.q).slice(0, 10),
        unresponsive_engines: [],
      },
    ];
  },
};

/** Wikipedia, Google Fact Check, Brave, Tavily and SearXNG on one loopback server. `fault` answers in their place. */
export async function startSearch(documents = []) {
  const search = { documents, requests: [], fault: null };
  const server = await serve(async (request, response) => {
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-allow-headers', '*');
    if (request.method === 'OPTIONS') return response.writeHead(204).end();
    const query = Object.fromEntries(request.url.searchParams);
    search.requests.push({ ...request, query });
    await search.fault?.(response, query);
    if (response.headersSent || response.destroyed) return;
    const [status, body] = SERVICES[request.url.pathname]?.(search.documents, query, request) ?? [404, {}];
    json(response, body, status);
  });
  return Object.assign(search, server);
}

export const WALL = {
  title: 'Great Wall of China',
  url: 'https://en.wikipedia.org/wiki/Great_Wall_of_China',
  text: 'The Great Wall is a series of forts in China.\n== Visibility ==\nThe wall is not visible from the Moon, and barely from orbit.\n== References ==\n<span class="references">Wall Moon China visible.</span>',
};

/** Leads the services' real addresses to the loopback server. */
export async function routeSearches(context, services) {
  services.hosts = [];
  await context.route(
    /^https:\/\/(?:\w+\.wikipedia\.org|factchecktools\.googleapis\.com)\//,
    async (route) => {
      const { host, pathname, search } = new URL(route.request().url());
      services.hosts.push(host);
      const reply = await fetch(`${services.origin}${pathname}${search}`);
      await route.fulfill({ status: reply.status, body: await reply.text() });
    },
  );
}
