import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { digest } from '@/lib/locale/digest';
import { today } from '@/lib/locale/today';
import type { Statement } from '@/lib/research/datasets/dataset';
import { predictionRow, targetsOf } from '@/lib/research/fine-tuning/encoder';
import type { EncoderMethod } from '@/lib/research/runs/methods';
import { LOG_VERSION, type RunInfo } from '@/lib/research/runs/run-row';
import { CACHE } from '../cache';
import { wholeNumber } from '../input';
import { assertNotInput, assertWritable } from '../output-file';
import { notify } from '../terminal';
import { fineTune, type Recipe } from './encoder/fine-tune';
import { loadDataset } from './load-dataset';
import { type ExampleFlags, loadExamples, withExampleFlags, writeJsonLines } from './training-examples';

interface TrainFlags extends ExampleFlags {
  encoder: string;
  predict: string;
  predictColumn?: string;
  out: string;
  classes: '2' | '6';
  epochs: number;
  learningRate: number;
  batchSize: number;
}

function learningRate(text: string): number {
  if (Number(text) > 0 && Number(text) < 1) return Number(text);
  throw new InvalidArgumentError('Give a number between 0 and 1, such as 2e-5.');
}

const textsOf = (items: Statement[]): string[] => items.map(({ statement }) => statement);

function recipeOf(examples: Statement[], method: EncoderMethod, flags: TrainFlags): Recipe {
  return {
    encoder: existsSync(flags.encoder) ? resolve(flags.encoder) : flags.encoder,
    classes: Number(flags.classes),
    epochs: flags.epochs,
    learning_rate: flags.learningRate,
    batch_size: flags.batchSize,
    seed: flags.seed,
    texts: textsOf(examples),
    targets: targetsOf(examples, method),
  };
}

function warnIfSeen({ texts }: Recipe, predict: string[]): void {
  const learned = new Set(texts);
  const seen = predict.filter((text) => learned.has(text)).length;
  if (seen > 0) notify(`The training set holds ${seen} of the ${predict.length} statements to predict.`);
}

async function train(source: string, flags: TrainFlags): Promise<void> {
  assertNotInput(flags.out, [source, flags.predict]);
  await assertWritable(flags.out);
  const method = flags.classes === '6' ? 'encoder-six-way' : 'encoder-binary';
  const recipe = recipeOf(await loadExamples(source, flags), method, flags);
  const { name, statements } = await loadDataset(flags.predict, { ...flags, column: flags.predictColumn });
  const predict = textsOf(statements);
  warnIfSeen(recipe, predict);

  // Named after the recipe, a checkpoint is never resumed with other rows or settings.
  const setup = await digest(recipe);
  const checkpoint = join(CACHE, 'encoders', setup, 'checkpoint.pt');
  const ending = await fineTune({ ...recipe, predict, checkpoint });
  if ('exitCode' in ending) {
    process.exitCode = ending.exitCode;
    return;
  }

  const run: RunInfo<EncoderMethod> = {
    version: LOG_VERSION,
    method,
    model: flags.encoder,
    dataset: name,
    setup,
    date: today(),
    evidence: [],
    total: statements.length,
  };
  const rows = statements.map((item, at) => predictionRow(item, ending.chances[at] as number[], run));
  await writeJsonLines(flags.out, rows);
  notify(`Wrote ${rows.length} predictions. To score them: caveat report ${flags.out}`);
}

export function trainCommand(): Command {
  const command = new Command('train')
    .description('fine-tune an encoder and write its predictions; the same command resumes it (needs uv)')
    .requiredOption('--encoder <id>', 'a model on Hugging Face, such as FacebookAI/roberta-base, or a folder')
    .requiredOption('--predict <dataset>', 'the labelled statements to predict, or liar-new to download')
    .requiredOption('--out <file>', 'the predictions, for "caveat report"')
    .optionsGroup('Training:')
    .addOption(
      new Option('--classes <n>', 'learn true and false, or the six ratings')
        .choices(['2', '6'])
        .default('2'),
    )
    .option('--epochs <n>', 'how often to go through the dataset', wholeNumber(1, 1000), 2)
    .option('--learning-rate <rate>', 'the highest learning rate', learningRate, 5e-5)
    .option('--batch-size <n>', 'how many statements make one step', wholeNumber(1), 32)
    .optionsGroup('Dataset:')
    .option('--predict-column <name>', 'the column that holds the statements to predict, such as french');
  return withExampleFlags(command).action(train);
}
