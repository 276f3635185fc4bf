import * as z from 'zod/mini';
import { failureSchema } from '@/lib/check/schema';
import { storedCheckSchema } from '@/lib/check/upgrade';
import { misquoteSchema, nameFaultSchema, supportSchema } from '@/lib/support/schema';

const text = z.string();

/** The gravest first. All before `not-checked` are problems. */
export const STANDINGS = [
  'retracted',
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

/** What Crossref says of a cited DOI. */
const paperSchema = z.object({
  doi: text,
  /** An `unlisted` DOI may exist, though Crossref gives no record of it. */
  status: z.enum(['registered', 'retracted', 'missing', 'other-registry', 'unlisted', 'not-checked']),
  title: z.optional(text),
  /** The title that the draft gives, where that is another work's. */
  citedAs: z.optional(text),
  registry: z.optional(text),
  notices: z.optional(
    z.array(
      z.object({
        kind: z.enum(['retraction', 'partial-retraction', 'concern', 'correction']),
        doi: z.optional(text),
        date: z.optional(text),
      }),
    ),
  ),
  failure: z.optional(failureSchema),
});

/** How one source spells one word of a name. It is `sure` where the rest of the name stands beside it. */
const spellingSchema = z.object({ name: text, word: text, as: text, sure: z.boolean(), source: text });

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
  paper: z.optional(paperSchema),
});

export const findingSchema = z.object({
  /** The check that settles the sentence. Null if none of its pages could be read. */
  check: z.nullable(storedCheckSchema),
  citations: z.array(citationSchema),
  /** What its pages, or a search, come to. */
  standing: z.enum(STANDINGS),
  /** The sentence with a source's name or figure. */
  correction: z.optional(text),
  /** How the draft's pages and files spell the sentence's names. */
  spellings: z.optional(z.array(spellingSchema)),
});

export type Citation = z.infer<typeof citationSchema>;
export type Paper = z.infer<typeof paperSchema>;
export type SourceSpelling = z.infer<typeof spellingSchema>;
export type Finding = z.infer<typeof findingSchema>;

/** Null if it is damaged. */
export const readFinding = (value: unknown): Finding | null => findingSchema.safeParse(value).data ?? null;
