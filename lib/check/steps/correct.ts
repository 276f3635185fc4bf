import { supportFault } from '@/lib/check/assess/citations';
import { passagesBlock } from '@/lib/check/passages-block';
import { statementBlock } from '@/lib/check/quoting';
import { answerLines } from '@/lib/check/replies/text';
import { answerIn } from '@/lib/check/request';
import type { Run } from '@/lib/check/run';
import type { Passage } from '@/lib/check/schema';
import { passagesOf } from '@/lib/check/select-steps';
import { readingText } from '@/lib/support/reading-text';
import { citationReader } from './check-citations';

const WITHIN_MS = 120_000;
const LEAST_KEPT = 0.4;

function correctionPrompt(statement: string, passages: Passage[]): string {
  return `${statementBlock(statement)}
${passagesBlock(passages)}
The passages show that the statement is false. Write it again with the smallest change that makes it true by them, and keep its other words. Reply with that one sentence alone, or with "None" if the passages do not give what is true.`;
}

/** The language model's wording, or on the device, the claim with the source's figure in the place of its own. */
async function draft(run: Run, passages: Passage[]): Promise<string> {
  const { statement, provisional, options } = run;
  if (options.languageModel) {
    const prompt = correctionPrompt(statement, passages);
    const request = await run.ask({ purpose: 'correct', prompt, signal: AbortSignal.timeout(WITHIN_MS) });
    return answerLines(answerIn(request))[0] ?? '';
  }
  const { inWordsOfSource } = await import('@/lib/text/figures/compare');
  return inWordsOfSource(
    statement,
    provisional.warnings.filter((warning) => warning.code === 'figure'),
  );
}

/** For a claim that a quote shows to be false, suggests a small change that the quote bears out. */
export async function correct(run: Run): Promise<void> {
  const { outcome, quotes } = run.provisional;
  const against = quotes.filter(
    ({ stance, fault, quote, rating }) => stance !== 'supports' && !fault && quote && !rating,
  );
  const passages = against.map(({ number }) => passagesOf(run.steps)[number - 1] as Passage);
  if (outcome !== 'false' || passages.length === 0) return;
  await run.afterVerdict('correcting', async () => {
    const text = await draft(run, passages);
    const { checkCitation, holdsWords } = await import('@/lib/check/search/check-citation');
    const { pieces = [], kept = 0 } =
      (await import('@/lib/text/word-changes')).wordChanges(run.statement, text) ?? {};
    const letters = (wording: string): string => wording.replace(/[\p{P}\s]+(?!\d)/gu, '').toLowerCase();
    if (
      letters(text) === letters(run.statement) ||
      kept < LEAST_KEPT * Math.max(text.length, run.statement.length)
    )
      return;

    const reader = await citationReader(run);
    // Figures are compared by their value, so only the new words must stand in the quote.
    const added = pieces
      .flatMap((piece) => (piece.changed ? piece.text.replace(/\S*\d\S*/g, '') : []))
      .join(' ');
    const check = { numbers: [], ...(await checkCitation(text, passages, reader)) };
    if (holdsWords(readingText(passages), added, reader.language) && !supportFault(check, [check]))
      run.append({ type: 'correction', pieces });
  });
}
