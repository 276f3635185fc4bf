import { type Cues, VERDICTS, verdictUnder } from '@/lib/check/error-bound';
import type { Band, Doubt, Gate, Rule, Step } from '@/lib/check/schema';
import { observationsOf, passagesOf } from '@/lib/check/select-steps';
import { POLICIES } from '@/lib/support/policy';
import type { Stance, Support } from '@/lib/support/schema';
import { type Weighed, weigh } from '@/lib/support/weigh';
import { type Answers, answersIn, checkedCitations } from './answers';
import { faultWarnings, type Judgement } from './judgement';

// An answer at odds of less than two to one counts as unsure.
const LEAST_CONFIDENCE = 2 / 3;

type Decision = Pick<Judgement, 'outcome' | 'reason' | 'doubt'>;

const overruled = (doubt: Doubt): Decision => ({ outcome: 'abstain', reason: 'uncertain', doubt });

function confidentGate({ gate, gateProbability: chance }: Answers): Gate | null {
  if (gate === null || chance === undefined) return gate;
  return (gate === 1 ? chance : 1 - chance) < LEAST_CONFIDENCE ? 0.5 : gate;
}

/** A verdict needs both prompts to agree, with the score outside the band. */
function decide(gate: Gate | null, score: number | null, band: Band): Pick<Judgement, 'outcome' | 'reason'> {
  if (gate === 0.5) return { outcome: 'abstain', reason: 'uncertain' };
  if (gate === null || score === null) return { outcome: 'abstain', reason: 'no-answer' };
  if (score >= band.low && score <= band.high) return { outcome: 'abstain', reason: 'mixed' };
  if (score > band.high !== (gate === 1)) return { outcome: 'abstain', reason: 'conflict' };
  return { outcome: gate === 1 ? 'true' : 'false', reason: null };
}

/** The answers with their citations weighed. `cues` is null unless both prompts were answered. */
export function weighAnswers(
  steps: Step[],
  evidenceOnly = false,
): Answers & { weighed: Weighed; cues: Cues | null } {
  const answers = answersIn(steps);
  const { gate, gateProbability, score } = answers;
  const weighed = weigh(observationsOf(steps), POLICIES.citation);
  const { level, sides, faults } = weighed;
  // A verdict that cites passages needs one of them on its side. One from memory must not go against their figures.
  const isBarred = (stance: Stance): boolean => {
    if (evidenceOnly) return level !== (stance === 'supports' ? 'backed' : 'contradicted');
    return answers.citations.length > 0
      ? sides[stance].length === 0
      : stance === 'supports' && faults.length > 0;
  };
  const barred = VERDICTS.filter(
    (verdict) => gate === 0.5 || isBarred(verdict === 'true' ? 'supports' : 'contradicts'),
  );
  const cited = Number(sides.supports.length > 0) - Number(sides.contradicts.length > 0);
  return {
    ...answers,
    weighed,
    citations: checkedCitations(answers.citations, weighed),
    cues: gate === null || score === null ? null : { gate: gateProbability ?? gate, score, cited, barred },
  };
}

/** Citations back or contradict a claim only if the model's verdict goes with them. */
function supportBeside(outcome: Decision['outcome'], { sides, rejected: _, ...support }: Weighed): Support {
  if (outcome === 'true' && sides.supports.length > 0)
    return { level: 'backed', numbers: sides.supports, faults: [] };
  const stands = support.level === 'not-found' || (outcome === 'false' && support.level === 'contradicted');
  return stands ? support : { ...support, level: 'partly' };
}

export function judgeByPrompts(
  steps: Step[],
  { band, memoryBand, bound, uncovered, evidenceOnly }: Rule,
): Judgement {
  const { cues, weighed, ...answers } = weighAnswers(steps, evidenceOnly);
  const gate = confidentGate(answers);
  const [hasPassages, hasCitations] = [passagesOf(steps).length > 0, answers.citations.length > 0];
  const byTable = decide(gate, answers.score, hasPassages ? band : memoryBand);
  let decision: Decision = { ...byTable, doubt: null };
  if (byTable.outcome !== 'abstain' && cues?.barred.includes(byTable.outcome))
    decision = overruled(evidenceOnly && !hasCitations ? 'uncited' : 'citation');
  if (bound && cues) {
    const verdict = verdictUnder(bound, cues);
    if (verdict) decision = { outcome: verdict, reason: null, doubt: null };
    else if (decision.outcome !== 'abstain') decision = overruled('bound');
  }
  if (uncovered && decision.outcome !== 'abstain') decision = overruled('uncovered');
  const side = ({ true: 'supports', false: 'contradicts', abstain: null } as const)[decision.outcome];
  // A rejected citation shows its own fault.
  const isWarned = hasCitations ? weighed.level === 'contradicted' : (answers.score ?? 0) > 50;
  return {
    ...answers,
    ...decision,
    // A bare number under a verdict is a citation for that verdict.
    citations: answers.citations.map((one) =>
      side && weighed.sides[side].includes(one.number) ? { ...one, stance: side } : one,
    ),
    gate,
    ...(hasPassages && { support: supportBeside(decision.outcome, weighed) }),
    findings: isWarned ? faultWarnings(weighed).slice(0, 1) : [],
  };
}
