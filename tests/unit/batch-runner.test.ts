import { expect, test, vi } from 'vitest';
import { startBatch, stopBatch, useBatch } from '@/components/stores/batch-store';
import { failure } from '@/lib/check/errors';
import { concurrencyFor, remaining, runBatch } from '@/lib/connect/batch';
import { CUSTOM, findPreset } from '@/lib/models/presets';
import { latch } from '../support/server';

/** Each item is the code with which it fails, or `ok`, `free` (it asks no model) or `stored`. */
async function run(codes, job = {}, control = {}) {
  const [asked, results] = [[], []];
  const gaveUp = await runBatch(
    [...codes.keys()],
    {
      keyOf: String,
      stored: (key) => (codes[key] === 'stored' ? 'ok' : undefined),
      async ask(at) {
        asked.push(at);
        return codes[at];
      },
      failureOf: (code) => (code === 'ok' ? null : code === 'free' ? undefined : failure(code)),
      onResult: (at, _, origin) => results.push(`${at} ${origin}`),
      ...job,
    },
    { concurrency: 1, abort: new AbortController().signal, ...control },
  );
  return { asked: asked.length, results, gaveUp: gaveUp?.code };
}
const times = (count, ...codes) => Array(count).fill(codes).flat();

test.each([
  [times(9, 'key-refused'), 2, 'key-refused'],
  [['ok', ...times(9, 'no-credit')], 3, 'no-credit'],
  [times(9, 'unreachable'), 2, 'unreachable'],
  [times(9, 'silent'), 5, 'silent'],
  [times(9, 'server-error', 'rate-limit'), 5, 'server-error'],
  [times(9, 'key-refused', 'free'), 3, 'key-refused'],
  [times(9, 'key-refused', 'stored'), 2, 'key-refused'],
  [times(9, 'key-refused', 'ok'), 18, undefined],
  [times(9, 'server-error', 'stored'), 9, undefined],
  [times(9, 'too-long-for-model'), 9, undefined],
])('batch %# asks as often as its failures allow', async (codes, asked, gaveUp) => {
  expect(await run(codes)).toMatchObject({ asked, gaveUp });
});

test('equal items share a result, and stored ones come even after it gave up', async () => {
  const codes = ['ok', 'no-credit', 'no-credit', 'ok', 'stored', 'ok'];
  expect((await run(codes, { keyOf: (at) => String(at % 5) })).results).toEqual([
    '0 asked',
    '5 copy',
    '1 asked',
    '2 asked',
    '4 resumed',
  ]);
});

test.each([
  ['stop', ['0 asked']],
  ['abort', []],
])('%s starts nothing more, and leaves %j', async (signal, results) => {
  const controller = new AbortController();
  const ask = vi.fn(async () => {
    controller.abort();
    return 'ok';
  });
  expect((await run(times(3, 'ok'), { ask }, { [signal]: controller.signal })).results).toEqual(results);
  expect(ask).toHaveBeenCalledOnce();
});

test('a result that cannot be stored ends the batch, and one under way is still offered', async () => {
  const [failed, offered] = [latch(), []];
  const job = {
    ask: async (at) => (at === 0 ? failed.then(() => 'ok') : 'ok'),
    onResult(at) {
      offered.push(at);
      failed.open();
      throw new Error('Full.');
    },
  };
  await expect(run(times(9, 'ok'), job, { concurrency: 2 })).rejects.toThrow('Full.');
  expect(offered).toEqual([1, 0]);
});

test('what failed is tried again last', () => {
  expect(remaining([0, 1, 2], (at) => [true, false][at])).toEqual([2, 0]);
});

test.each([
  [null, 1],
  [{ preset: findPreset('ollama'), baseUrl: 'http://studio.example:11434/v1' }, 1],
  [{ preset: CUSTOM, baseUrl: 'http://[::1]:8000/v1' }, 1],
  [{ preset: CUSTOM, baseUrl: 'https://models.example/v1' }, 4],
])('endpoint %# gets its number of checks at a time', (endpoint, concurrency) => {
  expect(concurrencyFor(endpoint)).toBe(concurrency);
});

test('a page runs one batch under its lock, and stops it in two steps', async ({ onTestFinished }) => {
  let isFree = true;
  vi.stubGlobal('navigator', { locks: { request: (_name, _options, work) => work(isFree) } });
  onTestFinished(() => vi.unstubAllGlobals());
  const [work, ended] = [vi.fn(() => ended), latch()];
  const start = () => startBatch({ name: 'sheet', busy: 'Busy.' }, { endpoint: null }, work);
  const first = start();
  await expect(start()).rejects.toThrow('Busy.');
  const [{ stop, abort, onProgress, concurrency }] = work.mock.calls[0];
  onProgress(1, 2);
  stopBatch();
  expect([concurrency, useBatch.getState().running.done, stop.aborted, abort.aborted]).toEqual([
    1,
    1,
    true,
    false,
  ]);
  stopBatch();
  expect(abort.aborted).toBe(true);
  ended.open();
  await first;
  isFree = false;
  await expect(start()).rejects.toThrow('Busy.');
  expect([work.mock.calls.length, useBatch.getState().running]).toEqual([1, null]);
});
