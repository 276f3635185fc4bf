import * as z from 'zod/mini';

const text = z.string();
const maybeText = z.nullable(text);

/** Text that may bear on a claim, from a search or from the reader. */
export const documentSchema = z.object({
  text,
  title: z.optional(text),
  url: z.optional(text),
  publisher: z.optional(text),
  date: z.optional(text),
  /** For a published fact-check, whose `text` is the claim that it reviewed: the publisher's own rating. */
  rating: z.optional(text),
  /** `text` is a provider's account of a page that we have not seen, so it is never quoted. */
  unverified: z.optional(z.boolean()),
  /** `text` is what a search gave of the page, and the page itself was not read. */
  snippet: z.optional(z.boolean()),
  /** A cross-encoder's logit for how far it bears on the claim. */
  relevance: z.optional(z.number()),
});

/** The sources that a sentence itself cites. */
export const referencesSchema = z.array(z.object({ url: text, title: text }));

/** A piece of a document, chosen for one claim. */
export const passageSchema = z.extend(documentSchema, {
  /** The part of `text` that bears most on the claim. */
  quote: text,
  /** The heading that it stands under. */
  heading: z.optional(text),
  /** Tells apart given texts that have no address or title. */
  document: z.optional(z.number()),
  /** Its place among its document's sentences. */
  place: z.optional(z.number()),
  /** Its place by relevance, from 0, where the passages stand in their documents' order. */
  rank: z.optional(z.number()),
  references: z.optional(referencesSchema),
  /** From the same site as the claim. */
  sameSite: z.optional(z.boolean()),
  /** A fact-check of this very claim. */
  sameClaim: z.optional(z.boolean()),
  /** YYYY-MM-DD */
  readOn: z.optional(text),
});

export const mismatchSchema = z.object({
  kind: z.enum(['amount', 'year', 'date']),
  claim: text,
  source: maybeText,
});

/** Words in quotation marks that the source does not have. `source` is what it has in their place. */
export const misquoteSchema = z.object({ quotation: text, source: maybeText });

/** A name of the claim that the source spells otherwise, or that is not surely a quotation's speaker. */
export const nameFaultSchema = z.object({
  code: z.enum(['misspelt', 'misattributed', 'speaker-unsure']),
  claim: text,
  source: maybeText,
  /** The source's words, from its speaker's name to the quotation. */
  passage: z.optional(text),
});

export const stanceSchema = z.enum(['supports', 'contradicts']);

/** What code found, that a model is known to miss. */
const cautionSchema = z.enum([
  'other-language',
  'other-subject',
  /** It gives the claim's amount for another date. */
  'other-time',
  /** The claim has no amount, and its date differs. */
  'other-date',
  /** It gives the claim's amounts in other words. */
  'same-figures',
  'asked',
  /** It lacks words that a correction brings in. */
  'new-words',
]);

/** What was found in some passages, read as one text. */
export const observationSchema = z.object({
  /** Counted from 1. */
  numbers: z.array(z.number()),
  /** Set where one part of the claim was read in the place of the whole. */
  part: z.optional(text),
  /** The side that a language model cited them for. */
  cited: z.optional(stanceSchema),
  /** Null if the verifier did not read them. */
  chances: z.nullable(z.object({ supports: z.number(), contradicts: z.number() })),
  cautions: z.array(cautionSchema),
  mismatches: z.array(mismatchSchema),
  misquotes: z.optional(z.array(misquoteSchema)),
  names: z.optional(z.array(nameFaultSchema)),
  /** The word, such as "allegedly", that their support depends on. */
  hedge: z.optional(text),
  /** The share of the claim's words that they have, and its longest stretch that they lack. */
  overlap: z.optional(z.object({ share: z.number(), lacking: text })),
  /** The best of their relevances. */
  relevance: z.optional(z.number()),
  /** Set if they all have one source. */
  source: z.optional(text),
});

/** Why a passage does not count for the side that it was read or cited for. */
export const faultSchema = z.discriminatedUnion('code', [
  z.extend(mismatchSchema, { code: z.literal('figure') }),
  z.extend(misquoteSchema, { code: z.literal('misquote') }),
  nameFaultSchema,
  z.object({ code: z.literal('hedged'), hedge: text }),
  z.object({ code: z.enum([...cautionSchema.options, 'not-entailed']) }),
]);

export const supportSchema = z.object({
  level: z.enum(['backed', 'partly', 'contradicted', 'not-found']),
  /** The passages that it rests on. For `not-found`, the nearest. */
  numbers: z.array(z.number()),
  /** The words of the claim that are not borne out. */
  part: z.optional(text),
  /** What stands against the claim in those passages. */
  faults: z.array(faultSchema),
});

export type Document = z.infer<typeof documentSchema>;
export type Passage = z.infer<typeof passageSchema>;
export type Misquote = z.infer<typeof misquoteSchema>;
export type NameFault = z.infer<typeof nameFaultSchema>;
export type Stance = z.infer<typeof stanceSchema>;
export type Caution = z.infer<typeof cautionSchema>;
export type Observation = z.infer<typeof observationSchema>;
export type Chances = NonNullable<Observation['chances']>;
export type Fault = z.infer<typeof faultSchema>;
export type Support = z.infer<typeof supportSchema>;
