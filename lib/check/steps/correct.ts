import { inBothForms, TEXT } from '@/lib/check/forms';
import type { ModelRequest } from '@/lib/check/interfaces';
import { passagesBlock } from '@/lib/check/passages-block';
import { statementBlock } from '@/lib/check/quoting';
import { answerTexts } from '@/lib/check/replies/text';
import { answerIn } from '@/lib/check/request';
import type { Run } from '@/lib/check/run';
import { passagesOf } from '@/lib/check/select-steps';
import type { Passage } from '@/lib/support/schema';
import { observeCited } from './observe-passages';

const WITHIN_MS = 120_000;
const LEAST_KEPT = 0.4;

function correctionRequest(statement: string, passages: Passage[]): ModelRequest {
  const task = `${passagesBlock(passages)}${statementBlock(statement)}

The passages show that the statement is false. Write it again with the smallest change that makes it true by them, and keep its other words. `;
  return inBothForms(task, {
    plain: 'Reply with that one sentence alone, or with "None" if the passages do not give what is true.',
    json: 'Reply with JSON alone: {"corrected": "…"}.',
    fields: { corrected: TEXT },
  });
}

/** The language model's wording, or on the device, the claim with the source's figure in the place of its own. */
async function draft(run: Run, passages: Passage[]): Promise<string> {
  const { statement, provisional, options } = run;
  if (options.languageModel) {
    const forms = correctionRequest(statement, passages);
    const request = await run.ask({ purpose: 'correct', ...forms, signal: AbortSignal.timeout(WITHIN_MS) });
    return answerTexts(answerIn(request), 'corrected')[0] ?? '';
  }
  const { inWordsOfSource } = await import('@/lib/text/figures/compare');
  return inWordsOfSource(
    statement,
    provisional.support?.faults.filter((fault) => fault.code === 'figure') ?? [],
  );
}

/** For a claim that a quote shows to be false, suggests a small change, and observes the quote against it. */
export async function correct(run: Run): Promise<void> {
  const { support } = run.provisional;
  const all = passagesOf(run.steps);
  const numbers =
    support?.level === 'contradicted'
      ? support.numbers.filter((number) => !all[number - 1]?.unverified && !all[number - 1]?.rating)
      : [];
  const passages = numbers.map((number) => all[number - 1] as Passage);
  if (passages.length === 0) return;
  await run.afterVerdict('correcting', async () => {
    const text = await draft(run, passages);
    const { pieces = [], kept = 0 } =
      (await import('@/lib/text/word-changes')).wordChanges(run.statement, text) ?? {};
    const letters = (wording: string): string => wording.replace(/[\p{P}\s]+(?!\d)/gu, '').toLowerCase();
    if (
      letters(text) === letters(run.statement) ||
      kept < LEAST_KEPT * Math.max(text.length, run.statement.length)
    )
      return;

    // Figures are compared by their value, so only the new words must stand in the quote.
    const added = pieces
      .flatMap((piece) => (piece.changed ? piece.text.replace(/\S*\d\S*/g, '') : []))
      .join(' ');
    const cited = new Map(numbers.map((number) => [number, 'supports' as const]));
    run.append({ type: 'correction', pieces, observations: await observeCited(run, cited, { text, added }) });
  });
}
