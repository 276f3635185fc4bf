import { parseDiagnosis } from '@/lib/check/replies/diagnosis';
import { answerIn } from '@/lib/check/request';
import type { AbstainReason, Assessment, CheckInput, Correction, Rule, Step } from '@/lib/check/schema';
import {
  checkedAsOf,
  lastStep,
  passagesOf,
  requestsOf,
  sinceSteer,
  steersOf,
} from '@/lib/check/select-steps';
import { POLICIES } from '@/lib/support/policy';
import { weigh } from '@/lib/support/weigh';
import { judgeByEntailment } from './by-entailment';
import { judgeByPrompts } from './by-prompts';
import { stillMissing } from './missing';
import { basisOf, quotesOf } from './quotes';
import { relatedPassages } from './related';
import { warningsOf } from './warnings';

/** Why the judge was unsure, as far as is known. */
function whyUnsure(input: CheckInput, steps: Step[], missing: Assessment['missing']): AbstainReason {
  if (missing.includes('claim')) return 'no-claim';
  const unseen = lastStep(steps, 'signals')?.media.length && !input.image;
  return missing.length > 0 || unseen ? 'needs-context' : 'uncertain';
}

/** The reader asked whether the page that a quote cites bears the claim out, and it was read. */
function isAgainstReference(steps: Step[]): boolean {
  const last = steersOf(steps).findLast(({ action }) => action !== 'ask');
  return last?.action === 'reference' && passagesOf(sinceSteer(steps)).length > 0;
}

/** The claim with its misspelt names as the source has them. Null if it has none. */
function withRightNames(claim: string, support: Assessment['support']): Correction | null {
  const right = new Map(
    support?.faults.flatMap((fault) =>
      fault.code === 'misspelt' && fault.source ? [[fault.claim, fault.source]] : [],
    ),
  );
  if (right.size === 0) return null;
  return claim
    .split(/(\p{L}+)/u)
    .filter(Boolean)
    .map((word) => ({ text: right.get(word) ?? word, changed: right.has(word) }));
}

/** The only place where an outcome is decided. It is pure, so stored steps can be assessed under another rule. */
export function assess(input: CheckInput, steps: Step[], judge: Assessment['judge'], rule: Rule): Assessment {
  const judgement =
    judge === 'prompts'
      ? judgeByPrompts(steps, { ...rule, evidenceOnly: rule.evidenceOnly || isAgainstReference(steps) })
      : judgeByEntailment(input, steps, rule);
  const recent = sinceSteer(steps);
  const [asked] = requestsOf(recent, 'diagnose');
  const diagnosis = asked ? parseDiagnosis(answerIn(asked)) : null;
  const missing = stillMissing(input, steps, diagnosis);
  const end = lastStep(steps, 'end');
  // These requests follow the outcome, and a failure from then on leaves it standing.
  const failure = requestsOf(recent).some(({ purpose }) =>
    ['diagnose', 'correct', 'answer'].includes(purpose),
  )
    ? null
    : (end?.failure ?? null);
  const decided = end !== undefined && !failure;
  const reason = judgement.reason === 'uncertain' ? whyUnsure(input, steps, missing) : judgement.reason;
  const suggested = decided && judgement.outcome === 'false' && lastStep(recent, 'correction');
  const correction =
    suggested && weigh(suggested.observations, POLICIES.correction).level === 'backed' && suggested.pieces;

  const respelt = decided
    ? withRightNames(checkedAsOf(input, steps) ?? input.claim, judgement.support)
    : null;

  const assessment = {
    judge,
    rule,
    outcome: decided ? judgement.outcome : failure && ('error' as const),
    reason: decided ? reason : null,
    doubt: decided ? judgement.doubt : null,
    failure,
    basis: basisOf(steps, judge, judgement),
    checkedAs: checkedAsOf(input, steps),
    gate: judgement.gate,
    ...(judgement.gateProbability !== undefined && { gateProbability: judgement.gateProbability }),
    score: decided ? judgement.score : null,
    explanation: judgement.explanation,
    ...(correction ? { correction } : respelt && { correction: respelt }),
    ...(decided && judgement.support && { support: judgement.support }),
    cited: judgement.citations.map(({ number }) => number),
    quotes: quotesOf(steps, judgement.citations),
    possibility: diagnosis?.possibility ?? null,
    missing,
    question: diagnosis?.question ?? null,
  };
  const [closest] = relatedPassages(steps, assessment);
  return {
    ...assessment,
    ...(closest && { closest }),
    warnings: warningsOf(input, steps, { ...judgement, ...assessment }, rule.noSkill),
  };
}
