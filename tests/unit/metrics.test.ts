import { expect, test } from 'vitest';
import { toRow } from '@/lib/documents/tables/json-rows';
import { fitPlatt, reliability, tuneThreshold } from '@/lib/research/metrics/calibration';
import { measure, shareInterval } from '@/lib/research/metrics/classification';
import { beatsBaseline, buildReport } from '@/lib/research/report/report';
import { withoutVerdict } from '@/lib/research/runs/methods';
import { RunReader } from '@/lib/research/runs/run-reader';

const times = (count, value) => Array(count).fill(value);
const scored = (score, trues, falses) => [
  ...times(trues, { score, truth: true }),
  ...times(falses, { score, truth: false }),
];

/** Rows are [label, reply, other fields]. */
function run(method, rows) {
  const reader = new RunReader({ method: method });
  for (const [id, [label, reply, rest]] of rows.entries())
    reader.add(toRow({ id, statement: `S${id}`, label, reply, ...rest }, id + 1));
  return reader.finish();
}

test('accuracy, F1 and the baseline', () => {
  const measured = measure(
    [...times(60, [0, 0]), ...times(20, [0, 1]), ...times(5, [1, 0]), ...times(15, [1, 1])],
    2,
  );
  expect(measured.accuracy).toBe(0.75);
  expect(measured.macroF1).toBeCloseTo((120 / 145 + 30 / 55) / 2, 9);
  expect(measured.weightedF1).toBeCloseTo(0.8 * (120 / 145) + 0.2 * (30 / 55), 9);
  expect(measured.baseline).toMatchObject({ accuracy: 0.8, macroF1: expect.closeTo(4 / 9, 9) });
  // 0.75 ± 1.96 √(0.75 × 0.25 / 100)
  expect(measured.intervals.accuracy).toEqual([expect.closeTo(0.665, 1.5), expect.closeTo(0.835, 1.5)]);
  expect(shareInterval(1, 10)).toEqual([expect.closeTo(0.7225, 3), expect.closeTo(1)]);
  for (let count = 1; count < 200; count++) {
    expect(shareInterval(0, count)[0]).toBeGreaterThanOrEqual(0);
    expect(shareInterval(1, count)[1]).toBeLessThanOrEqual(1);
  }
});

test('the lowest of the best thresholds is chosen', () => {
  expect(tuneThreshold([...scored(70, 1, 9), ...scored(80, 9, 1)])).toBe(71);
});

test('a Platt fit through two points meets both, and a balanced one drops the prior', () => {
  const rows = [...scored(0, 10, 90), ...scored(100, 10, 10)];
  expect(fitPlatt(rows)).toEqual({
    slope: expect.closeTo(Math.log(9), 6),
    intercept: expect.closeTo(-Math.log(9), 6),
  });
  expect(fitPlatt(scored(20, 0, 5))).toBeNull();
});

test('ECE keeps tied scores in one bin', () => {
  const { ece, weightedEce, bins } = reliability(
    [...scored(10, 20, 60), ...scored(90, 11, 9)],
    (score) => score / 100,
  );
  expect([bins.length, ece, weightedEce]).toEqual([2, expect.closeTo(0.25), expect.closeTo(0.19)]);
});

test('refusals, abstentions and failures are kept apart', () => {
  const rows = [
    ['true', '1', { possibility: 'p' }],
    ['false', '0.5', { possibility: 'i' }],
    ['false', 'I cannot say.', { possibility: 'i' }],
    ['false', null, { error: { kind: 'server' } }],
  ];
  expect(buildReport(run('uncertainty-enabled', rows))).toMatchObject({
    total: 4,
    answered: 1,
    abstained: 1,
    refused: 1,
    failed: 1,
    coverage: 1 / 4,
    threshold: null,
    byPossibility: { impossible: { total: 2, abstained: 1 } },
  });
  expect(buildReport(run('binary', rows))).toMatchObject({ abstained: 0, refused: 2 });
});

test('refusals can be answered at random from a seed', () => {
  const refusals = run('score', times(400, ['true', 'No idea.']));
  const [first, again, other] = [1, 1, 2].map((refusalSeed) => buildReport(refusals, { refusalSeed }));
  expect(first).toMatchObject({ answered: 400, guessed: 400, accuracy: expect.closeTo(0.5, 0.8) });
  expect([again.accuracy === first.accuracy, other.accuracy === first.accuracy]).toEqual([true, false]);
  expect(buildReport(refusals)).toMatchObject({ answered: 0, accuracy: null });
});

test('scores are split evenly into classes, and 49–51 can be left out', () => {
  const report = buildReport(
    run('score', [
      ['pants-fire', '20'],
      ['Mostly False', '49'],
      ['half-true', '50'],
      ['true', '100'],
    ]),
  );
  expect(report).toMatchObject({
    accuracy: 1,
    threeWay: { accuracy: 1 },
    sixWay: { accuracy: 0.75 },
    withoutMiddle: { answered: 2 },
  });
});

test('in CT-FAN, "other" is wrong in four classes and left out of three', () => {
  const report = buildReport(
    run('score', [
      ['FALSE', '0'],
      ['partially false', '50'],
      ['True', '90'],
      ['other', '50'],
    ]),
  );
  expect(report).toMatchObject({
    fourWay: { accuracy: 0.75 },
    threeWay: { accuracy: 1, count: 3 },
    sixWay: null,
  });
});

test('repeats give the variation figures', () => {
  const rows = [
    ['true', '90'],
    ['true', '30', { id: 0, repeat: 1 }],
    ['false', '10'],
    ['false', 'No.', { id: 2, repeat: 1 }],
  ];
  expect(buildReport(run('score', rows))).toMatchObject({
    total: 2,
    variation: {
      repeats: 2,
      meanAccuracy: 0.5,
      nonNumeric: 1,
      meanSd: 30,
      maxPeakToPeak: 60,
      largePeakToPeak: 1,
    },
  });
});

test('two runs are compared where both answered', () => {
  const compare = run('binary', [
    ['true', '0'],
    ['true', '1'],
    ['true', '1'],
    ['true', '?'],
  ]);
  const report = buildReport(
    run('score', [
      ['true', '90'],
      ['true', '5'],
      ['true', '90'],
      ['true', '90'],
    ]),
    { compare },
  );
  expect(report.comparison).toMatchObject({ shared: 3, bothRight: 1, onlyThisRight: 1, onlyOtherRight: 1 });
  expect(report.worstMistakes).toMatchObject([{ id: '1', score: 5 }]);
});

test('the share of false claims does not pass as skill', () => {
  const answering = (onFalse, onTrue) =>
    run('score', [...times(170, ['false', onFalse]), ...times(30, ['true', onTrue])]);
  expect([answering('5', '5'), answering('5', '95')].map((one) => beatsBaseline(buildReport(one)))).toEqual([
    false,
    true,
  ]);
});

test('the answerless oracle cuts from the last sentence with a rating word', () => {
  expect(
    withoutVerdict('It is true that tax rose 3.5%. We rate the 3.5% claim Pants on Fire! Updated later.'),
  ).toBe('It is true that tax rose 3.5%.');
  expect(withoutVerdict('Nothing is rated.')).toBe('Nothing is rated.');
});

test('the reliability plot keeps tied scores apart, and an accuracy has one interval', () => {
  const report = buildReport(
    run('score', [...times(3, ['true', '15']), ...times(90, ['true', '80']), ...times(7, ['false', '80'])]),
  );
  expect(report.reliability.raw.bins).toHaveLength(1);
  expect(report.reliability.raw.byScore.map(({ predicted }) => predicted)).toEqual([0.15, 0.8]);
  expect(report.binary.intervals.accuracy).toEqual(shareInterval(0.9, 100));
});
