import { describePage } from '@/lib/check/page-context';
import { type PromptValues, renderPrompt } from '@/lib/check/prompts';
import { requiredReply } from '@/lib/check/request';
import type { Run } from '@/lib/check/run';
import { passagesOf } from '@/lib/check/select-steps';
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

async function ask(run: Run, purpose: 'gate' | 'explain'): Promise<void> {
  const prompt = renderPrompt(run.options.prompts[purpose], {
    ...promptValues(run),
    purpose,
  });
  requiredReply(await run.ask({ purpose, prompt, image: run.input.image ?? undefined }));
}

export const askGate = (run: Run): Promise<void> => ask(run, 'gate');
export const askExplanation = (run: Run): Promise<void> => ask(run, 'explain');

/** Sends both prompts at once. The gate goes first, because local servers answer one request at a time. */
export async function askBothPrompts(run: Run): Promise<void> {
  await Promise.all([askGate(run), askExplanation(run)]);
  await askMissingScore(run);
  await observeCitations(run);
}
