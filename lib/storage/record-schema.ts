import * as z from 'zod/mini';
import { trackRecordSchema } from '@/lib/evaluation/track-record';
import type { CheckRecord } from './check-record';

const text = z.string();
const optionalText = z.nullable(text);

// Loose objects keep any field that a later release adds.
const recordSchema = z.looseObject({
  version: z.literal(1),
  id: text,
  createdAt: z.number().check(z.gte(0), z.lte(8.64e15)),
  page: z.nullable(z.looseObject({ url: text, title: text })),
  private: z.boolean(),
  model: text,
  trackRecord: z.nullish(trackRecordSchema),
  fingerprint: text,
  reusedFrom: z.nullable(z.number()),
  previousId: optionalText,
  result: z.looseObject({
    claim: text,
    context: optionalText,
    page: z.nullable(z.record(text, text)),
    checkedAs: optionalText,
    image: optionalText,
    given: z.array(z.looseObject({ text })),
    evidence: z.nullable(
      z.looseObject({
        passages: z.array(z.looseObject({ text, quote: text })),
        citations: z.array(
          z.looseObject({ number: z.number(), stance: z.nullable(z.enum(['supports', 'contradicts'])) }),
        ),
        searches: z.array(z.looseObject({ source: text, queries: z.array(text), failure: optionalText })),
      }),
    ),
    weighing: z.optional(
      z.looseObject({
        doubt: z.nullable(z.enum(['language', 'length', 'unclear', 'no-evidence', 'weak'])),
      }),
    ),
    diagnosis: z.nullable(
      z.looseObject({ possibility: text, missing: z.array(text), question: optionalText }),
    ),
    signals: z.looseObject({ media: z.array(text), missing: z.array(text), impossible: z.boolean() }),
    gate: z.nullable(z.literal([0, 0.5, 1])),
    thinking: z.boolean(),
    explanation: text,
    score: z.nullable(z.number()),
    outcome: z.nullable(z.enum(['true', 'false', 'abstain', 'error'])),
    abstainReason: z.nullable(
      z.enum(['no-claim', 'needs-context', 'uncertain', 'mixed', 'conflict', 'no-answer']),
    ),
    error: z.nullable(z.looseObject({ kind: text, message: text })),
    exchanges: z.array(z.looseObject({ step: text, prompt: text, reply: text })),
    usage: z.nullable(z.looseObject({ input: z.number(), output: z.number() })),
  }),
});

/** The record, or null if it is damaged. */
export function readRecord(value: unknown): CheckRecord | null {
  return (recordSchema.safeParse(value).data as CheckRecord | undefined) ?? null;
}
