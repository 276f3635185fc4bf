import { InputError } from '@/lib/documents/decode';
import type { Statement } from '../datasets/dataset';
import { type Label, rankOf, SIX_RATINGS, truthOf } from '../datasets/labels';
import { sum } from '../metrics/classification';
import type { EncoderMethod } from '../runs/methods';
import type { RunInfo, RunRow } from '../runs/run-row';

/** An encoder's classes, in the order of its outputs. */
const ENCODER_CLASSES: Record<EncoderMethod, readonly Label[]> = {
  'encoder-binary': ['false', 'true'],
  'encoder-six-way': SIX_RATINGS,
};

export interface PredictionRow extends Pick<RunRow, 'id' | 'statement' | 'label' | 'possibility'> {
  /** The likeliest class. */
  prediction: Label;
  /** Of being true: the sum over the classes that count as true. */
  probability: number;
  probabilities: Partial<Record<Label, number>>;
  run: RunInfo<EncoderMethod>;
}

/** The place of each statement's label among the classes. Every label must be true or false. */
export function targetsOf(statements: Statement[], method: EncoderMethod): number[] {
  const labels = statements.map(({ label }) => label);
  if (new Set(labels.map(truthOf)).size < 2)
    throw new InputError('Training needs some true statements and some false ones.');
  if (method === 'encoder-binary') return labels.map((label) => Number(truthOf(label)));
  if (labels.every((label) => label === 'true' || label === 'false'))
    throw new InputError('These statements are labelled only true or false. Use --classes 2.');
  return labels.map((label) => rankOf(label) as number);
}

const rounded = (chance: number): number => Number(chance.toFixed(6));

export function predictionRow(
  { id, statement, label, possibility }: Statement,
  chances: number[],
  run: RunInfo<EncoderMethod>,
): PredictionRow {
  const classes = ENCODER_CLASSES[run.method];
  return {
    id,
    statement,
    label,
    ...(possibility && { possibility }),
    prediction: classes[chances.indexOf(Math.max(...chances))] as Label,
    probability: Math.min(1, rounded(sum(chances.slice(classes.length / 2)))),
    probabilities: Object.fromEntries(classes.map((name, at) => [name, rounded(chances[at] as number)])),
    run,
  };
}
