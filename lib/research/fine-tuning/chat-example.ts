import type { Statement } from '../datasets/dataset';
import { scoreOf } from '../datasets/labels';
import { promptFor } from '../runs/answer';
import { PROMPT_METHODS } from '../runs/methods';

export const TUNED_METHOD = 'tuned-score';

/** A line of a training file for supervised fine-tuning, as OpenAI takes it. */
export interface ChatExample {
  messages: [{ role: 'user'; content: string }, { role: 'assistant'; content: string }];
}

/** Appendix G.2. The question is the very one that `tuned-score` later asks. */
export function chatExample(item: Statement, template: string, date: string): ChatExample {
  const question = promptFor(item, PROMPT_METHODS[TUNED_METHOD], {
    template,
    run: { method: TUNED_METHOD, date },
  });
  return {
    messages: [
      { role: 'user', content: question },
      { role: 'assistant', content: String(scoreOf(item.label)) },
    ],
  };
}
