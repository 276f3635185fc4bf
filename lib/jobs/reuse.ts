import { isRetryable, steersOf } from '@/lib/check/select-steps';
import type { Steer } from '@/lib/check/steer';
import { digest } from '@/lib/locale/digest';
import { type CheckRecord, waitsForSetUp } from '@/lib/storage/check-record';
import { loadSetup, type Setup } from '@/lib/storage/from-settings';

const REUSE_FOR_MS = 24 * 60 * 60 * 1000;

/** Equal for checks that would send the same requests to the same model. */
export function fingerprintOf(
  { input, page }: CheckRecord,
  { checker, settings, siteLists }: Setup,
  steers: Steer[],
): Promise<string> {
  const { prompts, language, region, searchMode, multilingualModel } = checker.options;
  const searching =
    input.search || searchMode !== 'off' ? [settings.sources, settings.searxngUrl, page?.url] : null;
  const hasEvidence = searching || input.given.length > 0 || steers.length > 0;
  return digest([
    checker.endpoint?.baseUrl,
    checker.model,
    multilingualModel?.id,
    prompts,
    checker.ruleFor(input).rule,
    language,
    region,
    searchMode,
    input,
    searching,
    ...steers,
    hasEvidence && settings.contextWindows[checker.model],
    ...(siteLists && hasEvidence ? [siteLists] : []),
  ]);
}

/** Whether the model answered within the last day, with no failure on the way that another try could mend. */
export function isReusable({ steps, assessment, reusedFrom, createdAt }: CheckRecord, now: number): boolean {
  const age = now - (reusedFrom ?? createdAt);
  const whole = assessment.outcome !== null && assessment.reason !== 'no-answer' && !steps.some(isRetryable);
  return whole && age >= 0 && age < REUSE_FOR_MS;
}

/** Whether opening a thread shows this check. If not, it is made again, with all that the reader gave it. */
export async function stillStands(record: CheckRecord, loading?: Promise<Setup>): Promise<boolean> {
  const { assessment, before, fingerprint, steps } = record;
  if (!assessment.outcome) return true;
  // The reader's own steps are not taken again unasked, and a failed one can still be undone.
  if (before && before.outcome !== 'error' && !waitsForSetUp(record)) return true;
  if (!isReusable(record, Date.now())) return false;
  return (loading ?? loadSetup()).then(
    async (setup) => (await fingerprintOf(record, setup, steersOf(steps))) === fingerprint,
    () => false,
  );
}
