import type { LanguageModel } from '@/lib/check/interfaces';
import { InputError } from '@/lib/documents/decode';
import { digest } from '@/lib/locale/digest';
import { EMBEDDING_MODEL, nameOf } from '@/lib/on-device/model-files';
import type { Statement } from '@/lib/research/datasets/dataset';
import { trainBaseline } from '@/lib/research/embeddings/baselines';
import { type Neighbour, nearest, type Vector } from '@/lib/research/embeddings/vectors';
import type { BaselineName } from '@/lib/research/runs/methods';
import { embedAll } from './embed';
import type { DatasetFlags } from './load-dataset';
import { loadExamples } from './training-examples';

export interface Training {
  statements: Statement[];
  vectors: Vector[];
  /** Changes with the training set, so that a run never mixes two. */
  mark: string;
}

export async function loadTraining({
  train: path,
  encoding,
  label,
}: { train?: string } & Pick<DatasetFlags, 'encoding' | 'label'>): Promise<Training> {
  if (!path) throw new InputError('This method needs --train FILE, such as LIAR’s train.tsv.');
  const statements = await loadExamples(path, { encoding, label });
  const mark = await digest(statements.map(({ statement, label }) => [statement, label]));
  return { statements, vectors: await embedAll(statements), mark };
}

export async function neighboursIn(
  { vectors }: Training,
  items: { statement: string }[],
): Promise<Neighbour[]> {
  return (await embedAll(items)).map((vector) => nearest(vector, vectors));
}

/** The trained classifier, as a model that can be asked about each of `items`. */
export async function baselineModel(
  name: BaselineName,
  { statements, vectors }: Training,
  items: Statement[],
): Promise<LanguageModel> {
  const scoreOf = trainBaseline(
    name,
    statements.map((row, at) => ({ ...row, vector: vectors[at] as Vector })),
  );
  const embedded = await embedAll(items);
  const scores = new Map(items.map(({ statement }, at) => [statement, scoreOf(embedded[at] as Vector)]));
  return {
    id: nameOf(EMBEDDING_MODEL),
    complete: async ({ prompt }) => ({
      text: scores.get(prompt)?.toFixed(2) ?? '',
      refused: false,
      usage: null,
    }),
  };
}
