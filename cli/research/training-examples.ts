import type { Command } from 'commander';
import { InputError } from '@/lib/documents/decode';
import type { Statement } from '@/lib/research/datasets/dataset';
import { truthOf } from '@/lib/research/datasets/labels';
import { sample } from '@/lib/research/datasets/sample';
import { ENCODING_HELP, labelOption, wholeNumber } from '../input';
import { writeOutput } from '../output-file';
import { notify } from '../terminal';
import { type DatasetFlags, loadDataset } from './load-dataset';

export interface ExampleFlags extends DatasetFlags {
  limit?: number;
  seed: number;
}

export function withExampleFlags(command: Command): Command {
  return command
    .argument('<dataset>', 'the labelled statements to learn from, such as LIAR’s train.tsv')
    .option('--limit <n>', 'learn from a seeded sample of this size', wholeNumber(1))
    .option('--seed <n>', 'the seed of every random choice', wholeNumber(0, 2 ** 32 - 1), 0)
    .option('--column <name>', 'the column that holds the statements to learn from')
    .option('--encoding <name>', ENCODING_HELP)
    .addOption(labelOption());
}

/** The statements that a model can learn from: those whose label counts as true or as false. */
export async function loadExamples(source: string, flags: Partial<ExampleFlags> = {}): Promise<Statement[]> {
  const { statements } = await loadDataset(source, flags);
  const usable = statements.filter(({ label }) => truthOf(label) !== null);
  if (usable.length === 0) throw new InputError(`${source}: No statement is labelled true or false.`);
  const others = statements.length - usable.length;
  if (others > 0) notify(`${source}: Left out ${others} of ${statements.length} as neither true nor false.`);
  return flags.limit ? sample(usable, flags.limit, flags.seed) : usable;
}

export const writeJsonLines = (path: string, rows: object[]): Promise<void> =>
  writeOutput(path, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
