import * as z from 'zod/mini';
import { assessmentSchema, checkSchema, requestSchema } from '@/lib/check/schema';
import { steerSchema } from '@/lib/check/steer';
import { trackRecordSchema } from '@/lib/check/track-record';

const text = z.string();
const time = z.number().check(z.gte(0), z.lte(8.64e15));

/** A check as the extension keeps it, with where it came from and what made it. */
export const recordSchema = z.extend(checkSchema, {
  version: z.literal(3),
  /** Sorts by time. */
  id: text.check(z.regex(/^[\da-z]{11}-\w{1,32}$/)),
  createdAt: time,
  /** When its thread last came back to it: by an undo, or as the claim was opened again. */
  returnedAt: z.optional(time),
  page: z.nullable(
    z.object({
      url: text,
      title: text,
      language: z.optional(text),
      canonical: z.optional(text),
      /** When the claim is said in the page's recording, and that recording's own address. */
      moment: z.optional(z.object({ seconds: z.number(), file: z.optional(text) })),
    }),
  ),
  /** Made in a private window, and so never written to disk. */
  private: z.boolean(),
  model: text,
  /** How the model had done in the user's test when this check was made. */
  trackRecord: z.nullish(trackRecordSchema),
  /** Equal for checks that would send the same requests to the same model. */
  fingerprint: text,
  /** When the model was asked, if this check was taken from an earlier one. */
  reusedFrom: z.nullable(time),
  /** The check that this one repeats or follows up. */
  previousId: z.nullable(text),
  /** What that check came to, and what the reader then did. */
  before: z.optional(
    z.extend(z.pick(assessmentSchema, { outcome: true, reason: true }), {
      cause: z.enum(['again', 'context', 'evidence', 'search', 'picture', 'steer']),
      /** All that this check was to do for the reader. If it fails early, its steps lack some. */
      steers: z.optional(z.array(steerSchema)),
      /** The site that the reader blocked, which undoing this check puts back. */
      blocked: z.optional(z.object({ site: text, wasPreferred: z.boolean() })),
    }),
  ),
  /** The selection that this claim is a part of. */
  splitFrom: z.optional(text),
  /** Set on each claim of “Check this page”. */
  article: z.optional(z.object({ id: text, position: z.number() })),
  /** The requests that picked this claim or split it off. Its siblings hold the same ones. */
  origin: z.array(requestSchema),
  /** The user's own templates were in use. */
  editedPrompts: z.optional(z.boolean()),
  /** No home region was set, so no country was assumed. */
  noRegion: z.optional(z.boolean()),
  /** The card may send the page's context without a click. */
  autoContext: z.optional(z.boolean()),
  /** History could not take this record. Never stored. */
  unsaved: z.optional(z.literal(true)),
});
