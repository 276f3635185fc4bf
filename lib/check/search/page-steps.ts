import type { FailureCode } from '@/lib/check/failure-codes';
import type { Step } from '@/lib/check/schema';
import { stepsOf } from '@/lib/check/select-steps';

const PASSING: FailureCode[] = ['page-unreachable', 'page-timed-out', 'page-busy'];

/** An http or https address with no user name or fragment, whose host cannot pass for a match pattern. */
export function plainWebUrl(address: string, base?: URL): URL | null {
  if (!URL.canParse(address, base)) return null;
  const url = new URL(address, base);
  url.hash = '';
  const isPlain = /^https?:$/.test(url.protocol) && /^(?:[\w.-]+|\[.+\])$/.test(url.hostname);
  return isPlain && !url.username && !url.password ? url : null;
}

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
