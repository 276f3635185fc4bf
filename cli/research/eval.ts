import { Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '@/lib/documents/decode';
import { costOf, dollars, knownPrice, type Price } from '@/lib/models/prices';
import type { Statement } from '@/lib/research/datasets/dataset';
import { balanced, PARTS, partOf, sample } from '@/lib/research/datasets/sample';
import { budgetIn, estimateTokens } from '@/lib/research/runs/estimate';
import {
  isBaseline,
  ONE_REPLY_METHODS,
  RUNNABLE_METHODS,
  type RunnableMethod,
} from '@/lib/research/runs/methods';
import { remainingTasks, runTasks } from '@/lib/research/runs/runner';
import { adviseOnInput, adviseOnKey } from '../advice';
import { errorJson } from '../check-json';
import { withCheckerFlags } from '../flags';
import { aboutFile, labelOption, wholeNumber } from '../input';
import { INTERRUPTED, interruptibleControl } from '../interrupt';
import { assertNotInput, assertWritable } from '../output-file';
import { notify, showProgress } from '../terminal';
import { makePlan, type PlanFlags } from './eval-plan';
import { loadDataset } from './load-dataset';
import { priceOption, printReport } from './report';
import { RunLog } from './run-log';

interface EvalFlags extends PlanFlags {
  out: string;
  limit?: number;
  part?: (typeof PARTS)[number];
  balanced?: boolean;
  seed: number;
  repeats: number;
  anyServer?: boolean;
  price?: Price;
  json?: boolean;
}

function temperature(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= 2) return Number(text);
  throw new InvalidArgumentError('Give a number from 0 to 2.');
}

function assertEvidence(items: Statement[], method: RunnableMethod): void {
  const needed = method !== 'caveat' && ONE_REPLY_METHODS[method].prepareEvidence;
  const bare = needed ? items.filter(({ evidence }) => evidence.length === 0) : [];
  if (bare.length === 0) return;
  throw new InputError(
    `${bare.length} statements have no evidence, the first being “${bare[0]?.id}”. Add an “evidence” column, or give --articles FILE.`,
  );
}

async function run(source: string, flags: EvalFlags): Promise<void> {
  const inputs = [source, flags.articles, flags.train, flags.prompts, flags.calibration];
  assertNotInput(flags.out, [...inputs, flags.cache]);
  assertNotInput(flags.cache, inputs);
  await assertWritable(flags.out);
  await assertWritable(flags.cache);
  const dataset = await loadDataset(source, flags);
  let items = flags.part ? partOf(dataset.statements, flags.part) : dataset.statements;
  if (flags.balanced) items = balanced(items, flags.seed);
  if (flags.limit) items = sample(items, flags.limit, flags.seed + (flags.part ? 2 : 0));
  if (items.length === 0) throw new InputError('--part and --balanced leave no statement.');
  assertEvidence(items, flags.method);
  const plan = await makePlan(dataset, flags);
  const log = await aboutFile(flags.out, () => RunLog.open(flags.out, plan.run, items, flags.anyServer));
  const total = items.length * flags.repeats;
  Object.assign(plan.run, { date: log.date, total });
  adviseOnInput(
    items.map(({ date }) => ({ page: flags.method === 'caveat' ? { published: date } : null })),
    flags,
  );

  const tasks = remainingTasks(items, flags.repeats, log.rows);
  const tokens = estimateTokens(
    tasks.map(({ item }) => item),
    plan,
    await budgetIn(plan),
  );
  const cost = costOf(tokens, flags.price ?? knownPrice(plan.run.model));
  const usesTokens = !isBaseline(flags.method) && plan.languageModel;
  if (usesTokens)
    notify(
      `${tasks.length} of ${total} to ask: about ${tokens.input.toLocaleString('en')} input and ${tokens.output.toLocaleString('en')} output tokens${cost === null ? '' : `, or ${dollars(cost)}`}.`,
    );

  let done = total - tasks.length;
  const control = {
    ...interruptibleControl(plan.endpoint, flags.concurrency),
    onRow: () => showProgress(++done, total),
  };
  const gaveUp = await aboutFile(flags.out, () => runTasks(tasks, plan, log, control));
  const left = remainingTasks(items, flags.repeats, log.rows).length;
  await aboutFile(flags.out, () => log.close(left === 0));
  if (left > 0) {
    const failure = (gaveUp && errorJson(gaveUp)) ?? log.rows.findLast(({ error }) => error)?.error;
    notify(
      `\n${gaveUp ? `Stopped after ${done} of ${total}. ` : ''}${left} of ${total} have no answer yet. Run the same command to resume.${failure ? `\nLast failure: ${failure.message}` : ''}`,
    );
    if (failure?.kind === 'auth') adviseOnKey(plan.endpoint);
    process.exitCode = control.stop?.aborted ? INTERRUPTED : 1;
  }
  if (!control.stop?.aborted) await printReport(flags.out, { json: flags.json, price: flags.price });
}

export function evalCommand(): Command {
  const command = new Command('eval')
    .description('run a method over a labelled dataset; the same command resumes it')
    .argument('<dataset>', 'a CSV, TSV or JSON Lines file, or liar-new or liar-new-fr to download')
    .addOption(
      new Option('--method <name>', 'what to measure').choices(RUNNABLE_METHODS).makeOptionMandatory(),
    )
    .requiredOption('--out <file>', 'the log of raw replies')
    .option('--limit <n>', 'take a seeded sample of this size', wholeNumber(1))
    .option('--json', 'print the closing report as JSON')
    .addOption(priceOption())
    .optionsGroup('Dataset:')
    .addOption(new Option('--part <name>', 'take one of two fixed halves').choices(PARTS))
    .option('--balanced', 'take as many true statements as false ones')
    .option('--seed <n>', 'the seed of the sample', wholeNumber(0), 0)
    .option('--column <name>', 'the column that holds the statements, such as french')
    .addOption(labelOption())
    .option('--with-context', 'give the speaker, venue, date and place where the dataset has them')
    .option('--articles <file>', 'evidence for the oracles, as in LIAR-New_articles.jsonl')
    .option('--train <file>', 'the labelled statements that the in-context and embedding methods learn from')
    .optionsGroup('Run:')
    .option('--repeats <n>', 'ask about each statement this many times', wholeNumber(1, 100), 1)
    .option('--temperature <t>', 'the sampling temperature (default: 0)', temperature)
    .addOption(
      new Option(
        '--with-fact-checkers',
        'let published fact-checks reach the model, though they give labels away',
      ).conflicts('withoutFactCheckers'),
    )
    .option(
      '--cache <file>',
      'keep searches, rankings and on-device readings here, and reuse them in other runs',
    )
    .option('--any-server', 'resume a log though the server’s address has changed');
  return withCheckerFlags(command, '; or column (the default), pool or none').action(run);
}
