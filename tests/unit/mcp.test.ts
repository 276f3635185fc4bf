import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { linesWithin } from '@/cli/commands/mcp-input';
import { caveat, scratchFile } from '../support/cli';
import { startHub } from '../support/hub';
import { connectMcp } from '../support/mcp';
import { startModel } from '../support/scripted-model';
import { closedOrigin, json, serve } from '../support/server';

const CLAIM = 'The Orla Bridge opened in 1931.';
const EVIDENCE = 'Records confirmed that the Orla Bridge opened in 1931.';

async function closing(starting) {
  const started = await starting;
  onTestFinished(() => started.close());
  return started;
}
const connect = (flags, program = '.output/cli/caveat.js', env = {}) =>
  closing(connectMcp(program, flags, env));
const check = (client, evidence, options) =>
  client.callTool({ name: 'check_claim', arguments: { claim: CLAIM, evidence } }, options);
async function withModel() {
  const model = await closing(startModel({ gate: '1', explain: 'It holds [1 supports]. | 90' }));
  return connect(['--base-url', model.baseUrl, '--model', 'm']);
}

test('a message past the limit is refused by name, and the next is served', async () => {
  const client = await withModel();
  await expect(check(client, 'x'.repeat(11_000_000))).rejects.toThrow('larger than 10 MB');
  expect((await check(client, EVIDENCE)).structuredContent.outcome).toBe('true');
});

test('a long message’s id is found wherever it stands, however the message is cut', async () => {
  const id = fc.oneof(fc.integer(), fc.string({ unit: 'binary' }));
  await fc.assert(
    fc.asyncProperty(
      id,
      fc.jsonValue(),
      fc.boolean(),
      fc.integer({ min: 1, max: 99 }),
      async (id, value, isFirst, size) => {
        const params = { id: 'inner', value, text: '\\"}]'.repeat(9) };
        const bytes = Buffer.from(`{}\n${JSON.stringify(isFirst ? { id, params } : { params, id })}\n[]\n`);
        const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
          bytes.subarray(at * size, (at + 1) * size),
        );
        const seen = [];
        for await (const line of linesWithin(20, chunks, (found) => seen.push(found)))
          seen.push(String(line));
        expect(seen).toEqual(['{}\n', id, '[]\n']);
      },
    ),
    { seed: 1 },
  );
});

test('no tool’s schema has a union, and evidence is taken in every form', async () => {
  const client = await withModel();
  const schemas = (await client.listTools()).tools.map(({ inputSchema }) => inputSchema);
  expect(JSON.stringify(schemas)).not.toMatch(/anyOf|oneOf|"type":\[/);
  expect(schemas[0]).toMatchObject({
    required: ['claim'],
    properties: { evidence: { type: 'array', items: { type: 'object', required: ['text'] } } },
  });
  for (const evidence of [EVIDENCE, [EVIDENCE], [{ text: EVIDENCE, title: 'Records' }, 'It is wide.']])
    expect((await check(client, evidence)).structuredContent.sources).toMatchObject([{ quote: EVIDENCE }]);
  expect(await check(client, 7)).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('must be text') }],
  });
});

test('it starts while the model’s server is down, and works once that is up', async () => {
  const origin = await closedOrigin();
  const client = await connect(['--base-url', `${origin}/v1`]);
  expect(await check(client)).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining(new URL(origin).host) }],
  });
  await closing(
    serve(
      ({ url }, response) =>
        url.pathname.endsWith('/models')
          ? json(response, { data: [{ id: 'only' }] })
          : json(response, {}, 401),
      Number(new URL(origin).port),
    ),
  );
  expect((await check(client)).structuredContent.model).toBe('only');
});

test('wrong usage still ends it at once, and so does the end of its input', async () => {
  expect(await caveat(['mcp', '--provider', 'nobody'])).toMatchObject({ code: 2, stdout: '' });
  expect(await caveat(['mcp', '--provider', 'ollama'])).toMatchObject({ code: 0, stdout: '' });
});

test('a failed download is tried again by the next call, which reports its progress', async () => {
  const hub = await closing(startHub());
  const client = await connect(['--provider', 'on-device'], `${hub.adopt('.output/cli')}/caveat.js`, {
    XDG_CACHE_HOME: scratchFile('cache'),
  });
  hub.send = (_name, _bytes, response) => response.destroy();
  expect((await check(client, EVIDENCE)).isError).toBe(true);

  hub.send = null;
  const steps = [];
  const { structuredContent } = await check(client, EVIDENCE, { onprogress: (step) => steps.push(step) });
  expect(structuredContent.outcome).toBe('true');
  const messages = steps.map(({ message }) => message).join();
  for (const model of new Set(hub.requests.map(({ model }) => model)))
    expect(messages).toContain(`Downloading ${model}: 1 of 1 MB`);
  const figures = steps.map(({ progress }) => progress);
  expect(figures).toEqual([...new Set(figures)].sort((a, b) => a - b));
  expect(figures.at(-1)).toBeLessThan(1);
});
