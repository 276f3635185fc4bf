import type { CheckResult } from '@/lib/check/result';
import { shownScore } from '@/lib/check/wording';
import type { TrackRecord } from './track-record';

const percent = (share: number): string => `${Math.round(share * 100)}%`;

const NO_SKILL_WARNING =
  'In your test, this model did not clearly beat always giving the same answer. Do not rely on this verdict.';

export function describeTrackRecord(record: TrackRecord | null | undefined): string {
  if (!record)
    return 'This model is untested with these prompts. “Test this model” in the settings measures it.';
  const { asked, answered, accuracy, interval, baselineAccuracy } = record;
  const opening = `This model answered ${percent(answered / asked || 0)} of ${asked} test claims`;
  if (accuracy === null || !interval || baselineAccuracy === null) return `${opening}.`;
  return `${opening} and was right on ${percent(accuracy)} (95% interval ${interval.map(percent).join(' to ')}). Always giving the same answer would be right on ${percent(baselineAccuracy)}.`;
}

/** Stands on every verdict of a model that showed no skill in its test. */
export function skillWarning(record: TrackRecord | null | undefined, result: CheckResult): string | null {
  return record?.beatsBaseline === false && shownScore(result) !== null ? NO_SKILL_WARNING : null;
}
