import type { ScoredRow } from '../runs/run-reader';
import { mean } from './classification';
import { judgedOf } from './predictions';

/** The figures of the paper's Appendix J. Spreads are in points of score. */
export interface Variation {
  repeats: number;
  meanAccuracy: number;
  accuracySd: number;
  /** Statements that got no number in some repeat. They are left out of the spreads. */
  nonNumeric: number;
  meanSd: number;
  maxSd: number;
  maxPeakToPeak: number;
  /** Statements whose highest and lowest scores are more than 50 apart. */
  largePeakToPeak: number;
}

function deviation(values: number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
}

function groups(scoredRows: ScoredRow[], key: 'id' | 'repeat'): ScoredRow[][] {
  const found = new Map<unknown, ScoredRow[]>();
  for (const scored of scoredRows) found.get(scored[key])?.push(scored) ?? found.set(scored[key], [scored]);
  return [...found.values()];
}

function valueOfReading({ score, verdict, status }: ScoredRow): number | null {
  if (score !== null) return score;
  if (verdict !== null) return verdict ? 100 : 0;
  return status === 'abstained' ? 50 : null;
}

export function variationOf(all: ScoredRow[], threshold: number): Variation | null {
  if (!all.some(({ repeat }) => repeat > 0)) return null;
  const scoredRows = all.filter(({ status }) => status !== 'failed');
  const repeats = groups(scoredRows, 'repeat');
  const accuracies = repeats
    .map((repeat) =>
      mean(judgedOf(repeat, threshold).map(({ truth, predicted }) => Number(truth === predicted))),
    )
    .filter(Number.isFinite);
  const values = groups(scoredRows, 'id').map((statement) => statement.map(valueOfReading));
  const numeric = values.filter((scores): scores is number[] => !scores.includes(null));
  const spreads = numeric.map(deviation);
  const peaks = numeric.map((scores) => Math.max(...scores) - Math.min(...scores));
  const largest = (numbers: number[]): number => numbers.reduce((a, b) => Math.max(a, b), 0);
  return {
    repeats: repeats.length,
    meanAccuracy: mean(accuracies),
    accuracySd: deviation(accuracies),
    nonNumeric: values.length - numeric.length,
    meanSd: mean(spreads),
    maxSd: largest(spreads),
    maxPeakToPeak: largest(peaks),
    largePeakToPeak: peaks.filter((peak) => peak > 50).length,
  };
}
