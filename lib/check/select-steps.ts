import type { Observation, Passage } from '@/lib/support/schema';
import { plainWebUrl } from '@/lib/text/links';
import type { FailureCode } from './failure-codes';
import type { CheckInput, RequestStep, Step, StepOf } from './schema';
import type { Steer } from './steer';

export function stepsOf<Type extends Step['type']>(steps: Step[], type: Type): StepOf<Type>[] {
  return steps.filter((step): step is StepOf<Type> => step.type === type);
}

export function lastStep<Type extends Step['type']>(steps: Step[], type: Type): StepOf<Type> | undefined {
  return stepsOf(steps, type).at(-1);
}

// Steps stand in the order of ending, and ids give the order of sending.
const bySending = (a: { id: string }, b: { id: string }): number => (a.id < b.id ? -1 : 1);

export function requestsOf(steps: Step[], purpose?: RequestStep['purpose']): RequestStep[] {
  return stepsOf(steps, 'request')
    .filter((request) => !purpose || request.purpose === purpose)
    .sort(bySending);
}

export const searchesOf = (steps: Step[]): StepOf<'search'>[] => stepsOf(steps, 'search').sort(bySending);

export const roundOf = (steps: Step[]): number => stepsOf(steps, 'passages').length;

/** Those of the latest round. */
export const passagesOf = (steps: Step[]): Passage[] => lastStep(steps, 'passages')?.passages ?? [];

/** The passages of the last round that had one with this beginning. */
export function roundWith(steps: Step[], start: string): Passage[] | undefined {
  return stepsOf(steps, 'passages').findLast(({ passages }) =>
    passages.some(({ text }) => text.startsWith(start)),
  )?.passages;
}

export const byRank = (passages: Passage[]): Passage[] =>
  passages.toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0));

/** Those of the latest round. */
export function observationsOf(steps: Step[]): Observation[] {
  const round = steps.slice(steps.findLastIndex(({ type }) => type === 'passages') + 1);
  return lastStep(round, 'observations')?.observations ?? [];
}

export function checkedAsOf(input: CheckInput, steps: Step[]): string | null {
  const wording = lastStep(steps, 'context')?.checkedAs ?? input.checkedAs;
  return wording === input.claim ? null : wording;
}

/** The id of the multilingual model, if it read in the place of the checker's own. */
export const otherModelOf = (steps: Step[]): string | undefined => lastStep(steps, 'observations')?.model;

export const steersOf = (steps: Step[]): Steer[] => stepsOf(steps, 'steer').map(({ steer }) => steer);

/** The steps since the reader last did what could change the verdict. */
export function sinceSteer(steps: Step[]): Step[] {
  return steps.slice(steps.findLastIndex((step) => step.type === 'steer' && step.steer.action !== 'ask') + 1);
}

const PASSING: FailureCode[] = ['page-unreachable', 'page-timed-out', 'page-busy'];

/** Whether the step failed in a way that another try could mend. */
export function isRetryable(step: Step): boolean {
  if (!('failure' in step) || !step.failure) return false;
  return step.type !== 'page' || PASSING.includes(step.failure.code);
}

/** The origins whose pages went unread for want of the reader's permission. */
export function originsToAllow(steps: Step[]): string[] {
  const origins = stepsOf(steps, 'page').flatMap(
    ({ failure }) =>
      (failure?.code === 'page-not-allowed' && plainWebUrl(String(failure.params.origin))?.origin) || [],
  );
  return [...new Set(origins)];
}
