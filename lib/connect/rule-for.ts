import { DEFAULT_BAND, DEFAULT_RULE } from '@/lib/check/rule';
import type { Band, Rule } from '@/lib/check/schema';
import { type EvidenceMode, isTooSmall, type TrackRecord } from '@/lib/check/track-record';

/** Whether a test measured checks with this evidence mode and this band. A Platt fit brings its own band. */
export function isRecordOf(record: TrackRecord, evidenceMode: EvidenceMode, band: Band): boolean {
  const { low, high } = record.band ?? DEFAULT_BAND;
  return (
    (record.grounds ?? 'off') === evidenceMode &&
    (record.calibration !== null || (low === band.low && high === band.high))
  );
}

/** Whether a test that searched had these sources. */
export const hadSources = ({ sources }: TrackRecord, ids: string[]): boolean =>
  !sources || String(sources.toSorted()) === String(ids.toSorted());

/** Whether a test had the site lists with this mark. They have no bearing on one from memory. */
export const hadSiteLists = (
  { grounds: evidenceMode = 'off', siteLists }: TrackRecord,
  mark: string | undefined,
): boolean => evidenceMode === 'off' || siteLists === mark;

/** The rule for one check, and the test that measured such checks. `records` are of its model and prompts, the one in force first. */
export function ruleFor(
  evidenceMode: EvidenceMode,
  band: Band,
  records: TrackRecord[],
  hasErrorRate = false,
): { rule: Rule; trackRecord: TrackRecord | null } {
  const [trackRecord = null, fromMemory] = [evidenceMode, 'off' as const].map((kind) =>
    records.find((record) => isRecordOf(record, kind, band)),
  );
  const rule = {
    ...DEFAULT_RULE,
    band,
    memoryBand: fromMemory?.calibration?.band ?? band,
    noSkill: trackRecord?.beatsBaseline === false && !trackRecord.bound && !isTooSmall(trackRecord),
    ...(trackRecord?.bound ? { bound: trackRecord.bound } : hasErrorRate && { uncovered: true }),
  };
  return { rule, trackRecord };
}
