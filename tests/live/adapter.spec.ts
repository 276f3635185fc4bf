import { WORKER } from '@/lib/on-device/channel';
import { ENTAILMENT_MODEL } from '@/lib/on-device/model-files';
import { EXTENSION } from '../support/browser';
import { readJsonLines } from '../support/cli';
import { expect, install, test } from '../support/fixtures';
import { relayHub } from './real-hub';

// PyTorch's scores with the shipped adapter. docs/verifier.md has the command that writes them.
const ROWS = readJsonLines('tests/live/adapter-scores.jsonl');
// The browser rounds each merged weight to 16 bits, and PyTorch does not.
const TOLERANCE = 0.01;

/** Runs in a page of the extension, and speaks Comlink's messages to the worker. */
async function readInWorker({ name, model, rows }) {
  const channel = new BroadcastChannel(name);
  const call = (method, ...values) =>
    new Promise((answer) => {
      const id = crypto.randomUUID();
      channel.addEventListener('message', ({ data }) => data.id === id && answer(data.value));
      const argumentList = values.map((value) => ({ type: 'RAW', value }));
      channel.postMessage({ id, type: 'APPLY', path: [method], argumentList });
    });
  new Worker('/on-device-worker.js');
  while (!(await Promise.race([call('ping'), new Promise((later) => setTimeout(later, 500))])));
  return Promise.all(rows.map(({ text, claim }) => call('read', model, text, claim)));
}

test('with the adapter, the browser’s scores match PyTorch’s', async () => {
  const caveat = await install({ extension: (await relayHub()).adopt(EXTENSION) });
  const welcome = await caveat.welcome();
  await welcome.getByRole('button', { name: /^No key/ }).click();
  await expect(welcome.getByRole('progressbar')).toBeVisible();
  await expect(welcome.getByRole('progressbar')).toBeHidden();

  const readings = await welcome.evaluate(readInWorker, {
    name: WORKER,
    model: ENTAILMENT_MODEL,
    rows: ROWS,
  });
  const gaps = ROWS.flatMap((row, at) =>
    ['supports', 'contradicts'].map((score) => Math.abs(readings[at][score] - row[score])),
  );
  console.log(`The largest difference over ${ROWS.length} readings: ${Math.max(...gaps).toFixed(4)}`);
  expect(Math.max(...gaps), JSON.stringify(readings)).toBeLessThan(TOLERANCE);
  // The first two are the pairs by which lib/on-device/gpu.ts tells a faulty driver.
  expect(Math.min(readings[0].supports, readings[1].contradicts)).toBeGreaterThan(0.9);
  await caveat.close();
});
