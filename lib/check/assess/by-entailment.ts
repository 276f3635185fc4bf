import type { CheckInput, Doubt, Rule, Stance, Step, Warning } from '@/lib/check/schema';
import { checkedAsOf, lastStep, passagesOf } from '@/lib/check/select-steps';
import { hasWords } from '@/lib/text/has-words';
import type { Citation, Judgement } from './judgement';
import { type Reading, Readings } from './readings';

const LONGEST_CLAIM = 500;

/** The claim is surely not in English. */
export const isForeign = (steps: Step[]): boolean => (lastStep(steps, 'signals')?.language ?? 'en') !== 'en';

function doubtAboutClaim(statement: string): Doubt | null {
  if (!hasWords(statement)) return 'unclear';
  return statement.length > LONGEST_CLAIM ? 'length' : null;
}

const cite = ({ numbers }: Reading, stance: Stance): Citation[] =>
  numbers.map((number) => ({ number, stance }));

/** The figures that differ from a source's. One that the source lacks is named only where nothing else stood in the way. */
function figuresOf({ mismatches = [], supports }: Reading, leastSupport: number): Warning[] {
  return mismatches
    .filter(({ source }) => source || supports >= leastSupport)
    .map((mismatch) => ({ code: 'figure', ...mismatch }));
}

/** Why the nearest passage gave no verdict. */
function nearMiss({ all }: Readings, least: Rule['entailment']): Warning[] {
  if (all.some(({ cautions }) => cautions.includes('retold'))) return [{ code: 'retold' }];
  const near = all.filter(
    ({ supports, contradicts, cautions }) =>
      (supports >= least.supports || contradicts >= least.contradicts) &&
      cautions.every((caution) => caution === 'other-time'),
  );
  return near.map((reading) => figuresOf(reading, least.supports)).find(({ length }) => length > 0) ?? [];
}

export function judgeByEntailment(input: CheckInput, steps: Step[], { entailment: least }: Rule): Judgement {
  const none = { gate: null, memoryGate: null, score: null, explanation: '', citations: [] };
  const abstain = (doubt: Doubt): Judgement => ({ ...none, outcome: 'abstain', reason: 'uncertain', doubt });
  const doubt = doubtAboutClaim(checkedAsOf(input, steps) ?? input.claim);
  const readings = new Readings(steps, least);
  const [first] = readings.all;
  if (doubt) return abstain(doubt);
  if (!first) return abstain(isForeign(steps) && passagesOf(steps).length > 0 ? 'language' : 'no-evidence');

  if (readings.all.every(({ cautions }) => cautions.includes('other-language'))) return abstain('language');

  if (
    lastStep(steps, 'signals')?.missing.includes('subject') &&
    readings.all.every(({ cautions }) => cautions.includes('other-subject'))
  )
    return abstain('unclear');

  const sides = readings.disagreement();
  if (sides)
    return {
      ...abstain('disagreement'),
      score: 50,
      citations: [...cite(sides[0], 'supports'), ...cite(sides[1], 'contradicts')],
    };
  const decision = readings.decision();
  if (!decision) return { ...abstain('weak'), score: 50, findings: nearMiss(readings, least) };

  const { stance, reading } = decision;
  const { numbers, part, supports, contradicts, hedge } = reading;
  return {
    ...none,
    outcome: stance === 'supports' ? 'true' : 'false',
    reason: null,
    doubt: null,
    score: Math.round(50 + 50 * (supports - contradicts)),
    explanation: numbers.map((number) => passagesOf(steps)[number - 1]?.quote).join(' '),
    citations: cite(reading, stance),
    findings: [
      ...(hedge ? [{ code: 'hedged' as const, hedge }] : []),
      ...(part ? [{ code: 'part' as const, part }] : []),
      ...figuresOf(reading, least.supports),
    ],
  };
}
