import type { CheckInput, Doubt, Rule, Step } from '@/lib/check/schema';
import { checkedAsOf, lastStep, observationsOf, otherModelOf, passagesOf } from '@/lib/check/select-steps';
import { POLICIES } from '@/lib/support/policy';
import type { Caution } from '@/lib/support/schema';
import { weigh } from '@/lib/support/weigh';
import { hasWords } from '@/lib/text/has-words';
import { faultWarnings, type Judgement } from './judgement';

const LONGEST_CLAIM = 500;

/** The claim is surely not in English. */
export const isForeign = (steps: Step[]): boolean => (lastStep(steps, 'signals')?.language ?? 'en') !== 'en';

function doubtAboutClaim(statement: string): Doubt | null {
  if (!hasWords(statement)) return 'unclear';
  return statement.length > LONGEST_CLAIM ? 'length' : null;
}

export function judgeByEntailment(input: CheckInput, steps: Step[], { entailment: least }: Rule): Judgement {
  const none = { gate: null, memoryGate: null, score: null, explanation: '', citations: [] };
  const abstain = (doubt: Doubt): Judgement => ({ ...none, outcome: 'abstain', reason: 'uncertain', doubt });
  const doubt = doubtAboutClaim(checkedAsOf(input, steps) ?? input.claim);
  const observations = observationsOf(steps);
  const allHave = (caution: Caution): boolean =>
    observations.every(({ cautions }) => cautions.includes(caution));
  if (doubt) return abstain(doubt);
  if (observations.length === 0)
    return abstain(isForeign(steps) && passagesOf(steps).length > 0 ? 'language' : 'no-evidence');
  if (allHave('other-language')) return abstain('language');
  if (lastStep(steps, 'signals')?.missing.includes('subject') && allHave('other-subject'))
    return abstain('unclear');

  const {
    sides,
    rejected: _,
    ...support
  } = weigh(observations, otherModelOf(steps) ? POLICIES.multilingual : { ...POLICIES.verifier, least });
  const { level, numbers, part } = support;
  const citations = (['supports', 'contradicts'] as const).flatMap((stance) =>
    sides[stance].map((number) => ({ number, stance })),
  );
  const found = { support, citations, findings: faultWarnings(support) };
  if (level !== 'backed' && level !== 'contradicted')
    return { ...abstain(citations.length > 0 ? 'disagreement' : 'weak'), ...found, score: 50 };

  const chances = observations.find((one) => `${one.numbers}` === `${numbers}` && one.part === part)?.chances;
  return {
    ...none,
    ...found,
    outcome: level === 'backed' ? 'true' : 'false',
    reason: null,
    doubt: null,
    score: chances ? Math.round(50 + 50 * (chances.supports - chances.contradicts)) : null,
    explanation: numbers.map((number) => passagesOf(steps)[number - 1]?.quote).join(' '),
    findings: [...(part ? [{ code: 'part' as const, part }] : []), ...found.findings],
  };
}
