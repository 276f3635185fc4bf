import { mean, scoresOf, sum } from './classification';
import { applyPlatt, type Platt } from './platt';

export interface Scored {
  /** 0 to 100 */
  score: number;
  truth: boolean;
}

export interface Bin {
  predicted: number;
  observed: number;
  count: number;
}

export interface Reliability {
  /** The paper's form: the plain mean over the bins. */
  ece: number;
  weightedEce: number;
  bins: Bin[];
  /** For the plot. A quantile bin can merge scores that lie far apart. */
  byScore: Bin[];
}

interface Tally {
  score: number;
  trues: number;
  falses: number;
}

/** Scores repeat, so everything below works on their counts. */
function tally(rows: Scored[]): Tally[] {
  const tallies = new Map<number, Tally>();
  for (const { score, truth } of rows) {
    const entry = tallies.get(score) ?? { score, trues: 0, falses: 0 };
    entry[truth ? 'trues' : 'falses'] += 1;
    tallies.set(score, entry);
  }
  return [...tallies.values()];
}

/** The lowest whole threshold with the best weighted F1. A score at or above it predicts true. */
export function tuneThreshold(rows: Scored[]): number {
  const tallies = tally(rows);
  const results = Array.from({ length: 101 }, (_, threshold) => {
    const count = (kind: 'trues' | 'falses', above: boolean): number =>
      sum(tallies.filter(({ score }) => score >= threshold === above).map((entry) => entry[kind]));
    return scoresOf((['falses', 'trues'] as const).map((kind) => [count(kind, false), count(kind, true)]))
      .weightedF1;
  });
  return results.indexOf(Math.max(...results));
}

/**
 * Unregularised logistic regression, by Newton's method. Null unless both classes and two scores occur.
 */
export function fitPlatt(rows: Scored[]): Platt | null {
  const tallies = tally(rows);
  const trues = sum(tallies.map((entry) => entry.trues));
  if (tallies.length < 2 || trues === 0 || trues === rows.length) return null;
  const fit = { slope: 0, intercept: 0 };
  // Classes that do not overlap have no finite fit; the step limit leaves a steep one.
  for (let step = 0; step < 25; step++) {
    const terms = tallies.map(({ score, trues, falses }) => {
      const [p, weight] = [applyPlatt(fit, score), trues + falses];
      return { x: score / 100, error: trues - weight * p, curve: weight * p * (1 - p) };
    });
    const moment = (kind: 'error' | 'curve', power: number): number =>
      sum(terms.map((term) => term[kind] * term.x ** power));
    const [g0, g1, h0, h1, h2] = [
      moment('error', 0),
      moment('error', 1),
      moment('curve', 0),
      moment('curve', 1),
      moment('curve', 2),
    ];
    const determinant = h0 * h2 - h1 * h1;
    if (determinant < 1e-12) break;
    fit.intercept += (h2 * g0 - h1 * g1) / determinant;
    fit.slope += (h0 * g1 - h1 * g0) / determinant;
  }
  return fit;
}

const MOST_POINTS = 30;

/** A point for each score. Where there are many, as from a classifier, they are rounded to fives. */
function byScore(rows: Scored[], toProbability: (score: number) => number): Bin[] {
  const step = tally(rows).length > MOST_POINTS ? 5 : 0;
  return tally(step ? rows.map((row) => ({ ...row, score: Math.round(row.score / step) * step })) : rows)
    .sort((a, b) => a.score - b.score)
    .map(({ score, trues, falses }) => ({
      predicted: toProbability(score),
      observed: trues / (trues + falses),
      count: trues + falses,
    }));
}

/** Ten quantile bins, with tied scores kept together and empty bins dropped, as in scikit-learn. */
export function reliability(rows: Scored[], toProbability: (score: number) => number): Reliability {
  const sorted = Float64Array.from(rows, ({ score }) => toProbability(score)).sort();
  const edges = Array.from({ length: 9 }, (_, index) => {
    const position = ((sorted.length - 1) * (index + 1)) / 10;
    const [below, above] = [sorted[Math.floor(position)] as number, sorted[Math.ceil(position)] as number];
    return below + (above - below) * (position % 1);
  });
  const totals = Array.from({ length: 10 }, () => ({ predicted: 0, observed: 0, count: 0 }));
  for (const { score, trues, falses } of tally(rows)) {
    const probability = toProbability(score);
    const bin = totals[edges.filter((edge) => edge < probability).length] as Bin;
    bin.predicted += probability * (trues + falses);
    bin.observed += trues;
    bin.count += trues + falses;
  }
  const bins = totals
    .filter(({ count }) => count > 0)
    .map(({ predicted, observed, count }) => ({
      predicted: predicted / count,
      observed: observed / count,
      count,
    }));
  const gap = (bin: Bin): number => Math.abs(bin.predicted - bin.observed);
  return {
    ece: mean(bins.map(gap)),
    weightedEce: sum(bins.map((bin) => gap(bin) * bin.count)) / rows.length,
    bins,
    byScore: byScore(rows, toProbability),
  };
}
