import { Command, InvalidArgumentError, Option } from 'commander';
import { digest } from '@/lib/check/digest';
import type { EvidenceSource } from '@/lib/check/evidence/types';
import { today } from '@/lib/check/prompts';
import type { Dataset, Statement } from '@/lib/evaluation/datasets/dataset';
import { sample } from '@/lib/evaluation/datasets/sample';
import { estimateTokens, type Plan } from '@/lib/evaluation/runs/answer';
import {
  METHOD_NAMES,
  type MethodName,
  PROMPT_METHODS,
  type PromptMethod,
} from '@/lib/evaluation/runs/methods';
import { type RunControl, remainingTasks, runTasks } from '@/lib/evaluation/runs/runner';
import { createRetriever } from '@/lib/evidence/retriever';
import { costOf, dollars, knownPrice, type Price } from '@/lib/models/prices';
import { InputError } from '@/lib/tables/decode';
import { chooseSources, type EvidenceFlags, withEvidenceFlags } from './evidence-flags';
import { aboutFile, wholeNumber } from './input';
import { type DatasetFlags, loadDataset } from './load-dataset';
import {
  chooseEndpoint,
  chooseModel,
  choosePrompts,
  chooseTemplate,
  type ModelFlags,
  withModelFlags,
} from './model-flags';
import { priceOption, printReport } from './report-command';
import { RunLog } from './run-log';
import { notify, showProgress } from './terminal';

interface EvalFlags extends ModelFlags, DatasetFlags, EvidenceFlags {
  method: MethodName;
  out: string;
  limit?: number;
  seed: number;
  repeats: number;
  price?: Price;
  json?: boolean;
}

const INTERRUPTED = 130;
const GRACE_MS = 3_000;

function temperature(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= 2) return Number(text);
  throw new InvalidArgumentError('Give a number from 0 to 2.');
}

/** Every statement's evidence in one heap, from which the ranking must find what bears on each. */
function poolOf({ statements }: Dataset): EvidenceSource {
  const documents = statements.flatMap(({ evidence }) => evidence);
  return { name: 'Pool', search: async () => documents };
}

async function makePlan(dataset: Dataset, flags: EvalFlags): Promise<Plan> {
  const { method } = flags;
  const prompts = method === 'caveat' ? await choosePrompts(flags) : undefined;
  const template = method === 'caveat' ? undefined : await chooseTemplate(flags, method);
  const endpoint = chooseEndpoint(flags);
  const model = await chooseModel(endpoint, flags);
  const { evidence = ['column'] } = flags;
  if (method !== 'caveat' && evidence.some((id) => id !== 'column'))
    throw new InputError('Only --method caveat takes --evidence.');
  const sources = chooseSources(
    evidence.filter((id) => !['none', 'column', 'pool'].includes(id)),
    flags,
    endpoint,
    model.id,
  );
  if (evidence.includes('pool')) sources.push(poolOf(dataset));

  const searching = flags.evidence
    ? [flags.evidence, flags.search, flags.withoutFactCheckers, flags.evidenceUrl]
    : [];
  const setup = await digest([
    prompts ?? template,
    flags.temperature ?? 0,
    flags.withContext ?? false,
    ...searching,
  ]);
  return {
    run: { version: 1, method, model: model.id, dataset: dataset.name, setup, date: today() },
    check: {
      model,
      prompts,
      retrieve: createRetriever(sources, flags),
      searchMode: sources.length > 0 ? flags.search : 'off',
    },
    template,
    withColumn: evidence.includes('column'),
  };
}

function assertEvidence(items: Statement[], method: MethodName): void {
  const needed = method !== 'caveat' && (PROMPT_METHODS[method] as PromptMethod).prepareEvidence;
  const bare = needed ? items.filter(({ evidence }) => evidence.length === 0) : [];
  if (bare.length === 0) return;
  throw new InputError(
    `${bare.length} statements have no evidence, the first being “${bare[0]?.id}”. Add an “evidence” column, or give --articles FILE.`,
  );
}

/** Ctrl-C starts nothing more, and gives the replies under way a moment to arrive. */
function stopOnInterrupt(): Pick<RunControl, 'stop' | 'abort'> {
  const [stop, abort] = [new AbortController(), new AbortController()];
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      setTimeout(() => abort.abort(), stop.signal.aborted ? 0 : GRACE_MS).unref();
      stop.abort();
    });
  }
  return { stop: stop.signal, abort: abort.signal };
}

async function run(source: string, flags: EvalFlags): Promise<void> {
  const dataset = await loadDataset(source, flags);
  const items = flags.limit ? sample(dataset.statements, flags.limit, flags.seed) : dataset.statements;
  assertEvidence(items, flags.method);
  const plan = await makePlan(dataset, flags);
  const log = await aboutFile(flags.out, () => new RunLog(flags.out, plan.run, items));
  plan.run.date = log.date;

  const tasks = remainingTasks(items, flags.repeats, log.rows);
  const total = items.length * flags.repeats;
  const tokens = estimateTokens(
    tasks.map(({ item }) => item),
    plan,
  );
  const cost = costOf(tokens, flags.price ?? knownPrice(plan.run.model));
  notify(
    `${tasks.length} of ${total} to ask: about ${tokens.input.toLocaleString('en')} input and ${tokens.output.toLocaleString('en')} output tokens${cost === null ? '' : `, or ${dollars(cost)}`}.`,
  );

  let done = total - tasks.length;
  const control = {
    ...stopOnInterrupt(),
    concurrency: flags.concurrency,
    onRow: () => showProgress(++done, total),
  };
  const gaveUp = await aboutFile(flags.out, () => runTasks(tasks, plan, log, control));
  const left = remainingTasks(items, flags.repeats, log.rows).length;
  log.close(left === 0);
  if (left > 0) {
    const failure = gaveUp ?? log.rows.findLast(({ error }) => error)?.error;
    notify(
      `\n${left} of ${total} have no answer yet. Run the same command to resume.${failure ? `\nLast failure: ${failure.message}` : ''}`,
    );
    process.exitCode = control.stop.aborted ? INTERRUPTED : 1;
  }
  if (!control.stop.aborted) await printReport(flags.out, { json: flags.json, price: flags.price });
}

export function evalCommand(): Command {
  const command = new Command('eval')
    .description('run a method over a labelled dataset; the same command resumes it')
    .argument('<dataset>', 'a CSV, TSV or JSON Lines file, or liar-new or liar-new-fr to download')
    .addOption(new Option('--method <name>', 'what to measure').choices(METHOD_NAMES).makeOptionMandatory())
    .requiredOption('--out <file>', 'the log of raw replies')
    .option('--limit <n>', 'take a seeded sample of this size', wholeNumber(1))
    .option('--seed <n>', 'the seed of the sample', wholeNumber(0), 0)
    .option('--repeats <n>', 'ask about each statement this many times', wholeNumber(1, 100), 1)
    .option('--temperature <t>', 'the sampling temperature (default: 0)', temperature)
    .option('--column <name>', 'the column that holds the statements, such as french')
    .option('--with-context', 'give the speaker, venue, date and place where the dataset has them')
    .option('--articles <file>', 'evidence for the oracles, as in LIAR-New_articles.jsonl')
    .addOption(priceOption())
    .option('--json', 'print the closing report as JSON');
  return withEvidenceFlags(withModelFlags(command), '; or column (the default), pool or none').action(run);
}
