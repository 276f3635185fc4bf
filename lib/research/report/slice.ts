import type { Measured } from '../metrics/classification';
import { judgedOf, measureBinary } from '../metrics/predictions';
import type { Reading } from '../runs/reading';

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

export const firstRepeat = (readings: Reading[]): Reading[] => readings.filter(({ repeat }) => repeat === 0);

export function sliceOf(readings: Reading[], threshold = 50): Slice {
  const count = (wanted: Reading['status']): number =>
    readings.filter(({ status }) => status === wanted).length;
  const [total, answered, failed] = [readings.length, count('answered'), count('failed')];
  const coverage = total > 0 ? answered / total : null;
  const binary = measureBinary(judgedOf(readings, threshold));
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
  readings: Reading[],
  keyOf: (reading: Reading) => Key | null,
  threshold: number,
): Partial<Record<Key, Slice>> {
  const keys = [...new Set(readings.map(keyOf))].filter((key) => key !== null).sort();
  const entries = keys.map((key) => [
    key,
    sliceOf(
      readings.filter((reading) => keyOf(reading) === key),
      threshold,
    ),
  ]);
  return Object.fromEntries(entries);
}
