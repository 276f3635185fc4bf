import * as z from 'zod/mini';
import { DOUBTS, STAGES } from '@/lib/check/result';
import { GAPS } from '@/lib/check/signals/gaps';
import { MEDIA_KINDS } from '@/lib/check/signals/media';
import { ABSTAIN_REASONS, OUTCOMES } from '@/lib/check/verdict';
import { trackRecordSchema } from '@/lib/evaluation/track-record';
import type { CheckRecord } from './check-record';

const text = z.string();
const optionalText = z.nullable(text);
const time = z.number().check(z.gte(0), z.lte(8.64e15));
const usage = z.nullable(z.looseObject({ input: z.number(), output: z.number() }));
const failure = z.looseObject({ kind: text, message: text });
const exchange = z.looseObject({ step: text, prompt: text, reply: text, failure: z.optional(failure) });
const gaps = z.array(z.enum([...GAPS, 'media']));
const about = Object.fromEntries(
  ['title', 'url', 'publisher', 'date', 'rating'].map((name) => [name, z.optional(text)]),
);

// Loose objects keep any field that a later release adds.
export const recordSchema = z.looseObject({
  version: z.literal(1),
  id: text.check(z.regex(/^[\da-z]{11}-\w{1,32}$/)),
  createdAt: time,
  page: z.nullable(z.looseObject({ url: text, title: text })),
  private: z.boolean(),
  model: text,
  trackRecord: z.nullish(trackRecordSchema),
  fingerprint: text,
  reusedFrom: z.nullable(time),
  previousId: optionalText,
  splitFrom: z.optional(z.looseObject({ claim: text, exchanges: z.array(exchange) })),
  article: z.optional(
    z.looseObject({ id: text, position: z.number(), exchange: z.nullable(exchange), usage }),
  ),
  result: z.looseObject({
    claim: text,
    context: optionalText,
    page: z.nullable(z.record(text, text)),
    checkedAs: optionalText,
    rewriteFault: optionalText,
    stage: z.nullable(z.enum(STAGES)),
    image: z.nullable(text.check(z.startsWith('data:image/'))),
    given: z.array(z.looseObject({ ...about, text })),
    evidence: z.nullable(
      z.looseObject({
        passages: z.array(z.looseObject({ ...about, text, quote: text })),
        citations: z.array(
          z.looseObject({ number: z.number(), stance: z.nullable(z.enum(['supports', 'contradicts'])) }),
        ),
        searches: z.array(z.looseObject({ source: text, queries: z.array(text), failure: optionalText })),
      }),
    ),
    weighing: z.optional(
      z.looseObject({
        doubt: z.nullable(z.enum(DOUBTS)),
      }),
    ),
    diagnosis: z.nullable(z.looseObject({ possibility: text, missing: gaps, question: optionalText })),
    signals: z.looseObject({
      media: z.array(z.enum(MEDIA_KINDS)),
      missing: gaps,
      impossible: z.boolean(),
    }),
    gate: z.nullable(z.literal([0, 0.5, 1])),
    thinking: z.boolean(),
    explanation: text,
    score: z.nullable(z.number()),
    outcome: z.nullable(z.enum(OUTCOMES)),
    abstainReason: z.nullable(z.enum(ABSTAIN_REASONS)),
    error: z.nullable(failure),
    exchanges: z.array(exchange),
    usage,
  }),
});

/** The record, or null if it is damaged. */
export function readRecord(value: unknown): CheckRecord | null {
  return (recordSchema.safeParse(value).data as CheckRecord | undefined) ?? null;
}
