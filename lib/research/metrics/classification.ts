import { randomBinomial, randomLcg } from 'd3-random';

/** `counts[actual][predicted]` */
export type Confusion = number[][];
export type Interval = [low: number, high: number];

export interface Scores {
  accuracy: number;
  weightedF1: number;
  macroF1: number;
  /** The mean of each class's recall. Guessing gives one over the number of classes, whatever their sizes. */
  balancedAccuracy: number;
}

export interface Measured extends Scores {
  count: number;
  intervals: Record<keyof Scores, Interval>;
  /** Always answering with the commonest class of these same statements. */
  baseline: Scores;
}

const RESAMPLES = 2_000;

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: number[]): number {
  return sum(values) / values.length;
}

function confusionOf(pairs: [actual: number, predicted: number][], classes: number): Confusion {
  const counts = Array.from({ length: classes }, () => Array<number>(classes).fill(0));
  for (const [actual, predicted] of pairs) {
    const row = counts[actual] as number[];
    row[predicted] = (row[predicted] ?? 0) + 1;
  }
  return counts;
}

/** As scikit-learn computes them: macro F1 is over the classes that occur or are predicted. */
export function scoresOf(counts: Confusion): Scores {
  const total = sum(counts.flat());
  const classes = counts.map((row, index) => {
    const [hits, actual] = [row[index] ?? 0, sum(row)];
    const involved = actual + sum(counts.map((other) => other[index] ?? 0));
    return { hits, actual, involved, f1: involved && (2 * hits) / involved };
  });
  return {
    accuracy: sum(classes.map(({ hits }) => hits)) / total,
    weightedF1: sum(classes.map(({ f1, actual }) => f1 * actual)) / total,
    macroF1: mean(classes.filter(({ involved }) => involved).map(({ f1 }) => f1)),
    // A class that never occurs counts as missed, so a set of one class can show no skill.
    balancedAccuracy: mean(classes.map(({ hits, actual }) => actual && hits / actual)),
  };
}

/** Resampling rows changes only the counts in each cell, so the cells are drawn directly. */
function bootstrap(counts: Confusion): Measured['intervals'] {
  const binomial = randomBinomial.source(randomLcg(0.5));
  const total = sum(counts.flat());
  const resamples = Array.from({ length: RESAMPLES }, () => {
    let [toDraw, toCover] = [total, total];
    const drawCell = (count: number): number => {
      const drawn = count && binomial(toDraw, count / toCover)();
      toDraw -= drawn;
      toCover -= count;
      return drawn;
    };
    return scoresOf(counts.map((row) => row.map(drawCell)));
  });
  const interval = (name: keyof Scores): Interval => {
    const values = resamples.map((scores) => scores[name]).sort((a, b) => a - b);
    return [values[RESAMPLES * 0.025] as number, values[RESAMPLES * 0.975 - 1] as number];
  };
  return {
    accuracy: shareInterval(scoresOf(counts).accuracy, total),
    weightedF1: interval('weightedF1'),
    macroF1: interval('macroF1'),
    balancedAccuracy: interval('balancedAccuracy'),
  };
}

/** Null when there is nothing to measure. */
export function measure(pairs: [actual: number, predicted: number][], classes: number): Measured | null {
  if (pairs.length === 0) return null;
  const counts = confusionOf(pairs, classes);
  const sizes = counts.map(sum);
  const majority = sizes.indexOf(Math.max(...sizes));
  const baseline = scoresOf(
    sizes.map((size) => sizes.map((_, predicted) => (predicted === majority ? size : 0))),
  );
  return { count: pairs.length, ...scoresOf(counts), intervals: bootstrap(counts), baseline };
}

/** Wilson's 95% interval, which unlike a bootstrap stays honest when every answer is right. */
export function shareInterval(share: number, count: number): Interval {
  const z2 = 1.96 ** 2;
  const centre = share + z2 / (2 * count);
  const spread = Math.sqrt((z2 * share * (1 - share)) / count + z2 ** 2 / (4 * count ** 2));
  const scale = 1 + z2 / count;
  // Rounding can carry an end past 0 or 1.
  return [Math.max(0, (centre - spread) / scale), Math.min(1, (centre + spread) / scale)];
}
