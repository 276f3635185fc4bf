import { totalBytes, within } from '@/lib/check/budget';
import { toFailure } from '@/lib/check/errors';
import { describePage } from '@/lib/check/page-context';
import { type PromptValues, renderPrompt } from '@/lib/check/prompts';
import { readGate } from '@/lib/check/replies/gate';
import { answerIn, requiredReply } from '@/lib/check/request';
import type { Run } from '@/lib/check/run';
import { passagesOf, requestsOf } from '@/lib/check/select-steps';
import { today } from '@/lib/locale/today';
import { askMissingScore } from './ask-score';
import { observeCitations } from './observe-passages';

export function promptValues({ input, options, statement, steps }: Run): PromptValues {
  return {
    statement,
    // The page's own text stays out: it tells what the claim means, and could sway the verdict.
    context: [input.context, describePage(input.page, ['speaker', 'published'])].filter(Boolean).join('\n'),
    date: options.date ?? today(),
    language: options.language,
    region: options.region,
    hasImage: Boolean(input.image),
    passages: passagesOf(steps),
  };
}

async function ask(run: Run, purpose: 'gate' | 'explain', closing = ''): Promise<void> {
  const values = promptValues(run);
  const prompt = renderPrompt(run.options.prompts[purpose], { ...values, purpose }) + closing;
  const canShorten = (values.passages?.length ?? 0) > 1;
  requiredReply(await run.ask({ purpose, prompt, canShorten, image: run.input.image ?? undefined }));
}

/** Asks once more if the answer is followed by words that may change its meaning. */
export async function askGate(run: Run): Promise<void> {
  await ask(run, 'gate');
  if (readGate(answerIn(requestsOf(run.steps, 'gate').at(-1))) === 'unclear')
    await ask(run, 'gate', '\nWrite only 0, 0.5 or 1, with no word after it.');
}

export const askExplanation = (run: Run): Promise<void> => ask(run, 'explain');

/** Opens a round with half of the evidence, if the prompt was too long with all of it. */
async function sendLess(run: Run, error: unknown, asked: Promise<void>[]): Promise<boolean> {
  const passages = passagesOf(run.steps);
  const budget = Math.floor(totalBytes(passages) / 2);
  const fewer = within(budget, passages);
  if (toFailure(error).kind !== 'context-length' || fewer.length === 0) return false;
  await Promise.allSettled(asked);
  run.append({ type: 'passages', passages: fewer });
  // Where the claim itself is what is long, others need not get less.
  if (budget > run.statement.length) await run.options.languageModel?.limitEvidence?.(budget);
  return true;
}

/** Sends both prompts at once. The gate goes first, because local servers answer one request at a time. */
export async function askBothPrompts(run: Run): Promise<void> {
  const asked = [askGate(run), askExplanation(run)];
  try {
    await Promise.all(asked);
  } catch (error) {
    if (await sendLess(run, error, asked)) return askBothPrompts(run);
    throw error;
  }
  await askMissingScore(run);
  await observeCitations(run);
}
