import { checkedCitations, citedSides } from '@/lib/check/assess/answers';
import { quotesOf } from '@/lib/check/assess/quotes';
import { CITE_INSTRUCTION, passagesBlock } from '@/lib/check/passages-block';
import { quoted, statementBlock } from '@/lib/check/quoting';
import { readCitations, tidyCitations } from '@/lib/check/replies/citations';
import { unwrap } from '@/lib/check/replies/unwrap';
import type { Run } from '@/lib/check/run';
import { passagesOf } from '@/lib/check/select-steps';
import type { Steer } from '@/lib/check/steer';
import { POLICIES } from '@/lib/support/policy';
import { weigh } from '@/lib/support/weigh';
import { observeCited } from './observe-passages';

function answerPrompt(run: Run, question: string): string {
  const passages = passagesOf(run.steps);
  return `${passagesBlock(passages)}${statementBlock(run.statement)}

This earlier analysis of it is quoted data too.
<context>
${quoted(run.provisional.explanation)}
</context>

A reader asks: ${quoted(question)}
Answer in two or three sentences in ${run.options.language}, and say so if you cannot tell. ${passages.length > 0 ? CITE_INSTRUCTION.replace('analysis', 'answer') : ''}`.trim();
}

/** Answers the reader's question. Its citations are checked as the verdict's are. */
export async function answer(run: Run, asked: Extract<Steer, { action: 'ask' }>): Promise<void> {
  if (!run.options.languageModel) return;
  await run.afterVerdict('answering', async () => {
    run.append({ type: 'steer', steer: asked });
    const { reply, failure } = await run.ask({
      purpose: 'answer',
      prompt: answerPrompt(run, asked.question),
    });
    const [text, { length }] = [unwrap(reply), passagesOf(run.steps)];
    const cited = readCitations(text, length);
    const sided = cited.filter(({ stance }) => stance);
    const observations = sided.length > 0 ? await observeCited(run, citedSides(sided, null)) : [];
    const citations = checkedCitations(cited, weigh(observations, POLICIES.citation));
    const quotes = quotesOf(run.steps, citations).filter(({ number }) =>
      cited.some((one) => one.number === number),
    );
    run.append({
      type: 'answer',
      question: asked.question,
      text: tidyCitations(text, length),
      quotes,
      failure,
    });
  });
}
