import { readFileSync, writeFileSync } from 'node:fs';
import { randomLcg, randomNormal } from 'd3-random';
import { describe, expect, test } from 'vitest';
import { DEFAULT_BAND } from '@/lib/check/rule';
import { ruleFor } from '@/lib/connect/rule-for';
import { binomialTail } from '@/lib/research/metrics/binomial';
import { offerRates } from '@/lib/research/metrics/learn-then-test';
import { caveat, scratchFile, toJsonLines } from '../support/cli';
import { exceeds } from '../support/error-rates';
import { fail, scriptedChecker } from '../support/library';

/** Claims whose cues lie `skill` standard deviations to the right side. */
function simulate(count, { skill, trueShare = 0.5, seed }) {
  const random = randomLcg(seed);
  const normal = randomNormal.source(random)();
  const chance = (truth) => 1 / (1 + Math.exp(-2 * (normal() + (truth ? skill : -skill))));
  return Array.from({ length: count }, (_, id) => {
    const truth = random() < trueShare;
    return {
      id: String(id),
      truth,
      cues: { gate: chance(truth), score: Math.round(10 * chance(truth)) * 10, cited: 0, barred: [] },
    };
  });
}

describe('Learn then Test', () => {
  test('the binomial tail is exact, in a large sample too', () => {
    expect(binomialTail(0, 14, 0.2)).toBeCloseTo(0.8 ** 14, 12);
    expect(binomialTail(2, 4, 0.5)).toBeCloseTo(11 / 16, 12);
    expect(binomialTail(5_000, 10_001, 0.5)).toBeCloseTo(0.5, 6);
  });

  test.each([0.5, 0.3])('at most a tenth of samples exceed their rate, with %d true', (trueShare) => {
    const world = { skill: 0.7, trueShare };
    const population = simulate(3_000, { ...world, seed: 1 });
    const trials = Array.from({ length: 60 }, (_, at) =>
      offerRates(simulate(450, { ...world, seed: at + 2 })),
    );
    for (const rate of [0, 1, 2]) {
      const bounds = trials.flatMap((offers) => offers[rate].bound ?? []);
      expect(bounds.filter((bound) => exceeds(bound, population)).length).toBeLessThanOrEqual(6);
      if (rate === 2) expect(bounds.length).toBeGreaterThan(45);
    }
  });

  test('mostly false claims do not flatter a model that always says false', () => {
    const cues = { gate: 0, score: 5, cited: 0, barred: [] };
    const claims = simulate(2_000, { skill: 0, trueShare: 0.04, seed: 1 }).map((claim) => ({
      ...claim,
      cues,
    }));
    expect(offerRates(claims)).toMatchObject(Array(3).fill({ bound: null, moreClaims: null }));
  });

  test('a small sample says about how many more it would take, and that many do', () => {
    const [strict, , loose] = offerRates(simulate(60, { skill: 4, seed: 1 }));
    expect(loose.bound.answers).toBeGreaterThan(0.9);
    expect(strict.bound).toBeNull();
    expect(offerRates(simulate(60 + strict.moreClaims * 1.2, { skill: 4, seed: 1 }))[0].bound).not.toBeNull();
  });
});

test('a record belongs to one band and one kind of evidence, and a Platt fit keeps its band', () => {
  const record = { answered: 100, beatsBaseline: false, calibration: null };
  const other = { low: 20, high: 80 };
  expect(ruleFor('off', DEFAULT_BAND, [record])).toMatchObject({
    trackRecord: record,
    rule: { noSkill: true },
  });
  for (const [grounds, band] of [
    ['always', DEFAULT_BAND],
    ['given', DEFAULT_BAND],
    ['off', other],
  ])
    expect(ruleFor(grounds, band, [record])).toMatchObject({ trackRecord: null, rule: { noSkill: false } });
  const fitted = { ...record, calibration: { band: { low: 70, high: 80 } } };
  expect(ruleFor('always', other, [fitted]).rule).toMatchObject({
    band: other,
    memoryBand: { low: 70, high: 80 },
  });
});

describe('on the command line', () => {
  // The verdict table would find a conflict in every false claim.
  const tools = scriptedChecker();
  const script = {
    gate: ({ claim }) => (claim.includes('sound') ? '1' : '0'),
    explain: ({ claim }) => (claim.includes('sound') ? 'So. | 95' : 'Hm. | 70'),
  };
  const rows = (from, count, more = {}) =>
    scratchFile(
      'rows.jsonl',
      toJsonLines(
        Array.from({ length: count }, (_, at) => ({
          id: from + at,
          claim: `Fact ${from + at} is ${at % 2 ? 'sound' : 'bogus'}.`,
          label: at % 2 === 1,
          ...more,
        })),
      ),
    );
  const flags = (model = 'm') => ['--base-url', tools.model.baseUrl, '--model', model];
  async function evaluate(file, more = flags(), method = 'caveat') {
    const log = scratchFile('run.jsonl');
    return { log, ...(await caveat(['eval', file, '--method', method, '--out', log, '--json', ...more])) };
  }

  test('a calibration is fitted, saved and used, for its own setup alone', async () => {
    Object.assign(tools.model.script, script);
    const [{ log }, file] = [await evaluate(rows(0, 70)), scratchFile('rate.json')];
    expect(await caveat(['calibrate', log, '--one-in', '20', '--out', file])).toMatchObject({
      code: 2,
      stdout: expect.stringMatching(/1 time in 20: This test cannot.*About \d+ more claims/),
    });
    expect((await caveat(['calibrate', log, '--one-in', '5', '--out', file])).code).toBe(0);
    const check = (...more) => caveat(['check', 'It is bogus.', '--json', '--calibration', file, ...more]);
    expect((await check(...flags())).lines()).toMatchObject([{ outcome: 'false', wrongAtMostOneIn: 5 }]);
    expect(await check(...flags('other'))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('for the model m'),
    });
    expect(await check(...flags(), '--evidence', 'wikipedia')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('from memory'),
    });
    const withEvidence = scratchFile(
      'rows.jsonl',
      toJsonLines([{ claim: 'It is sound.', evidence: 'It is so.' }]),
    );
    expect(
      (await caveat(['check', '--file', withEvidence, '--calibration', file, ...flags()])).stdout,
    ).toMatch(/Cannot tell\nThe error rate that you chose was not tested/);
    const draft = scratchFile('draft.md', 'It is [bogus](http://127.0.0.1:9/a).');
    expect(await caveat(['review', draft, '--calibration', file, ...flags()])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('error rate'),
    });
    expect((await check(...flags(), '--region', 'Chile')).code).toBe(2);
    const report = (log) => caveat(['report', log, '--json', '--calibration', file]);
    expect((await report(log)).stderr).toContain('made on these rows');
    expect((await report((await evaluate(rows(70, 6))).log)).lines()[0].coverage).toBe(1);
  });

  test('fact-checkers reach the model only when asked for, and the report says which', async () => {
    const evidence = [
      { text: 'We rate this fact bogus.', url: 'https://www.politifact.com/a' },
      { text: 'A survey of the fact.' },
    ];
    const file = rows(0, 1, { evidence });
    expect((await evaluate(file)).lines()[0].evidence).toEqual({ sources: ['column'], factCheckers: false });
    expect(tools.prompts().join()).not.toContain('We rate');
    expect(
      (await evaluate(file, [...flags(), '--with-fact-checkers'])).lines()[0].evidence.factCheckers,
    ).toBe(true);
    await evaluate(file, flags(), 'web-oracle');
    expect(tools.prompts().filter((prompt) => prompt.includes('We rate'))).toHaveLength(3);
  });

  test('a failed row counts as not answered, and a refused search fails its row', async () => {
    tools.model.script.explain = (call, response) =>
      call.claim.includes('sound') ? fail(call, response) : 'No. | 5';
    const half = await evaluate(rows(0, 4));
    expect([half.code, half.lines()[0].coverage]).toEqual([1, 0.5]);
    const refused = await evaluate(rows(0, 1, { evidence: 'A note.' }), [
      ...flags(),
      '--evidence',
      'column,searxng',
      '--evidence-url',
      tools.model.origin,
    ]);
    expect([refused.code, refused.lines()[0].coverage]).toEqual([1, 0]);
  });

  test('--fit refuses the scored rows, another model and another method, and compares alike', async () => {
    tools.model.script.other = ({ prompt }) => (prompt.includes('sound') ? '95' : '70');
    const [own, apart] = [
      await evaluate(rows(0, 6), flags(), 'score'),
      await evaluate(rows(10, 6), flags(), 'score'),
    ];
    const renumbered = scratchFile('copy.jsonl');
    writeFileSync(renumbered, readFileSync(own.log, 'utf8').replaceAll('"id":"', '"id":"x'));
    const refusals = [
      [own.log, /6 of the rows/],
      [renumbered, /6 of the rows/],
      [(await evaluate(rows(10, 6), flags('other'), 'score')).log, /model other/],
      [(await evaluate(rows(10, 6), flags(), 'score-then-explain')).log, /method score-then-explain/],
    ];
    for (const [fit, message] of refusals)
      expect(await caveat(['report', own.log, '--fit', fit])).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(message),
      });
    const [{ comparison }] = (
      await caveat(['report', own.log, '--fit', apart.log, '--compare', own.log, '--json'])
    ).lines();
    expect(comparison).toMatchObject({ threshold: 71, bothRight: 6, onlyThisRight: 0 });
  });
});
