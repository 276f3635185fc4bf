import type { EvidenceSource } from '@/lib/check/interfaces';
import type { CheckOptions } from '@/lib/check/options';
import { NO_COUNTRY } from '@/lib/check/prompts';
import { listsMark } from '@/lib/check/site-lists';
import { referencesRequest } from '@/lib/check/steps/resolve';
import { evidenceModeOf } from '@/lib/check/track-record';
import { InputError } from '@/lib/documents/decode';
import { digest } from '@/lib/locale/digest';
import { today } from '@/lib/locale/today';
import type { Dataset } from '@/lib/research/datasets/dataset';
import { demonstrationsFor } from '@/lib/research/embeddings/demonstrations';
import type { Plan } from '@/lib/research/runs/answer';
import {
  type BaselineName,
  isBaseline,
  ONE_REPLY_METHODS,
  type RunnableMethod,
} from '@/lib/research/runs/methods';
import { LOG_VERSION } from '@/lib/research/runs/run-row';
import { checkerMark } from '../calibration-file';
import type { CheckerFlags } from '../flags';
import { aboutFile } from '../input';
import { openChecker } from '../open-checker';
import { choosePrompts, chooseTemplate } from '../prompt-flags';
import { ResultCache } from '../result-cache';
import type { DatasetFlags } from './load-dataset';
import { baselineModel, loadTraining, neighboursIn } from './training';

export interface PlanFlags extends CheckerFlags, DatasetFlags {
  method: RunnableMethod;
  train?: string;
  cache?: string;
  withFactCheckers?: boolean;
}

/** Every statement's evidence in one heap, from which the ranking must find what bears on each. */
function poolOf({ statements }: Dataset): EvidenceSource {
  const documents = statements.flatMap(({ evidence }) => evidence);
  return { id: 'Pool', search: async () => documents };
}

async function baselinePlan(method: BaselineName, dataset: Dataset, flags: PlanFlags): Promise<Plan> {
  const training = await loadTraining(flags);
  const model = await baselineModel(method, training, dataset.statements);
  return {
    run: {
      version: LOG_VERSION,
      method,
      model: model.id,
      dataset: dataset.name,
      setup: training.mark,
      date: today(),
      evidence: [],
    },
    languageModel: model,
  };
}

/** What a check sends beside its two templates. A log that was made with other wording must not be resumed. */
function addedWording({ languageModel, prompts }: CheckOptions, { statements }: Dataset): string[] {
  if (!languageModel) return ['sentence by sentence'];
  return [
    ...(prompts.gate.includes('{region}') ? [NO_COUNTRY] : []),
    ...(statements.some(({ date }) => date) ? ['dated'] : []),
    ...(statements.some(({ context }) => context) ? [referencesRequest('', '').prompt] : []),
  ];
}

export async function makePlan(dataset: Dataset, flags: PlanFlags): Promise<Plan> {
  const { method, evidence = ['column'] } = flags;
  if (method !== 'caveat' && evidence.some((id) => id !== 'column'))
    throw new InputError('Only --method caveat takes --evidence.');
  if (method !== 'caveat' && (flags.prefer || flags.block || flags.onlyPreferred || flags.siteLists))
    throw new InputError('Only --method caveat takes site lists.');
  if (isBaseline(method)) return baselinePlan(method, dataset, flags);
  const prompts = method === 'caveat' ? await choosePrompts(flags) : undefined;
  const template = method === 'caveat' ? undefined : await chooseTemplate(flags, method);
  const { cache: cachePath } = flags;
  const cache = cachePath ? await aboutFile(cachePath, () => new ResultCache(cachePath)) : undefined;
  const checker = await openChecker(
    {
      ...flags,
      prompts,
      withoutFactCheckers: !flags.withFactCheckers,
      evidence: evidence.filter((id) => !['none', 'column', 'pool'].includes(id)),
    },
    { ownSources: evidence.includes('pool') ? [poolOf(dataset)] : [], cache },
  );
  if (!checker.options.languageModel && method !== 'caveat')
    throw new InputError('The on-device checker runs only --method caveat.');
  const training =
    method !== 'caveat' && ONE_REPLY_METHODS[method].demonstrates ? await loadTraining(flags) : undefined;

  const withColumn =
    evidence.includes('column') && dataset.statements.some((item) => item.evidence.length > 0);
  const sample = { claim: '', given: withColumn ? [{ text: '' }] : [] };
  const { rule, trackRecord } = checker.ruleFor(sample);
  if (flags.calibration && !trackRecord)
    throw new InputError(
      'The calibration was made with another kind of evidence, and holds only for that setup.',
    );
  const grounds = evidenceModeOf(sample, checker.options.searchMode);
  const isOracle = method !== 'caveat' && Boolean(ONE_REPLY_METHODS[method].prepareEvidence);
  const searching = flags.evidence
    ? [flags.evidence, flags.search, flags.withoutFactCheckers, flags.evidenceUrl]
    : [];
  const siteLists = await listsMark(checker.options.sites);
  const setup = await digest([
    template ?? checker.options.prompts,
    flags.temperature ?? 0,
    flags.withContext ?? false,
    ...searching,
    ...(flags.rerank === undefined && !flags.multilingual ? [] : [flags.rerank, flags.multilingual]),
    ...(method === 'caveat' ? addedWording(checker.options, dataset) : []),
    ...(method === 'caveat' && grounds !== 'off'
      ? [flags.withFactCheckers, flags.checkCitations, flags.modelQueries]
      : []),
    ...(rule.bound ? [rule.bound] : []),
    ...(flags.contextWindow ? [flags.contextWindow] : []),
    ...(training ? [training.mark] : []),
    ...(siteLists ? [siteLists] : []),
  ]);
  return {
    run: {
      version: LOG_VERSION,
      method,
      model: checker.model,
      dataset: dataset.name,
      setup,
      date: today(),
      evidence: isOracle
        ? [flags.articles ? 'articles' : 'column']
        : evidence.filter((id) => method === 'caveat' && (id === 'column' ? withColumn : id !== 'none')),
      factCheckers: isOracle || Boolean(flags.withFactCheckers),
      server: checker.endpoint?.baseUrl,
      ...(method === 'caveat' &&
        checker.options.languageModel && {
          grounds,
          checker: await checkerMark(checker.options, flags),
        }),
    },
    languageModel: checker.options.languageModel,
    endpoint: checker.endpoint,
    options: { ...checker.options, rule },
    template,
    demonstrations:
      training &&
      demonstrationsFor(
        dataset.statements,
        await neighboursIn(training, dataset.statements),
        training.statements,
      ),
    withColumn,
  };
}
