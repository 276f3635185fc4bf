import type { Entailment } from '@/lib/check/model';
import type { Doubt } from '@/lib/check/result';

// Tuned on the even rows of the two evidence sets. docs/evaluation.md gives the figures on the odd ones.
const TRUE_FROM = 0.5;
const FALSE_FROM = 0.8;
const DISSENT_FROM = { supports: 0.3, contradicts: 0.5 };

export type Ruling = { score: number } & (
  | { side: keyof Entailment; doubt: null }
  | { side: null; doubt: Doubt }
);

/**
 * Support may come from one passage or from all of them read together. A contradiction needs both, because the
 * model also calls a passage about something else a contradiction.
 */
export function ruleOn(each: Entailment[], together: Entailment): Ruling {
  const most = (side: keyof Entailment): number => Math.max(...each.map((one) => one[side]));
  const supports = Math.max(most('supports'), together.supports);
  const contradicts = (most('contradicts') + together.contradicts) / 2;
  const scoreOf = (lean: number): number => Math.round(50 + 50 * lean);
  if (supports >= TRUE_FROM && contradicts < DISSENT_FROM.contradicts)
    return { side: 'supports', doubt: null, score: scoreOf(supports) };
  if (contradicts >= FALSE_FROM && supports < DISSENT_FROM.supports)
    return { side: 'contradicts', doubt: null, score: scoreOf(-contradicts) };
  const split = supports >= TRUE_FROM && contradicts >= DISSENT_FROM.contradicts;
  return { side: null, doubt: split ? 'both-ways' : 'weak', score: scoreOf(supports - contradicts) };
}
