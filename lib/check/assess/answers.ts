import { readCitations, tidyCitations } from '@/lib/check/replies/citations';
import { parseGate } from '@/lib/check/replies/gate';
import { explanationSoFar, parseAnalysis, parseScore } from '@/lib/check/replies/score';
import { answerIn } from '@/lib/check/request';
import type { Gate, Step } from '@/lib/check/schema';
import { passagesOf, requestsOf, roundOf } from '@/lib/check/select-steps';
import type { Stance } from '@/lib/support/schema';
import type { Weighed } from '@/lib/support/weigh';
import type { Citation } from './judgement';

/** What a language model last said, before any check. */
export interface Answers {
  gate: Gate | null;
  gateProbability?: number;
  /** The gate's answer from memory, where it was asked again with passages. */
  memoryGate: Gate | null;
  score: number | null;
  explanation: string;
  citations: Citation[];
}

export function answersIn(steps: Step[]): Answers {
  const [round, count] = [roundOf(steps), passagesOf(steps).length];
  const gates = requestsOf(steps, 'gate').filter(({ failure }) => !failure);
  const explain = requestsOf(steps, 'explain').findLast((request) => request.round === round);
  const whole = explain && !explain.failure ? parseAnalysis(explain.reply) : null;
  const explanation = whole?.explanation ?? explanationSoFar(explain?.reply ?? '');
  const alone = requestsOf(steps, 'score').find((request) => request.round === round);
  return {
    gate: parseGate(answerIn(gates.at(-1))),
    gateProbability: gates.at(-1)?.probability,
    memoryGate: round > 0 ? parseGate(answerIn(gates.find((request) => request.round === 0))) : null,
    score: explain?.refused ? null : (whole?.score ?? (alone ? parseScore(answerIn(alone), true) : null)),
    explanation: tidyCitations(explanation, count),
    citations: whole ? readCitations(explanation, count) : [],
  };
}

/** A citation that names no side is held to the one that the model's score took. */
export function citedSides(citations: Citation[], score: number | null): Map<number, Stance> {
  const side = (score ?? 0) > 50 ? 'supports' : 'contradicts';
  return new Map(citations.map(({ number, stance }) => [number, stance ?? side]));
}

/** One that failed its check loses its stance. */
export function checkedCitations(citations: Citation[], { rejected }: Weighed): Citation[] {
  return citations.map(({ number, stance }) =>
    rejected.has(number) ? { number, stance: null, fault: rejected.get(number) } : { number, stance },
  );
}
