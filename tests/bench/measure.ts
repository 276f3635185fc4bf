import { setTimeout as wait } from 'node:timers/promises';
import { delta, FINISH, openStream } from '../support/scripted-model';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function medianOf(times, measure) {
  const values = [];
  for (let round = 0; round < times; round++) values.push(await measure(round));
  return median(values);
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Prints a figure beside its target. A miss is reported, and fails nothing. */
export function report(measure, value, { atMost = Infinity, atLeast = -Infinity, unit = '' } = {}) {
  const target = Number.isFinite(atMost) ? `≤ ${atMost}` : Number.isFinite(atLeast) ? `≥ ${atLeast}` : '';
  const outcome = target && `target ${target}: ${value <= atMost && value >= atLeast ? 'met' : 'MISSED'}`;
  console.log(`${measure.padEnd(58)} ${`${Number(value.toPrecision(4))} ${unit}`.padEnd(12)} ${outcome}`);
}

/** Waits 300 ms, then sends a token every 20 ms, by the clock so that delays do not add up. */
function paced(tokens) {
  return async (_, response) => {
    const start = performance.now();
    for (const [at, content] of tokens.entries()) {
      await wait(start + 300 + at * 20 - performance.now());
      if (response.destroyed) return;
      if (at === 0) openStream(response);
      response.write(delta({ content }));
    }
    response.end(FINISH);
  };
}

export const PACED_SCRIPT = { gate: paced(['0']), explain: paced([...Array(248).fill('word '), '|', ' 8']) };
