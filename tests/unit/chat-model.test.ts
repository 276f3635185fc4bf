import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createChecker } from '@/cli/library';
import { ChatModel } from '@/lib/models/chat-model';
import { listModels } from '@/lib/models/model-list';
import { findPreset } from '@/lib/models/presets';
import { Watchdog } from '@/lib/models/watchdog';
import { messageOf } from '@/lib/wording/failures';
import { delta, event, FINISH, openStream, startModel, USAGE } from '../support/scripted-model';
import { closedOrigin, json, latch } from '../support/server';

const KEY = 'sk-secret-0123456789abcdefgh';
let server = null;
beforeEach(async () => {
  server = await startModel();
});
afterEach(() => {
  vi.unstubAllGlobals();
  return server.close();
});

const endpoint = (provider = 'custom') => ({
  preset: findPreset(provider),
  baseUrl: server.baseUrl,
  key: KEY,
});
const modelFor = (provider, options) => new ChatModel(endpoint(provider), 'some-model', options);
const check = async (claim) =>
  (await createChecker({ baseUrl: server.baseUrl, model: 'some-model', apiKey: KEY })).check(claim);
const complete = (handle, options) => {
  server.script.all = (_, response) => void handle(response);
  return modelFor('custom', options).complete({ prompt: 'Hello' });
};
const events =
  (...texts) =>
  (response) =>
    openStream(response).end(texts.join(''));
const refusal = (status, body, headers) => (response) =>
  json(response, body, status, { 'retry-after': '0', ...headers });
const html = (status) => (response) =>
  response.writeHead(status, { 'content-type': 'text/html', 'retry-after': '0' }).end('<html>Sign in');

describe('reply shapes', () => {
  const completion = (message) => ({ choices: [{ message, finish_reason: 'stop' }] });
  const thinking = [{ type: 'thinking', thinking: [{ type: 'text', text: 'Hm' }] }];
  test.each([
    ['a stream that ends in usage', events(delta({ content: 'Y' }), delta({ content: 'es' }), FINISH)],
    ['a first chunk with no choices', events(event({ choices: [] }), delta({ content: 'Yes' }, 'stop'))],
    [
      'comments and a reasoning field',
      events(': BUSY\n\n', delta({ reasoning: 'Hm' }), delta({ content: 'Yes' }), FINISH),
    ],
    [
      'reasoning_content with null content',
      events(delta({ content: null, reasoning_content: 'Hm' }), delta({ content: 'Yes' }), FINISH),
    ],
    [
      'content as a list of parts',
      events(delta({ content: thinking }), delta({ content: [{ type: 'text', text: 'Yes' }] }), FINISH),
    ],
    [
      'JSON in reply to a streaming request',
      (response) => json(response, completion({ content: 'Yes', reasoning: 'Hm' })),
    ],
    ['a stream under the wrong content type', (response) => response.end(delta({ content: 'Yes' }) + FINISH)],
    [
      'a finished stream that stays open',
      (response) => openStream(response).write(delta({ content: 'Yes' }, 'stop') + USAGE),
    ],
  ])('%s', async (_, handle) => {
    expect(await complete(handle)).toMatchObject({ text: 'Yes', refused: false });
  });

  test('a refusal is a finished reply with no answer', async () => {
    server.script.gate = (_, response) => void events(delta({ refusal: '1' }), FINISH)(response);
    const result = await check('Owls are deaf.');
    expect(result).toMatchObject({ abstainReason: 'no-answer', usage: { input: 300, output: 60 } });
  });
});

describe('faults', () => {
  const started = delta({ content: 'Sound. | 8' });
  test.each([
    ['auth', 1, /API key/, refusal(401, { error: { code: 'invalid_api_key', message: `Bad ${KEY}` } })],
    ['auth', 1, /API key/, refusal(400, [{ error: { code: 400, message: 'Please pass a valid API key' } }])],
    [
      'auth',
      1,
      /forbids calls from a browser/,
      refusal(401, { error: { message: 'CORS is not allowed for this Organization' } }),
    ],
    [
      'no-credit',
      1,
      /billing/,
      refusal(429, { error: { type: 'insufficient_quota', code: 'credit_balance_exhausted' } }),
    ],
    ['no-credit', 1, /billing/, refusal(402, { error: { message: 'Pay' } })],
    ['no-credit', 1, /billing/, refusal(400, { error: { message: 'Your credit balance is too low' } })],
    ['no-credit', 1, /billing/, events(event({ type: 'error', error: { code: 'insufficient_quota' } }))],
    ['rate-limit', 4, /Wait/, refusal(429, { error: { code: 'rate_limit_exceeded' } })],
    ['rate-limit', 1, /3,600 seconds/, refusal(429, {}, { 'retry-after': '3600' })],
    ['server', 3, /\(529\)/, refusal(529, { error: { message: `Overloaded, timed out for ${KEY}` } })],
    ['server', 3, /\(502\)\. Check again in a moment\.$/, html(502)],
    [
      'server',
      1,
      /Upstream died/,
      events(started, event({ error: { code: 502, message: 'Upstream died' } })),
    ],
    ['server', 1, /error during the reply/, events(started, delta({}, 'error'))],
    ['network', 2, /refused, reset/, (response) => response.destroy()],
    ['bad-response', 1, /a web page/, html(200)],
    [
      'bad-response',
      1,
      /another API/,
      events(event({ type: 'message_start' }), event({ type: 'message_stop' })),
    ],
    ['bad-response', 1, /base URL/, html(404)],
    ['bad-response', 1, /redirect/, (response) => response.writeHead(307, { location: '/elsewhere' }).end()],
    ['origin-refused', 1, /OLLAMA_ORIGINS=chrome-extension/, (response) => response.writeHead(403).end()],
    ['model-not-found', 1, /current list/, refusal(404, { error: { message: "model 'x' not found" } })],
    ['context-length', 6, /context window/, refusal(400, { error: { type: 'exceed_context_size_error' } })],
    ['content-filter', 1, /content filter/, refusal(400, { error: { code: 'content_filter' } })],
    ['content-filter', 1, /content filter/, events(started, delta({}, 'content_filter'))],
    ['output-limit', 1, /cut off/, events(started, delta({}, 'length'))],
    ['output-limit', 1, /still reasoning/, events(delta({ reasoning: 'Hm' }, 'length'))],
    ['cut-off', 1, /cut off/, events(started)],
    ['cut-off', 1, /cut off/, events(started, 'data: {"choices":[{"del')],
    ['cut-off', 1, /cut off/, (response) => openStream(response).write(started, () => response.socket.end())],
    ['too-large', 1, /2 MB/, events(delta({ content: 'x'.repeat(2 ** 19) }).repeat(5))],
    ['too-large', 1, /2 MB/, events('data: ', 'x'.repeat(2 ** 22))],
    ['too-large', 1, /2 MB/, refusal(500, 'x'.repeat(2 ** 22))],
  ])('%s after %i request(s), %s (%#)', async (kind, requests, message, handle) => {
    server.script.explain = (_, response) => void handle(response);
    const { error } = await check('Owls can hear.');
    expect(error).toEqual({ kind, message: expect.stringMatching(message) });
    expect(error.message).not.toContain(KEY.slice(-8));
    expect(server.prompts('explain')).toHaveLength(requests);
  });

  test('a reply that is cut off at its limit is still counted', async () => {
    const gate = latch();
    server.script.gate = [gate];
    server.script.explain = (_, response) => void events(started, delta({}, 'length'), USAGE)(response);
    expect((await check('Owls can hear.')).usage).toEqual({ input: 100, output: 20 });
    gate.open();
  });

  test.each([
    ['before its first word', { firstTextMs: 50 }, /sent nothing/, ': BUSY\n\n'],
    ['between words', { betweenTextMs: 50 }, /sent nothing/, started],
    ['by never ending', { totalMs: 50 }, /still writing/, started],
  ])('a stream that stalls %s', async (_, timeouts, message, opening) => {
    const options = { timeouts: { firstTextMs: 1e6, betweenTextMs: 1e6, totalMs: 1e6, ...timeouts } };
    expect(
      await complete((response) => openStream(response).write(opening), options).catch(messageOf),
    ).toMatch(message);
    await vi.waitFor(() => expect(server.open).toBe(0), 10_000);
  });

  test('a request that waits its turn behind a moving one is not stalled', () => {
    vi.useFakeTimers();
    const watchdog = new Watchdog({ firstTextMs: 100, betweenTextMs: 100, totalMs: 1000 });
    vi.advanceTimersByTime(90);
    watchdog.heardOther();
    vi.advanceTimersByTime(90);
    const afterWaiting = watchdog.failure;
    vi.advanceTimersByTime(20);
    vi.useRealTimers();
    expect([afterWaiting, watchdog.failure.kind]).toEqual([null, 'stalled']);
  });

  test('a refused connection names the remedy', async () => {
    const model = new ChatModel({ ...endpoint(), baseUrl: await closedOrigin() }, 'm');
    expect(await model.complete({ prompt: 'Hello' }).catch(messageOf)).toMatch(/server is running/);
  });

  test('Retry-After is waited for', async () => {
    const times = [];
    const reply = await complete((response) =>
      times.push(performance.now()) === 1
        ? refusal(429, {}, { 'retry-after': '1' })(response)
        : events(delta({ content: 'Yes' }), FINISH)(response),
    );
    expect(reply.text).toBe('Yes');
    expect(times[1] - times[0]).toBeGreaterThan(990);
  });
});

describe('parameters', () => {
  test.each([
    [
      'custom',
      'max_tokens',
      400,
      { error: { message: "'max_tokens' is not supported. Use 'max_completion_tokens'." } },
      { max_completion_tokens: 4096 },
    ],
    ['custom', 'temperature', 400, { error: { message: 'Unsupported value.', param: 'temperature' } }, {}],
    ['custom', 'stream_options', 400, [{ error: { message: 'Unknown name "stream_options"' } }], {}],
    [
      'openai',
      'store',
      422,
      { message: { detail: [{ type: 'extra_forbidden', loc: ['body', 'store'] }] } },
      {},
    ],
    [
      'openai',
      'max_completion_tokens',
      422,
      { detail: [{ loc: ['body', 'max_completion_tokens'] }] },
      { max_tokens: 4096 },
    ],
    ['ollama', 'reasoning_effort', 400, { error: { message: '"m" does not support thinking' } }, {}],
    [
      'openrouter',
      'temperature',
      400,
      { error: { message: 'Provider error', metadata: { raw: 'No `temperature`' } } },
      {},
    ],
  ])(
    '%s: a rejected %s is replaced or dropped, and remembered',
    async (provider, field, status, body, replacement) => {
      server.script.all = (request, response) =>
        field in request.body ? json(response, body, status) : undefined;
      const onLearned = vi.fn();
      const model = modelFor(provider, { onLearned });
      await model.complete({ prompt: 'Hello' });
      await model.complete({ prompt: 'Hello' });
      await modelFor(provider, { rejected: onLearned.mock.lastCall[0] }).complete({ prompt: 'Hello' });
      const { [field]: _, ...kept } = server.requests[0].body;
      expect(server.requests.slice(1).map(({ body }) => body)).toEqual(
        Array(3).fill({ ...kept, ...replacement }),
      );
    },
  );

  test('a model that must reason gets the lowest effort that it takes', async () => {
    server.script.all = ({ body }, response) =>
      body.reasoning_effort === 'none'
        ? json(response, { error: { param: 'reasoning_effort' } }, 400)
        : undefined;
    await modelFor('openai').complete({ prompt: 'Hello' });
    expect(server.requests.map(({ body }) => body.reasoning_effort)).toEqual(['none', 'low']);
  });

  test.each([
    ['openai', { temperature: 0, store: false, max_completion_tokens: 4096 }, ['max_tokens']],
    ['anthropic', { max_tokens: 4096 }, ['temperature']],
    ['gemini', { reasoning_effort: 'low' }, ['store']],
    ['mistral', { max_tokens: 4096 }, ['store', 'max_completion_tokens']],
    ['deepseek', { thinking: { type: 'disabled' } }, ['store']],
    ['ollama', { max_tokens: 4096, reasoning_effort: 'none' }, ['max_completion_tokens']],
  ])('%s is sent what it accepts', async (provider, sent, absent) => {
    await modelFor(provider).complete({ prompt: 'Hello' });
    const [{ body, headers }] = server.requests;
    expect(body).toMatchObject(sent);
    expect(absent.filter((name) => name in body)).toEqual([]);
    expect(Object.keys(headers).join()).not.toContain('stainless');
    expect(headers['anthropic-dangerous-direct-browser-access']).toBe(
      provider === 'anthropic' ? 'true' : undefined,
    );
  });
});

describe('what Ollama does in silence is an error', () => {
  test('dropping a picture', async () => {
    const ask = () => modelFor('ollama').complete({ prompt: 'Hello', image: 'data:,' });
    server.capabilities = ['completion'];
    await expect(ask()).rejects.toMatchObject({ kind: 'no-images' });
    server.capabilities = ['completion', 'vision'];
    await ask();
    expect(server.requests).toHaveLength(1);
  });

  test('cutting the prompt to its context size', async () => {
    server.script.all = (_, response) =>
      void events(delta({ content: '1' }, 'stop'), event({ usage: { prompt_tokens: 4096 } }))(response);
    expect(await modelFor('ollama').complete({ prompt: 'Hello' }).catch(messageOf)).toMatch(
      /OLLAMA_CONTEXT_LENGTH/,
    );
  });
});

test('the model list leaves out retired models and those that cannot chat', async () => {
  server.models = ['models/b', 'a', 'text-embedding-3', { id: 'old', shutdown_date: '2020-01-01' }];
  expect(await listModels(endpoint())).toEqual(['a', 'b']);
});

test('any chunking of the stream gives the same result, and any cut gives an error', async () => {
  const reply = '<think>| 1</think>Über 8 % — 这是真的. | 85';
  const split = (whole, cuts) =>
    [0, ...cuts.map((cut) => cut % whole.length).sort((a, b) => a - b)].map((from, at, all) =>
      whole.slice(from, all[at + 1]),
    );
  const cuts = fc.array(fc.nat(), { maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(cuts, cuts, fc.option(fc.nat(), { freq: 2 }), async (textCuts, byteCuts, lostFrom) => {
      const content = new TextEncoder().encode(
        split(reply, textCuts)
          .map((content) => delta({ content }))
          .join(''),
      );
      const bytes =
        lostFrom === null
          ? Buffer.concat([content, Buffer.from(FINISH)])
          : content.slice(0, 1 + (lostFrom % content.length));
      vi.stubGlobal('fetch', async (_, { body }) => {
        const pieces = body.includes('0.5')
          ? [Buffer.from(delta({ content: '1' }) + FINISH)]
          : split(bytes, byteCuts);
        return new Response(ReadableStream.from(pieces), {
          headers: { 'content-type': 'text/event-stream' },
        });
      });
      expect(await check('Owls can hear.')).toMatchObject(
        lostFrom === null
          ? { outcome: 'true', score: 85, explanation: 'Über 8 % — 这是真的.' }
          : { outcome: 'error', score: null },
      );
    }),
  );
});
