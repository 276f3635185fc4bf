import { MAX_PAGE_CONTEXT } from '@/lib/check/page-context';
import type { Assessment } from '@/lib/check/schema';
import type { CheckRecord } from '@/lib/storage/check-record';

/** What the field can do with a text. `answer` is to the check's open question. */
export type Use = 'answer' | 'question' | 'search' | 'source' | 'evidence' | 'country' | 'context';

// This leaves room for the answer's label.
export const LONGEST_ANSWER = MAX_PAGE_CONTEXT - 100;
export const LONGEST_QUERY = 300;
const MOST_WORDS_IN_A_PHRASE = 12;
const ADDRESS = /^(?:https?:\/\/\S+|(?:[\p{L}\d-]+\.)+\p{L}{2,}(?::\d+)?(?:[/?#]\S*)?)$/iu;

/** Whether more context is a sensible next step. */
export function wantsContext({ outcome, judge, missing }: Assessment): boolean {
  if (!outcome || outcome === 'error' || judge === 'entailment') return false;
  return !missing.includes('claim') && (missing.length > 0 || outcome === 'abstain');
}

/** Those that make sense for this check. Only a language model takes context, and a question needs its result. */
export function usesFor({ assessment, noRegion }: CheckRecord): Use[] {
  const { judge, outcome, gate, missing } = assessment;
  const wanted = wantsContext(assessment);
  const offered: Record<Use, unknown> = {
    answer: wanted && missing.length > 0,
    question: judge === 'prompts' && outcome !== 'error',
    search: true,
    source: true,
    evidence: true,
    country: wanted && noRegion && gate === 0.5 && missing.length === 0,
    context: judge === 'prompts',
  };
  return (Object.keys(offered) as Use[]).filter((use) => offered[use]);
}

/** What a text looks meant for. The reader sees this before it is sent, and can choose otherwise. */
export function likelyUse(typed: string, uses: Use[]): Use {
  const text = typed.trim();
  if (ADDRESS.test(text)) return 'source';
  if (text.includes('\n') || text.length > LONGEST_QUERY) return 'evidence';
  if (/[?？؟]$/.test(text)) return uses.includes('question') ? 'question' : 'search';
  if (text.split(/\s+/).length > MOST_WORDS_IN_A_PHRASE) return 'evidence';
  if (uses.includes('answer')) return 'answer';
  return /\p{Sentence_Terminal}[\p{Pf}\p{Pi}\p{Pe}"']*$/u.test(text) ? 'evidence' : 'search';
}
