import { randomLcg, randomNormal } from 'd3-random';
import { afterAll, describe, expect, test } from 'vitest';
import { trainBaseline } from '@/lib/research/embeddings/baselines';
import { fitFuzzyClusters } from '@/lib/research/embeddings/fuzzy-c-means';
import { distanceGap } from '@/lib/research/metrics/distance-gap';
import { caveat, readJsonLines, scratchFile, toJsonLines } from '../support/cli';
import { startHub } from '../support/hub';
import { startModel } from '../support/scripted-model';

const noise = randomNormal.source(randomLcg(0.25))(0, 0.3);
const near = (x) => Float32Array.of(x + noise(), noise());

test.each(['embedding-binary', 'embedding-six-way', 'fuzzy-c-means'])(
  '%s learns two clouds, and is unsure between them',
  (name) => {
    const rows = Array.from({ length: 800 }, (_, id) => ({
      id: String(id),
      label: id % 2 ? 'mostly-true' : 'barely-true',
      vector: near(id % 2 ? 0.4 : -0.4),
    }));
    const scoreOf = trainBaseline(name, rows);
    expect(scoreOf(Float32Array.of(0.7, 0))).toBeGreaterThan(85);
    expect(scoreOf(Float32Array.of(-0.7, 0))).toBeLessThan(15);
    expect(() => trainBaseline(name, rows.slice(0, 10))).toThrow('at least 40');
  },
);

test('fuzzy memberships add up to 1, and tell two clouds apart', () => {
  const membershipsOf = fitFuzzyClusters(
    Array.from({ length: 100 }, (_, at) => near(at % 2 ? 2 : -2)),
    2,
  );
  const [left, right] = [-2, 2].map((x) => membershipsOf(Float32Array.of(x, 0)));
  expect(left[0] + left[1]).toBeCloseTo(1);
  expect(Math.abs(left[0] - right[0])).toBeGreaterThan(0.99);
});

test('the permutation test agrees with counting every split', () => {
  // Of the 20 ways to split six values in three and three, two are this uneven.
  expect(distanceGap([1, 2, 3], [4, 5, 6])).toEqual({
    onlyThis: 2,
    onlyOther: 5,
    p: expect.closeTo(0.1, 1.8),
  });
  expect(distanceGap([1, 3], [3, 1]).p).toBe(1);
  expect(distanceGap([1], [2, 3])).toBeNull();
});

describe('on the command line, with a toy embedding in the real runtime', async () => {
  const [hub, model] = [await startHub(), await startModel({ other: '70' })];
  afterAll(() => Promise.all([hub.close(), model.close()]));
  const options = {
    program: `${hub.adopt('.output/cli')}/caveat.js`,
    env: { XDG_CACHE_HOME: scratchFile('cache') },
  };
  const rowsOf = (length, filler) =>
    Array.from({ length }, (_, id) => ({
      id,
      statement: `${id % 2 ? 'Confirmed' : 'Denied'}${filler(id)}`,
      label: id % 2 ? 'half-true' : 'pants-fire',
    }));
  const train = scratchFile('train.jsonl', toJsonLines(rowsOf(64, () => '')));
  const rows = rowsOf(10, (id) => ' word'.repeat(id));
  const dataset = scratchFile('test.jsonl', toJsonLines(rows));
  async function evaluate(method, ...flags) {
    const out = scratchFile('run.jsonl');
    return {
      out,
      ...(await caveat(['eval', dataset, '--method', method, '--out', out, '--json', ...flags], options)),
    };
  }

  test('a baseline needs no provider, and its errors can be set against distance', async () => {
    expect(await evaluate('embedding-binary')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--train'),
    });
    const run = await evaluate('embedding-binary', '--train', train);
    expect(run.lines()).toMatchObject([{ total: 10, accuracy: 1, usage: null }]);

    const rightOn = (which) =>
      scratchFile(
        'run.jsonl',
        toJsonLines(rows.map((row) => ({ ...row, prediction: which(row.id) === (row.id % 2 === 1) }))),
      );
    const report = await caveat(
      ['report', rightOn((id) => id < 5), '--compare', rightOn((id) => id >= 5), '--train', train, '--json'],
      options,
    );
    const { onlyThis, onlyOther, p } = report.lines()[0].comparison.distance;
    expect(onlyThis).toBeLessThan(onlyOther);
    expect(p).toBeLessThan(0.02);
    expect(readJsonLines(run.out)).toHaveLength(10);
  });

  test('the in-context prompts show the nearest example, version 3 only to the closest tenth', async () => {
    const promptsOf = async (method) => {
      model.requests.length = 0;
      await evaluate(
        method,
        '--train',
        train,
        '--base-url',
        model.baseUrl,
        '--model',
        'any',
        '--concurrency',
        '1',
      );
      return model.prompts('other');
    };
    expect((await promptsOf('in-context-1'))[1]).toMatch(/"Confirmed word".*"Confirmed", was rated 60/s);
    expect((await promptsOf('in-context-2'))[2]).toMatch(/"Denied", was rated 0.*"Denied word word"/);
    expect((await promptsOf('in-context-3')).map((prompt) => prompt.includes('was rated'))).toEqual(
      rows.map(({ id }) => id === 0),
    );
  });
});

test.each([
  [
    'label,prediction\ntrue,1\nfalse,Pants on Fire\nfalse,TRUE\ntrue,',
    { total: 4, answered: 3, accuracy: 2 / 3, threshold: null },
  ],
  ['label;probability\ntrue;0,9\nfalse;0,2\nfalse;0,5', { answered: 3, accuracy: 2 / 3, threshold: 50 }],
])('report takes plain predictions: %j', async (table, expected) => {
  expect((await caveat(['report', scratchFile('roberta.csv', table), '--json'])).lines()).toMatchObject([
    expected,
  ]);
});

test.each(['label,prediction\ntrue,0.7', 'label,probability\ntrue,70'])(
  'report refuses %j, naming the line',
  async (table) => {
    expect(await caveat(['report', scratchFile('roberta.csv', table)])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Line 2'),
    });
  },
);
