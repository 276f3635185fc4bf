import { budgetOf, SMALL_BUDGET } from '@/lib/check/budget';
import { renderPrompt } from '@/lib/check/prompts';
import type { Usage } from '@/lib/check/schema';
import { referencesRequest } from '@/lib/check/steps/resolve';
import type { Statement } from '../datasets/dataset';
import { sum } from '../metrics/classification';
import { type Plan, promptFor } from './answer';
import { ONE_REPLY_METHODS } from './methods';

const CHARACTERS_PER_TOKEN = 4;
// What a search gives under the small budget. A larger one it fills.
const TYPICAL_PASSAGES_LENGTH = 2_500;
const CAVEAT_OUTPUT_TOKENS = 90;
// A request for queries or brackets: its wording, and its reply.
const SIDE_REQUEST = { length: 400, outputTokens: 25 };

/** For `caveat`: the characters sent, and the tokens received. */
function sizeOfCheck(item: Statement, { run, options, withColumn }: Plan, budget: number): [number, number] {
  const judging = Object.values(options?.prompts ?? {}).map((template) =>
    renderPrompt(template, { ...item, date: run.date, language: 'English' }),
  );
  const [searching, own] = [
    options?.searchMode !== 'off',
    withColumn ? item.evidence.map(({ text }) => text).join('').length : 0,
  ];
  const passages = Math.min(
    budget,
    own + (searching ? (budget > SMALL_BUDGET ? budget : TYPICAL_PASSAGES_LENGTH) : 0),
  );
  const others = [
    ...(item.context ? [referencesRequest(item.statement, item.context).prompt.length] : []),
    // The gate is also asked from memory.
    ...(searching ? [judging[0]?.length ?? 0, SIDE_REQUEST.length + item.statement.length] : []),
  ];
  return [
    judging.join('').length + 2 * passages + sum(others),
    CAVEAT_OUTPUT_TOKENS + others.length * SIDE_REQUEST.outputTokens,
  ];
}

/** The model's budget of evidence. Its server is asked only where evidence will be sent. */
export async function budgetIn({
  options,
  withColumn,
}: Pick<Plan, 'options' | 'withColumn'>): Promise<number> {
  return (
    (options && (options.searchMode !== 'off' || withColumn) && (await budgetOf(options))) || SMALL_BUDGET
  );
}

export function estimateTokens(items: Statement[], plan: Plan, budget: number): Usage {
  const { method } = plan.run;
  const sizes = items.map((item): [number, number] =>
    method === 'caveat'
      ? sizeOfCheck(item, plan, budget)
      : [promptFor(item, ONE_REPLY_METHODS[method], plan).length, ONE_REPLY_METHODS[method].outputTokens],
  );
  return {
    input: Math.round(sum(sizes.map(([characters]) => characters)) / CHARACTERS_PER_TOKEN),
    output: sum(sizes.map(([, tokens]) => tokens)),
  };
}
