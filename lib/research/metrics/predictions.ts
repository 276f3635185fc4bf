import { type Label, SIX_RATINGS, truthOf } from '../datasets/labels';
import type { Reading } from '../runs/reading';
import type { Scored } from './calibration';
import { type Measured, measure } from './classification';

/** An answer to a statement that is labelled true or false. */
export interface Judged {
  reading: Reading;
  truth: boolean;
  predicted: boolean;
}

export function judgedOf(readings: Reading[], threshold: number): Judged[] {
  return readings.flatMap((reading) => {
    const truth = truthOf(reading.label);
    if (reading.status !== 'answered' || truth === null) return [];
    const { guess, verdict, score } = reading;
    return [
      {
        reading,
        truth,
        predicted: guess === undefined ? (verdict ?? (score ?? 0) >= threshold) : guess >= 0.5,
      },
    ];
  });
}

export function scoredOf(readings: Reading[]): Scored[] {
  return judgedOf(readings, 50).flatMap(({ reading: { score }, truth }) =>
    score === null ? [] : [{ score, truth }],
  );
}

export function measureBinary(judged: Judged[]): Measured | null {
  return measure(
    judged.map(({ truth, predicted }) => [Number(truth), Number(predicted)]),
    2,
  );
}

/** The paper divides the range of scores, or of the six ratings, evenly between the classes. */
function measureClasses(
  readings: Reading[],
  classOf: (label: Label) => number,
  ranges: number,
  classes = ranges,
): Measured | null {
  const pairs = readings.flatMap(({ status, label, score, rank, guess }): [number, number][] => {
    const rated = rank === undefined ? null : (rank + 0.5) / SIX_RATINGS.length;
    const position = guess ?? rated ?? (score === null ? null : score / 100);
    if (status !== 'answered' || position === null || classOf(label) < 0) return [];
    return [[classOf(label), Math.min(ranges - 1, Math.floor(position * ranges))]];
  });
  return measure(pairs, classes);
}

const CT_FAN_RATINGS: Label[] = ['false', 'partially-false', 'true', 'other'];

export type MultiClass = Record<'threeWay' | 'fourWay' | 'sixWay', Measured | null>;

export function measureMultiClass(readings: Reading[], isCtFan: boolean): MultiClass {
  const none = { threeWay: null, fourWay: null, sixWay: null };
  if (!readings.some(({ score }) => score !== null)) return none;
  if (isCtFan || readings.some(({ label }) => label === 'partially-false' || label === 'other')) {
    const rank = (label: Label): number => CT_FAN_RATINGS.indexOf(label);
    // No score predicts "other", so in four classes each of those counts as wrong.
    const threeWay = measureClasses(readings, (label) => (label === 'other' ? -1 : rank(label)), 3);
    return { ...none, threeWay, fourWay: measureClasses(readings, rank, 3, 4) };
  }
  const rank = (label: Label): number => (SIX_RATINGS as readonly Label[]).indexOf(label);
  if (!readings.some(({ label }) => rank(label) >= 0 && label !== 'true' && label !== 'false')) return none;
  return {
    ...none,
    threeWay: measureClasses(readings, (label) => Math.floor(rank(label) / 2), 3),
    sixWay: measureClasses(readings, rank, 6),
  };
}

export interface CoveragePoint {
  coverage: number;
  accuracy: number;
}

/** Accuracy as the answers nearest the threshold are left out. */
export function coverageCurve(judged: Judged[], threshold: number, asked: number): CoveragePoint[] {
  const byMargin = new Map<number, { right: number; count: number }>();
  for (const { reading, truth, predicted } of judged) {
    if (reading.score === null) continue;
    const margin = Math.round(Math.abs(reading.score - threshold));
    const { right, count } = byMargin.get(margin) ?? { right: 0, count: 0 };
    byMargin.set(margin, { right: right + Number(truth === predicted), count: count + 1 });
  }
  let [right, count] = [0, 0];
  return [...byMargin]
    .sort(([a], [b]) => b - a)
    .map(([, group]) => {
      right += group.right;
      count += group.count;
      return { coverage: count / asked, accuracy: right / count };
    });
}
