import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { parseAnalysis, parseScore } from '@/lib/check/replies/score';
import { readLabel, truthOf } from '@/lib/research/datasets/labels';
import { sample } from '@/lib/research/datasets/sample';
import { offerRates } from '@/lib/research/metrics/learn-then-test';
import { exceeds } from '../support/error-rates';
import { percent, statedIn } from './manual';

const SPLITS = 1_000;
const RECORDINGS = [
  ['Score', ['gpt4-score.valid.jsonl', 'gpt4-score.test.jsonl'], parseScore],
  ['Explain-then-Score', ['gpt4-explain-then-score.test.jsonl'], (reply) => parseAnalysis(reply).score],
];

for (const [column, [name, files, parse]] of RECORDINGS.entries())
  test(`the chosen error rate holds on GPT-4’s recorded ${name} replies`, () => {
    test.skip(!process.env.RECORDED, 'Set RECORDED to the folder of recordings.');
    const lines = files.flatMap((file) =>
      readFileSync(`${process.env.RECORDED}/${file}`, 'utf8').trim().split('\n'),
    );
    const claims = lines.map((line) => {
      const { id, label, reply } = JSON.parse(line);
      const score = parse(reply);
      return {
        id: String(id),
        truth: truthOf(readLabel(label)),
        cues: score === null ? null : { gate: 0.5, score, cited: 0, barred: [] },
      };
    });
    const splits = Array.from({ length: SPLITS }, (_, seed) => {
      const shuffled = sample(claims, claims.length, seed + 10);
      const unseen = shuffled.splice(claims.length / 2);
      return offerRates(shuffled).map(
        ({ bound }) => bound && { answers: bound.answers, exceeded: exceeds(bound, unseen) },
      );
    });
    const stated = statedIn(
      /Offered in (\d+) and (\d+) splits, answering (\d+)% and (\d+)% of claims\. Exceeded on the held-out rows in (\d+) and (\d+)/,
    ).filter((_, at) => at % RECORDINGS.length === column);
    for (const [at, oneIn] of [20, 10, 5].entries()) {
      const offered = splits.flatMap((offers) => offers[at] ?? []);
      const exceeded = offered.filter((split) => split.exceeded).length;
      const answers = offered.reduce((total, split) => total + split.answers / offered.length, 0);
      // The manual says that the two stricter rates were never offered.
      expect([offered.length, percent(answers), exceeded], `1 in ${oneIn}`).toEqual(
        oneIn === 5 ? stated : [0, 0, 0],
      );
      expect(exceeded).toBeLessThanOrEqual(SPLITS / 10);
    }
  });
