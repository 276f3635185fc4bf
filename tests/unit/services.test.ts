import { afterEach, describe, expect, test, vi } from 'vitest';
import { askSource } from '@/lib/check/search';
import { SOURCES } from '@/lib/evidence/catalog';
import { createSource } from '@/lib/evidence/sources';
import { ChatModel } from '@/lib/models/chat-model';
import { cleanBaseUrl, cleanUrl } from '@/lib/models/endpoint';
import { listModels } from '@/lib/models/model-list';
import { findPreset } from '@/lib/models/presets';
import { failureText } from '@/lib/wording/failures';
import { scriptedChecker } from '../support/library';
import { delta, event, openStream } from '../support/scripted-model';
import { json, latch } from '../support/server';

const tools = scriptedChecker();
const endpoint = (provider = 'custom') => ({
  preset: findPreset(provider),
  baseUrl: tools.model.baseUrl,
  key: 'own-key',
});
const complete = (other, { provider, model = 'm', prompt = 'Hello.', ...options } = {}) => {
  tools.model.script.other = other;
  return new ChatModel(endpoint(provider), model, options).complete({ prompt });
};
const refuse = (status, error) => (_, response) => json(response, error, status);
const bodies = () => tools.model.requests.map(({ body }) => body);
afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('OPENAI_CUSTOM_HEADERS reaches no other server, and replaces no key', async () => {
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'Authorization: Bearer other\nX-Secret: 1');
  await complete('Hi.', { provider: 'groq' });
  expect(tools.model.requests[0].headers).toMatchObject({ authorization: 'Bearer own-key' });
  expect(tools.model.requests[0].headers).not.toHaveProperty('x-secret');
});

test('only a private address with no scheme becomes http, and Foundry’s hosts get their path', () => {
  const schemes = ['8.8.8.8:8000', '[2606:4700::1]', '192.168.1.5:11434', '127.0.0.1', 'localhost:1'].map(
    (text) => cleanUrl(text).protocol,
  );
  expect(schemes).toEqual(['https:', 'https:', 'http:', 'http:', 'http:']);
  expect(cleanBaseUrl('https://desk.services.ai.azure.com/api/projects/a')).toBe(
    'https://desk.services.ai.azure.com/openai/v1',
  );
});

describe('streams and lists', () => {
  test('[DONE] with no finish reason ends a reply', async () => {
    expect(
      (
        await complete(
          (_, response) => void openStream(response).write(`${delta({ content: 'Hi.' })}data: [DONE]\n\n`),
        )
      ).text,
    ).toBe('Hi.');
  });

  test('a pause after <think> is given the time of a first word', async () => {
    const timeouts = { firstTextMs: 1_400, betweenTextMs: 1, totalMs: 20_000 };
    await expect(complete(['<think>', 'Hm', latch()], { timeouts })).rejects.toMatchObject({
      failure: { params: { seconds: 1 } },
    });
  });

  test('a list may be a bare array, or come in pages', async () => {
    const pages = {
      first: { data: [{ id: 'a' }], has_more: true, last_id: 'a' },
      a: { data: [{ id: 'b' }] },
    };
    vi.stubGlobal('fetch', async (url) =>
      Response.json(pages[new URL(url).searchParams.get('after_id') ?? 'first']),
    );
    expect(await listModels(endpoint('anthropic'))).toEqual(['a', 'b']);
    pages.first = [{ id: 'c' }];
    expect(await listModels(endpoint())).toEqual(['c']);
  });
});

test.each([
  [400, 'max_tokens is too large: 4096. This model supports at most 1500.'],
  [400, 'This model’s maximum context length is 2048 tokens.'],
  [422, 'Nope.'],
  [413, 'Request too large on tokens per minute (TPM). rate_limit_exceeded'],
])('a refused cap is lowered until it is accepted: %i %s', async (status, message) => {
  const onLearned = vi.fn();
  await complete(
    ({ body }, response) =>
      body.max_tokens <= 1500 ? 'Hi.' : json(response, { error: { message } }, status),
    { onLearned },
  );
  expect(bodies().map((body) => body.max_tokens)).toEqual([4096, 2048, 1024]);
  expect(onLearned).toHaveBeenCalledWith(['cap=4096', 'cap=2048']);
});

test.each([
  [2_051, 1, true],
  [4_096, 1, true],
  [3_002, 7_000, true],
  [2_047, 1_000, false],
])('Ollama’s count of %i for %i words is a cut: %s', async (prompt_tokens, words, cut) => {
  const reply = (_, response) =>
    json(response, { choices: [{ message: { content: 'Hi.' } }], usage: { prompt_tokens } });
  expect(
    await complete(reply, { provider: 'ollama', prompt: 'a '.repeat(words) }).then(
      () => false,
      ({ failure }) => failure.code === 'too-long-for-ollama',
    ),
  ).toBe(cut);
});

test('each provider is sent the effort and temperature that it takes', async () => {
  await complete('Hi.', { provider: 'ollama', model: 'gpt-oss:20b' });
  await complete(
    ({ body }, response) =>
      body.reasoning.effort === 'none'
        ? refuse(400, { error: { message: 'Reasoning is mandatory for this endpoint.' } })(null, response)
        : 'Hi.',
    { provider: 'openrouter' },
  );
  const gemini = ({ body }, response) =>
    body.reasoning_effort
      ? json(response, [{ error: { message: 'Thinking level is not supported for this model.' } }], 400)
      : json(response, {
          choices: [{ message: { content: 'Hi.' } }],
          usage: { prompt_tokens: 5, completion_tokens: 1, total_tokens: 90 },
        });
  expect((await complete(gemini, { provider: 'gemini', model: 'gemini-flash-latest' })).usage).toEqual({
    input: 5,
    output: 85,
  });
  expect(bodies().map((body) => [body.reasoning_effort ?? body.reasoning?.effort, body.temperature])).toEqual(
    [
      ['low', 0],
      ['none', 0],
      ['low', 0],
      ['low', undefined],
      [undefined, undefined],
    ],
  );
});

test.each([
  [
    429,
    [
      {
        error: {
          message: 'Quota.',
          details: [
            { violations: [{ quotaId: 'GenerateRequestsPerDayPerProjectPerModel' }] },
            { retryDelay: '9s' },
          ],
        },
      },
    ],
    /daily quota/,
  ],
  [429, [{ error: { message: 'Quota.', details: [{ retryDelay: '95.5s' }] } }], /Wait 96 seconds/],
  [429, [{ error: { message: 'Your prepayment credits are depleted.' } }], /out of credit/],
  [400, { error: { message: 'You have reached your specified API usage limits.' } }, /spending limit/],
  [
    404,
    { error: { message: 'No endpoints found matching your data policy' } },
    /privacy and provider settings/,
  ],
  [403, { error: { message: 'Key limit exceeded (total limit).' } }, /spending limit/],
  [400, { error: { message: 'Content Exists Risk' } }, /content filter/],
  [404, { error: { message: 'No endpoints found for a/b.' } }, /has no model/],
  [
    400,
    {
      error: {
        code: 'content_policy_violation',
        message: 'Your input image may contain content that is not allowed.',
      },
    },
    /content filter/,
  ],
])('%i %j is named, and not asked again', async (status, error, message) => {
  tools.model.script.other = refuse(status, error);
  const { failure } = await new ChatModel(endpoint(), 'm')
    .complete({ prompt: 'Hi.', image: 'data:image/png;base64,' })
    .catch((fault) => fault);
  expect([failureText(failure), bodies().length]).toEqual([expect.stringMatching(message), 1]);
});

describe('search services', () => {
  /** Answers in the place of the network, and gives each request with its time. */
  function web(answer) {
    const sent = [];
    vi.stubGlobal(
      'fetch',
      async (url, init) => sent.push({ url: new URL(url), time: Date.now(), ...init }) && answer(sent.length),
    );
    return sent;
  }
  async function ask(id, { provider = null, language = 'en', ...config } = {}) {
    const info = SOURCES.find((source) => source.id === id);
    const source = createSource(
      info,
      { url: info.url || 'https://search.example/?tokens=t', key: 'k', ...config },
      provider,
    );
    const { step } = await askSource(source, {
      text: 'owls',
      language,
      signal: new AbortController().signal,
    });
    return step.failure && failureText(step.failure);
  }
  async function inFakeTime(work) {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
    let done = false;
    const result = work().finally(() => {
      done = true;
    });
    while (!done) await vi.advanceTimersByTimeAsync(200);
    return result;
  }

  test.each([
    ['tavily', 432, {}, /plan’s searches/],
    ['brave', 402, {}, /pay-as-you-go/],
    ['tavily', 433, {}, /pay-as-you-go/],
    [
      'google-fact-check',
      403,
      { error: { details: [{ reason: 'SERVICE_DISABLED' }] } },
      /switched off for this key’s project/,
    ],
    ['searxng', 200, { results: [], unresponsive_engines: [['bing', 'timeout']] }, /bing: timeout/],
  ])('%s: %i', async (id, status, body, message) => {
    web(() => Response.json(body, { status }));
    expect(await ask(id, { url: 'https://other.example' })).toMatch(message);
  });

  test('Brave and SearXNG are told the language, and SearXNG keeps its tokens', async () => {
    const sent = web(() => Response.json({ results: [] }));
    await ask('brave', { language: 'ja', url: 'https://other.example' });
    await ask('searxng', { language: 'de' });
    expect(sent.map(({ url }) => Object.fromEntries(url.searchParams))).toMatchObject([
      { search_lang: 'jp' },
      { language: 'de', tokens: 't' },
    ]);
  });

  test.each([
    ['wikipedia', {}, 10, 60_000],
    ['brave', {}, 1, 1_000],
    ['wikipedia', { contact: 'desk@news.example' }, 12, 0],
    ['wikipedia', { url: 'https://mirror.example/w/api.php' }, 12, 0],
  ])('%s with %j sends %i and then waits, off the deadline', async (id, config, atOnce, waitMs) => {
    const sent = web(() => Response.json({}));
    expect(await inFakeTime(() => Promise.all(Array.from({ length: 12 }, () => ask(id, config))))).toEqual(
      Array(12).fill(null),
    );
    if (waitMs) expect(sent[atOnce].time - sent[0].time).toBeGreaterThanOrEqual(waitMs);
    else expect(sent.at(-1).time - sent[0].time).toBeLessThan(30_000);
    expect(sent[0].headers['User-Agent'] ?? '').toContain(config.contact ?? '');
  });

  test('a Retry-After longer than the deadline is waited for', async () => {
    const sent = web((count) =>
      Response.json({}, count === 1 ? { status: 429, headers: { 'retry-after': '30' } } : {}),
    );
    expect(await inFakeTime(() => ask('wikipedia', { url: 'https://mirror.example/w/api.php' }))).toBeNull();
    expect(sent[1].time - sent[0].time).toBeGreaterThanOrEqual(30_000);
  });

  test.each([
    ['openrouter', delta({}, 'length'), /output limit/],
    [
      'openrouter',
      event({ choices: [{ finish_reason: 'error', error: { code: 402, message: 'No.' } }] }),
      /out of credit/,
    ],
    [
      'openai',
      event({
        type: 'response.incomplete',
        response: { incomplete_details: { reason: 'max_output_tokens' } },
      }),
      /output limit/,
    ],
  ])('%s’s own search has a cap, and a bad end is no “no results”', async (id, stream, message) => {
    const sent = web(() => new Response(stream));
    expect(await ask('provider', { provider: { endpoint: endpoint(id), model: 'm' } })).toMatch(message);
    expect(sent[0].body).toMatch(/"max_(?:output_)?tokens":4096/);
  });
});
