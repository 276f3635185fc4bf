import * as z from 'zod/mini';
import { failureSchema } from '@/lib/check/schema';
import { storedCheckSchema } from '@/lib/check/upgrade';
import { misquoteSchema, nameFaultSchema, supportSchema } from '@/lib/support/schema';

const text = z.string();

/** The gravest first. All before `not-checked` are problems. */
export const STANDINGS = [
  'misattributed',
  'misspelt',
  'contradicted',
  'misquoted',
  'arithmetic',
  'not-found',
  'partly',
  'hedged',
  'unreadable',
  'not-checked',
  'unsourced',
  'backed',
] as const;
export type Standing = (typeof STANDINGS)[number];

/** In an attached file: its block, and its page or its time and speaker. */
const placeSchema = z.object({
  block: z.number(),
  page: z.optional(z.number()),
  seconds: z.optional(z.number()),
  speaker: z.optional(text),
});

/** What one cited page comes to by itself. */
const citationSchema = z.object({
  /** As the draft gives it, or an attached file's name. */
  url: text,
  attached: z.optional(z.boolean()),
  support: z.enum([...supportSchema.shape.level.options, 'unreadable', 'not-checked']),
  /** The most telling first, each with a link that opens it. */
  quotes: z.array(z.object({ text, link: text, place: z.optional(placeSchema) })),
  misquotes: z.array(misquoteSchema),
  names: z.optional(z.array(nameFaultSchema)),
  /** The words of the sentence that are not borne out. */
  part: z.optional(text),
  /** The word, such as "allegedly", with which the page says what the sentence states as fact. */
  hedge: z.optional(text),
  /** Why the page was not read, or not judged. */
  failure: z.optional(failureSchema),
});

export const findingSchema = z.object({
  /** The check that settles the sentence. Null if none of its pages could be read. */
  check: z.nullable(storedCheckSchema),
  citations: z.array(citationSchema),
  /** What its pages, or a search, come to. */
  standing: z.enum(STANDINGS),
  /** The sentence with a source's name or figure. */
  correction: z.optional(text),
});

export type Citation = z.infer<typeof citationSchema>;
export type Finding = z.infer<typeof findingSchema>;

/** Null if it is damaged. */
export const readFinding = (value: unknown): Finding | null => findingSchema.safeParse(value).data ?? null;
