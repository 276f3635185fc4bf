import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { askSource } from '@/lib/check/search';
import { SOURCES } from '@/lib/evidence/catalog';
import { createSource } from '@/lib/evidence/sources';
import { findPreset } from '@/lib/models/presets';
import { failureText } from '@/lib/wording/failures';
import { delta, event, FINISH, openStream, startModel } from '../support/scripted-model';
import { SEARCH_KEY, startSearch, WALL } from '../support/search-services';
import { json, latch } from '../support/server';

const owls = Array.from({ length: 25 }, (_, at) => ({
  title: `Owl ${at}`,
  url: `https://birds.example/${at}`,
  text: `Owls hunt mice & voles, note ${at}.`,
}));
let search = null;
beforeEach(async () => {
  search = await startSearch(owls);
});
afterEach(() => search.close());

async function ask(id, text, { key = SEARCH_KEY, provider = null, ...source } = {}) {
  const made = createSource(
    SOURCES.find((info) => info.id === id),
    { url: search.origin, key },
    provider,
  );
  const { documents, step } = await askSource(
    { ...made, ...source },
    { text, language: 'en', signal: new AbortController().signal },
  );
  return { documents, ...step, failure: step.failure && failureText(step.failure) };
}

describe.each(['wikipedia', 'google-fact-check', 'tavily', 'brave', 'searxng'])('%s', (id) => {
  test('finds documents', async () => {
    const first = await ask(id, 'Owls hunt mice.');
    expect(first.documents[0]).toMatchObject(owls[0]);
    expect(first.queries).toHaveLength(id === 'wikipedia' ? 2 : 1);
  });

  test('finding nothing is no failure, even for a very long claim', async () => {
    expect(await ask(id, `Zebras ${'gallop swiftly '.repeat(500)}`)).toMatchObject({
      documents: [],
      failure: null,
    });
  });

  test('a result whose link is not http is dropped', async () => {
    search.documents = [{ ...owls[0], url: 'javascript:alert(1)' }, owls[1]];
    expect((await ask(id, 'Owls hunt mice.')).documents.map(({ url }) => url)).toEqual([owls[1].url]);
  });

  test.each([
    [/server error \(503\)/, (response) => json(response, {}, 503)],
    [/rate limit/, (response) => json(response, {}, 429, { 'retry-after': '120' })],
    [/unreadable/, (response) => response.writeHead(200).end('<html>')],
    [/unreadable/, (response) => json(response, [1, 2])],
    [/2 MB/, (response) => json(response, 'x'.repeat(2 ** 22))],
    [/could not be reached/, (response) => response.destroy()],
  ])('a fault is named: %s', async (failure, fault) => {
    search.fault = fault;
    expect(await ask(id, 'Owls hunt mice.')).toMatchObject({
      documents: [],
      failure: expect.stringMatching(failure),
    });
  });

  test('a slow reply is given up at the deadline', async () => {
    search.fault = latch;
    expect((await ask(id, 'Owls hunt mice.', { deadlineMs: 50 })).failure).toMatch(/did not answer within/);
  });

  test('a short Retry-After is obeyed', async () => {
    search.fault = (response) =>
      search.requests.length === 1 && json(response, {}, 429, { 'retry-after': '0' });
    expect((await ask(id, 'Owls hunt mice.')).found).toBeGreaterThan(0);
  });
});

test.each(['google-fact-check', 'tavily', 'brave'])(
  '%s: a wrong key is named and never repeated',
  async (id) => {
    const answer = await ask(id, 'Owls hunt mice.', { key: 'wrong-secret' });
    expect(answer.failure).toMatch(/did not accept the key/);
    expect(JSON.stringify(answer)).not.toContain('wrong-secret');
  },
);

test('Tavily works without a key, and SearXNG says how to switch JSON on', async () => {
  expect((await ask('tavily', 'Owls hunt mice.', { key: '' })).found).toBe(6);
  search.fault = (response) => json(response, {}, 403);
  expect((await ask('searxng', 'Owls hunt mice.')).failure).toContain('search.formats');
});

test('Wikipedia is sent the keywords and each name, and is read past the introduction', async () => {
  search.documents = [WALL];
  const { documents, queries } = await ask(
    'wikipedia',
    'Astronauts photographed the "Great Wall" of China -easily in 1969.',
  );
  expect(queries).toEqual([
    expect.stringMatching(/^Great OR China OR Astronauts OR Wall OR photographed( OR \w+)*$/),
    'Astronauts',
    'Great Wall',
  ]);
  expect(documents[0].text).toMatch(/not visible from the Moon, and barely from orbit\.$/);
  expect(search.requests[0].headers['api-user-agent']).toContain('Caveat');
});

describe('a provider’s own search', () => {
  async function through(provider, script) {
    const model = await startModel(script);
    const answer = await ask('provider', 'Owls hunt mice.', {
      provider: { endpoint: { preset: findPreset(provider), baseUrl: model.baseUrl, key: 'k' }, model: 'm' },
    });
    await model.close();
    return { ...answer, sent: model.requests[0]?.body };
  }

  test('OpenAI’s citations are unverified', async () => {
    const annotation = {
      type: 'url_citation',
      url: 'https://birds.example/?utm_source=openai',
      title: 'Birds',
      start_index: 15,
    };
    const output = [
      { type: 'web_search_call' },
      {
        type: 'message',
        content: [{ type: 'output_text', text: 'Owls eat mice. ([b](u))', annotations: [annotation] }],
      },
    ];
    const responses = (_, response) =>
      openStream(response).end(
        event({
          type: 'response.completed',
          response: { output, usage: { input_tokens: 900, output_tokens: 80 } },
        }),
      );
    expect(await through('openai', { responses })).toMatchObject({
      documents: [{ text: 'Owls eat mice.', url: 'https://birds.example/', unverified: true }],
      usage: { input: 900, output: 80 },
      sent: { store: false, tools: [{ type: 'web_search' }] },
    });
  });

  test('a quota error inside its stream is named', async () => {
    const responses = (_, response) =>
      openStream(response).end(event({ type: 'error', error: { code: 'insufficient_quota' } }));
    expect((await through('openai', { responses })).failure).toMatch(/out of credit/);
  });

  test('OpenRouter’s are verified only where it gives the text', async () => {
    const annotations = [
      { url_citation: { url: owls[0].url, title: 'A', content: 'Owls hunt.' } },
      { url_citation: { url: owls[1].url, title: 'B' } },
    ];
    const { documents, usage } = await through('openrouter', {
      all: (_, response) => void openStream(response).end(delta({ annotations }) + FINISH),
    });
    expect(documents.map(({ unverified }) => unverified)).toEqual([false, true]);
    expect(usage).toEqual({ input: 100, output: 20 });
  });

  test('another provider is not asked', async () => {
    expect(await through('groq', {})).toMatchObject({
      failure: expect.stringContaining('Only OpenAI and OpenRouter'),
      sent: undefined,
    });
  });
});
