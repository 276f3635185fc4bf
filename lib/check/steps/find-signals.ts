import type { Run } from '@/lib/check/run';
import type { StepOf } from '@/lib/check/schema';

/** Appends the signals of the wording that is being judged. */
export async function findSignals(run: Run): Promise<StepOf<'signals'>> {
  const { statement } = run;
  const { signalsStep } = await import('@/lib/check/signals');
  const step = await signalsStep(run.input.claim, statement);
  run.append(step);
  return step;
}
