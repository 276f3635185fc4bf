import type { Measured } from '../metrics/classification';
import { judgedOf, measureBinary } from '../metrics/predictions';
import type { ScoredRow } from '../runs/run-reader';

/** Some of a run's statements. One whose request failed counts as not answered. */
export interface Slice {
  total: number;
  answered: number;
  abstained: number;
  refused: number;
  failed: number;
  coverage: number | null;
  binary: Measured | null;
}

export const firstRepeat = (scoredRows: ScoredRow[]): ScoredRow[] =>
  scoredRows.filter(({ repeat }) => repeat === 0);

export function sliceOf(scoredRows: ScoredRow[], threshold = 50): Slice {
  const count = (wanted: ScoredRow['status']): number =>
    scoredRows.filter(({ status }) => status === wanted).length;
  const [total, answered, failed] = [scoredRows.length, count('answered'), count('failed')];
  const coverage = total > 0 ? answered / total : null;
  const binary = measureBinary(judgedOf(scoredRows, threshold));
  return {
    total,
    answered,
    abstained: count('abstained'),
    refused: count('refused'),
    failed,
    coverage,
    binary,
  };
}

export function slicesBy<Key extends string>(
  scoredRows: ScoredRow[],
  keyOf: (scored: ScoredRow) => Key | null,
  threshold: number,
): Partial<Record<Key, Slice>> {
  const keys = [...new Set(scoredRows.map(keyOf))].filter((key) => key !== null).sort();
  const entries = keys.map((key) => [
    key,
    sliceOf(
      scoredRows.filter((scored) => keyOf(scored) === key),
      threshold,
    ),
  ]);
  return Object.fromEntries(entries);
}
