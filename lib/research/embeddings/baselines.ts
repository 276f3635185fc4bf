import { InputError } from '@/lib/documents/decode';
import { type Label, rankOf, truthOf } from '../datasets/labels';
import { sample } from '../datasets/sample';
import { fitPlatt } from '../metrics/calibration';
import { sum } from '../metrics/classification';
import { applyPlatt } from '../metrics/platt';
import type { BaselineName } from '../runs/methods';
import { fitFuzzyClusters } from './fuzzy-c-means';
import { fitSoftmax } from './softmax-regression';
import type { Vector } from './vectors';

export interface TrainingRow {
  id: string;
  label: Label;
  vector: Vector;
}

/** The chance that a statement is true. */
type Classifier = (vector: Vector) => number;

const LEAST_ROWS = 40;
const HELD_OUT_SHARE = 1 / 8;
const CLUSTERS = 24;

const vectorsOf = (rows: TrainingRow[]): Vector[] => rows.map(({ vector }) => vector);
const truthsOf = (rows: TrainingRow[]): number[] => rows.map(({ label }) => Number(truthOf(label)));

const TRAINERS: Record<BaselineName, (rows: TrainingRow[]) => Classifier> = {
  'embedding-binary'(rows) {
    const predict = fitSoftmax(vectorsOf(rows), truthsOf(rows), 2);
    return (vector) => predict(vector)[1] as number;
  },
  'embedding-six-way'(rows) {
    const predict = fitSoftmax(
      vectorsOf(rows),
      rows.map(({ label }) => rankOf(label) ?? 0),
      6,
    );
    return (vector) => sum(predict(vector).slice(3));
  },
  'fuzzy-c-means'(rows) {
    const membershipsOf = fitFuzzyClusters(vectorsOf(rows), CLUSTERS);
    const shares = vectorsOf(rows).map((vector) => Float32Array.from(membershipsOf(vector)));
    const predict = fitSoftmax(shares, truthsOf(rows), 2);
    return (vector) => predict(Float32Array.from(membershipsOf(vector)))[1] as number;
  },
};

/** Trains on most of the rows, and fits Platt's curve on the rest. Returns a score from 0 to 100. */
export function trainBaseline(name: BaselineName, all: TrainingRow[]): (vector: Vector) => number {
  const rows = sample(
    all.filter(({ label }) => truthOf(label) !== null),
    all.length,
  );
  if (rows.length < LEAST_ROWS || new Set(truthsOf(rows)).size < 2) {
    throw new InputError(`Training needs at least ${LEAST_ROWS} statements, some true and some false.`);
  }
  const heldOut = rows.splice(0, Math.ceil(rows.length * HELD_OUT_SHARE));
  const classify = TRAINERS[name](rows);
  const platt = fitPlatt(
    heldOut.map(({ label, vector }) => ({ score: 100 * classify(vector), truth: truthOf(label) === true })),
  );
  return (vector) => 100 * (platt ? applyPlatt(platt, 100 * classify(vector)) : classify(vector));
}
