import { type Label, SIX_RATINGS, truthOf } from '../datasets/labels';
import type { ScoredRow } from '../runs/run-reader';
import type { Scored } from './calibration';
import { type Measured, measure } from './classification';

/** An answer to a statement that is labelled true or false. */
export interface Judged {
  scored: ScoredRow;
  truth: boolean;
  predicted: boolean;
}

export function judgedOf(scoredRows: ScoredRow[], threshold: number): Judged[] {
  return scoredRows.flatMap((scored) => {
    const truth = truthOf(scored.label);
    if (scored.status !== 'answered' || truth === null) return [];
    const { guess, verdict, score } = scored;
    return [
      {
        scored,
        truth,
        predicted: guess === undefined ? (verdict ?? (score ?? 0) >= threshold) : guess >= 0.5,
      },
    ];
  });
}

export function scoredOf(scoredRows: ScoredRow[]): Scored[] {
  return judgedOf(scoredRows, 50).flatMap(({ scored: { score }, truth }) =>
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
  scoredRows: ScoredRow[],
  classOf: (label: Label) => number,
  ranges: number,
  classes = ranges,
): Measured | null {
  const pairs = scoredRows.flatMap(({ status, label, score, rank, guess }): [number, number][] => {
    const rated = rank === undefined ? null : (rank + 0.5) / SIX_RATINGS.length;
    const position = guess ?? rated ?? (score === null ? null : score / 100);
    if (status !== 'answered' || position === null || classOf(label) < 0) return [];
    return [[classOf(label), Math.min(ranges - 1, Math.floor(position * ranges))]];
  });
  return measure(pairs, classes);
}

const CT_FAN_RATINGS: Label[] = ['false', 'partially-false', 'true', 'other'];

export type MultiClass = Record<'threeWay' | 'fourWay' | 'sixWay', Measured | null>;

export function measureMultiClass(scoredRows: ScoredRow[], isCtFan: boolean): MultiClass {
  const none = { threeWay: null, fourWay: null, sixWay: null };
  if (!scoredRows.some(({ score }) => score !== null)) return none;
  if (isCtFan || scoredRows.some(({ label }) => label === 'partially-false' || label === 'other')) {
    const rank = (label: Label): number => CT_FAN_RATINGS.indexOf(label);
    // No score predicts "other", so in four classes each of those counts as wrong.
    const threeWay = measureClasses(scoredRows, (label) => (label === 'other' ? -1 : rank(label)), 3);
    return { ...none, threeWay, fourWay: measureClasses(scoredRows, rank, 3, 4) };
  }
  const rank = (label: Label): number => (SIX_RATINGS as readonly Label[]).indexOf(label);
  if (!scoredRows.some(({ label }) => rank(label) >= 0 && label !== 'true' && label !== 'false')) return none;
  return {
    ...none,
    threeWay: measureClasses(scoredRows, (label) => Math.floor(rank(label) / 2), 3),
    sixWay: measureClasses(scoredRows, rank, 6),
  };
}

export interface CoveragePoint {
  coverage: number;
  accuracy: number;
}

/** Accuracy as the answers nearest the threshold are left out. */
export function coverageCurve(judged: Judged[], threshold: number, asked: number): CoveragePoint[] {
  const byMargin = new Map<number, { right: number; count: number }>();
  for (const { scored, truth, predicted } of judged) {
    if (scored.score === null) continue;
    const margin = Math.round(Math.abs(scored.score - threshold));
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
