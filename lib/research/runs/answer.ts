import { cleanClaim } from '@/lib/check/claim';
import type { LanguageModel } from '@/lib/check/interfaces';
import { checkClaim } from '@/lib/check/method';
import type { CheckOptions } from '@/lib/check/options';
import { sendRequest } from '@/lib/check/request';
import type { Check, Failure } from '@/lib/check/schema';
import { requestsOf, searchesOf } from '@/lib/check/select-steps';
import { usageOf } from '@/lib/check/usage';
import { fillTemplate } from '@/lib/locale/template';
import type { Endpoint } from '@/lib/models/endpoint';
import { MAX_STATEMENT_LENGTH, type Statement } from '../datasets/dataset';
import type { Demonstration } from '../embeddings/demonstrations';
import { isBaseline, ONE_REPLY_METHODS, type PromptMethod, SCORE } from './methods';
import type { RunInfo, RunRow } from './run-row';

export interface Plan {
  run: RunInfo;
  /** What is asked. The on-device checker has none. */
  languageModel?: LanguageModel;
  endpoint?: Endpoint | null;
  /** How `caveat` checks. A baseline has none. */
  options?: CheckOptions;
  /** Replaces a one-prompt method's own template. */
  template?: string;
  /** `caveat` is given each statement's own evidence. */
  withColumn?: boolean;
  demonstrations?: Map<string, Demonstration>;
}

export type Answer = Pick<
  RunRow,
  'reply' | 'gateReply' | 'outcome' | 'checkedAs' | 'check' | 'usage' | 'error'
>;

type Wording = Pick<Plan, 'template' | 'demonstrations'> & { run: Pick<RunInfo, 'method' | 'date'> };

export function promptFor(item: Statement, method: PromptMethod, plan: Wording): string {
  const shown = plan.demonstrations?.get(item.id);
  const template =
    method.demonstrates === 'when-close' && !shown?.close
      ? SCORE.template
      : (plan.template ?? method.template);
  const article = item.evidence.map(({ text }) => text).join('\n\n');
  const complete =
    item.context && !isBaseline(plan.run.method) && !template.includes('{context}')
      ? `{context}\n\n${template}`
      : template;
  return fillTemplate(complete, {
    statement: item.statement,
    context: item.context ?? '',
    evidence: method.prepareEvidence?.(article) ?? '',
    date: plan.run.date,
    ...(shown && { example: shown.text, rating: String(shown.rating) }),
  });
}

/** Scored as it stands, a failed search or rewrite would pass for one that was made. */
function failureOf({ steps, assessment }: Check): Failure | undefined {
  const searches = searchesOf(steps);
  const everySearch = searches.every(({ failure }) => failure) ? searches[0] : undefined;
  return (
    assessment.failure ??
    requestsOf(steps).find(({ failure }) => failure)?.failure ??
    (everySearch?.failure
      ? { ...everySearch.failure, params: { ...everySearch.failure.params, source: everySearch.source } }
      : undefined)
  );
}

async function askCaveat(item: Statement, plan: Plan, signal: AbortSignal): Promise<Answer> {
  const claim = {
    claim: cleanClaim(item.statement),
    context: item.context,
    page: item.date ? { published: item.date } : null,
    given: plan.withColumn ? item.evidence : [],
  };
  const check = await checkClaim(claim, {
    ...(plan.options as CheckOptions),
    languageModel: plan.languageModel,
    date: plan.run.date,
    skipDiagnosis: true,
    skipCorrection: !item.correction,
    maxLength: MAX_STATEMENT_LENGTH,
    signal,
  });
  const { steps, assessment } = check;
  const [usage, error] = [usageOf(steps), failureOf(check)];
  if (error) return { reply: null, usage, error };
  const last = (purpose: 'gate' | 'explain'): string | undefined => requestsOf(steps, purpose).at(-1)?.reply;
  return {
    reply: last('explain') ?? assessment.explanation,
    gateReply: last('gate'),
    outcome: assessment.outcome ?? undefined,
    checkedAs: assessment.checkedAs ?? undefined,
    usage,
    check,
  };
}

async function askOnce(prompt: string, plan: Plan, signal: AbortSignal): Promise<Answer> {
  const model = plan.languageModel as LanguageModel;
  const { reply, usage, failure } = await sendRequest(model, { purpose: 'evaluate', prompt, signal });
  return failure ? { reply: null, usage, error: failure } : { reply, usage };
}

/** Never rejects: a failed request gives an answer with an `error`. */
export function answer(item: Statement, plan: Plan, signal: AbortSignal): Promise<Answer> {
  const { method } = plan.run;
  if (method === 'caveat') return askCaveat(item, plan, signal);
  return askOnce(promptFor(item, ONE_REPLY_METHODS[method], plan), plan, signal);
}
