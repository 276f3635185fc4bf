import * as z from 'zod/mini';
import { errorBoundSchema } from './error-bound';
import type { SearchMode } from './options';
import { bandSchema } from './rule';
import type { Claim } from './state';

const calibrationSchema = z.object({
  platt: z.object({ slope: z.number(), intercept: z.number() }),
  band: bandSchema,
});

/** What a model has to go on: the search setting, or evidence that the reader gives. */
export const evidenceModeSchema = z.enum(['off', 'abstain', 'always', 'given']);
export type EvidenceMode = z.infer<typeof evidenceModeSchema>;

export function evidenceModeOf(
  { given, search }: Pick<Claim, 'given' | 'search'>,
  searchMode: SearchMode,
): EvidenceMode {
  if (given?.length) return 'given';
  return search ? 'always' : searchMode;
}

/** How a model did in the user's own test, with the prompts that were then in use. */
export const trackRecordSchema = z.object({
  asked: z.number(),
  answered: z.number(),
  accuracy: z.nullable(z.number()),
  interval: z.nullable(z.tuple([z.number(), z.number()])),
  baselineAccuracy: z.nullable(z.number()),
  beatsBaseline: z.boolean(),
  /** Version 1 tested from memory alone, and did not keep its band. */
  grounds: z.optional(evidenceModeSchema),
  band: z.optional(bandSchema),
  /** The ids of the sources that it searched. */
  sources: z.optional(z.array(z.string())),
  /** The mark of the site lists that it searched with, if there were any. */
  siteLists: z.optional(z.string()),
  /** Its evidence followed the model's window. Earlier tests had the small budget, so their error rates keep to that. */
  byWindow: z.optional(z.boolean()),
  /** A Platt fit that the user applied. Only a test that version 0.1.0 stored has one. */
  calibration: z.nullable(calibrationSchema),
  /** Set while the user has chosen an error rate. */
  bound: z.optional(errorBoundSchema),
});

export type TrackRecord = z.infer<typeof trackRecordSchema>;

const LEAST_ANSWERS = 30;
/** A model that is this far above the baseline is plainly of use. */
const USEFUL_LEAD = 0.2;

/** It has few answers, or neither shows skill nor rules out a useful model. */
export function isTooSmall({ answered, beatsBaseline, interval, baselineAccuracy }: TrackRecord): boolean {
  if (answered < LEAST_ANSWERS) return true;
  return !beatsBaseline && (interval?.[1] ?? 0) > (baselineAccuracy ?? 0) + USEFUL_LEAD;
}

/**
 * Orders records that are given newest first. One that the user calibrated leads, then the newest
 * that can tell, and then the largest of those that cannot.
 */
export function inForceFirst(records: TrackRecord[]): TrackRecord[] {
  const applied = ({ bound, calibration }: TrackRecord): number => (bound ? 2 : Number(calibration !== null));
  const size = (record: TrackRecord): number => (isTooSmall(record) ? record.asked : Number.MAX_SAFE_INTEGER);
  return records.toSorted((a, b) => applied(b) - applied(a) || size(b) - size(a));
}
