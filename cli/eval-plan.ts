import { digest } from '@/lib/check/digest';
import type { EvidenceSource } from '@/lib/check/evidence/types';
import { today } from '@/lib/check/today';
import type { Dataset } from '@/lib/evaluation/datasets/dataset';
import { demonstrationsFor } from '@/lib/evaluation/embeddings/demonstrations';
import type { Plan } from '@/lib/evaluation/runs/answer';
import {
  type BaselineName,
  isBaseline,
  ONE_REPLY_METHODS,
  type RunnableMethod,
} from '@/lib/evaluation/runs/methods';
import { createRetriever } from '@/lib/evidence/retriever';
import { InputError } from '@/lib/tables/decode';
import { chooseSources, type EvidenceFlags } from './evidence-flags';
import type { DatasetFlags } from './load-dataset';
import { chooseModel, type ModelFlags } from './model-flags';
import { choosePrompts, chooseTemplate } from './prompt-flags';
import { baselineModel, loadTraining, neighboursIn } from './training';

export interface PlanFlags extends ModelFlags, DatasetFlags, EvidenceFlags {
  method: RunnableMethod;
  train?: string;
}

/** Every statement's evidence in one heap, from which the ranking must find what bears on each. */
function poolOf({ statements }: Dataset): EvidenceSource {
  const documents = statements.flatMap(({ evidence }) => evidence);
  return { name: 'Pool', search: async () => documents };
}

async function baselinePlan(method: BaselineName, dataset: Dataset, flags: PlanFlags): Promise<Plan> {
  const training = await loadTraining(flags.train);
  const model = await baselineModel(method, training, dataset.statements);
  return {
    run: { version: 1, method, model: model.id, dataset: dataset.name, setup: training.mark, date: today() },
    check: { model },
  };
}

export async function makePlan(dataset: Dataset, flags: PlanFlags): Promise<Plan> {
  const { method, evidence = ['column'] } = flags;
  if (method !== 'caveat' && evidence.some((id) => id !== 'column'))
    throw new InputError('Only --method caveat takes --evidence.');
  if (isBaseline(method)) return baselinePlan(method, dataset, flags);
  const prompts = method === 'caveat' ? await choosePrompts(flags) : undefined;
  const template = method === 'caveat' ? undefined : await chooseTemplate(flags, method);
  const { model, endpoint } = await chooseModel(flags);
  if (model.weigher && method !== 'caveat')
    throw new InputError('The on-device checker runs only --method caveat.');
  const training =
    method !== 'caveat' && ONE_REPLY_METHODS[method].demonstrates
      ? await loadTraining(flags.train)
      : undefined;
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
    ...(training ? [training.mark] : []),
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
    demonstrations:
      training &&
      demonstrationsFor(
        dataset.statements,
        await neighboursIn(training, dataset.statements),
        training.statements,
      ),
    withColumn: evidence.includes('column'),
  };
}
