import * as z from 'zod/mini';
import {
  documentSchema,
  faultSchema,
  mismatchSchema,
  misquoteSchema,
  nameFaultSchema,
  observationSchema,
  passageSchema,
  referencesSchema,
  stanceSchema,
  supportSchema,
} from '@/lib/support/schema';
import { errorBoundSchema } from './error-bound';
import { ERROR_KINDS, FAILURE_CODES } from './failure-codes';
import { PAGE_PARTS } from './page-context';
import { bandSchema } from './rule';
import { GAPS, MEDIA_KINDS } from './signals/kinds';
import { steerSchema } from './steer';

// The one definition of a check. It holds codes and quoted text, and never Caveat's own wording.

const text = z.string();
const maybeText = z.nullable(text);

export const usageSchema = z.object({ input: z.number(), output: z.number() });
export const failureSchema = z.object({
  kind: z.enum(ERROR_KINDS),
  code: z.enum(Object.values(FAILURE_CODES).flat()),
  params: z.record(text, z.union([text, z.number()])),
});

export const inputSchema = z.object({
  claim: text,
  /** Tells what the claim refers to. It is not evidence. */
  context: maybeText,
  /** The same, gathered from the page. */
  page: z.nullable(z.partialRecord(z.enum(PAGE_PARTS), text)),
  /** A wording that the reader gave or accepted, checked in place of the claim. */
  checkedAs: maybeText,
  /** The picture that the claim refers to. */
  image: z.nullable(text.check(z.startsWith('data:image/'))),
  /** Evidence that the reader supplies. */
  given: z.array(documentSchema),
  /** The reader asked for a search, whatever the setting. */
  search: z.boolean(),
});

const media = z.array(z.enum(MEDIA_KINDS));
const requestFields = {
  /** Sorts by the time of sending. Checks that share a request share its id. */
  id: text,
  purpose: z.enum([
    'gate',
    'explain',
    'score',
    'resolve',
    'diagnose',
    'query',
    'correct',
    'answer',
    'split',
    'pick',
    'evaluate',
  ]),
  /** How many sets of passages the check had chosen when this was sent. 0 is from memory. */
  round: z.number(),
  prompt: text,
  reply: text,
};

export const requestSchema = z.object({
  type: z.literal('request'),
  ...requestFields,
  /** The provider marked the reply as a refusal. */
  refused: z.boolean(),
  usage: z.nullable(usageSchema),
  /** For the gate: the chance of true, by the probabilities of the answer's tokens. */
  probability: z.optional(z.number()),
  /** If set, `reply` is what had arrived. */
  failure: z.nullable(failureSchema),
});

/** The claim with the smallest change that makes it true. Joined, the pieces are the sentence. */
const correctionSchema = z.array(z.object({ text, changed: z.boolean() }));

/** A passage as a reader is shown it. All of it but `stance` and `fault` comes from the retrieved text. */
const quoteSchema = z.object({
  number: z.number(),
  url: maybeText,
  /** `url`, made to land on the quote. */
  link: maybeText,
  title: maybeText,
  publisher: maybeText,
  date: maybeText,
  quote: maybeText,
  stance: z.nullable(stanceSchema),
  fault: z.optional(faultSchema),
  rating: maybeText,
  sameClaim: z.boolean(),
  sameSite: z.boolean(),
  unverified: z.boolean(),
  snippet: z.optional(z.boolean()),
  references: z.optional(referencesSchema),
});

/** The model's reply to a reader's question. It has no bearing on the verdict. */
const answerSchema = z.object({
  question: text,
  text,
  quotes: z.array(quoteSchema),
  failure: z.nullable(failureSchema),
});

/** The sites that a search service is told to keep to, and to leave out. */
const siteFilterSchema = z.object({ only: z.optional(z.array(text)), without: z.optional(z.array(text)) });

const stepSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('signals'),
    language: text,
    media,
    missing: z.array(z.enum(GAPS)),
    opinion: z.boolean(),
    impossible: z.boolean(),
  }),
  z.object({ type: z.literal('context'), checkedAs: maybeText, failed: z.boolean() }),
  requestSchema,
  z.object({
    type: z.literal('search'),
    id: text,
    source: text,
    queries: z.array(text),
    /** Sent beside the queries. */
    sites: z.optional(siteFilterSchema),
    found: z.number(),
    /** How many more results the reader's site lists kept out. */
    leftOut: z.optional(z.number()),
    /** Those of the documents that were found. */
    titles: z.optional(z.array(text)),
    /** Set by a provider's own search, which is billed as a request. */
    usage: z.nullable(usageSchema),
    failure: z.nullable(failureSchema),
  }),
  z.object({ type: z.literal('page'), url: text, failure: z.nullable(failureSchema) }),
  /** Opens a round. Citations and observations count its passages from 1. */
  z.object({ type: z.literal('passages'), passages: z.array(passageSchema) }),
  /** What the models and code found in the latest round's passages. `model` is set where the multilingual one read them. */
  z.object({
    type: z.literal('observations'),
    observations: z.array(observationSchema),
    model: z.optional(text),
  }),
  /** A suggestion, and what was found on reading it against the quote. */
  z.object({
    type: z.literal('correction'),
    pieces: correctionSchema,
    observations: z.array(observationSchema),
  }),
  z.object({ type: z.literal('steer'), steer: steerSchema }),
  z.extend(answerSchema, { type: z.literal('answer') }),
  z.object({ type: z.literal('end'), failure: z.nullable(failureSchema) }),
]);

const ruleSchema = z.object({
  /** For answers that had passages. */
  band: bandSchema,
  memoryBand: bandSchema,
  /** The least chances of the English verifier's policy. */
  entailment: z.object({ supports: z.number(), contradicts: z.number(), together: z.number() }),
  /** In the user's test, the model did not beat always giving one answer. */
  noSkill: z.boolean(),
  /** Decides in the place of the verdict table. */
  bound: z.optional(errorBoundSchema),
  /** The user chose an error rate, and its test had no check of this kind. */
  uncovered: z.optional(z.boolean()),
  /** The question is whether the evidence bears the claim out, so the model's memory counts for nothing. */
  evidenceOnly: z.optional(z.boolean()),
});

const warningSchema = z.discriminatedUnion('code', [
  z.object({ code: z.literal('hedged'), hedge: text }),
  z.object({
    code: z.enum(['no-skill', 'opinion', 'needs-context', 'picture-seen', 'context-unused']),
  }),
  z.extend(mismatchSchema, { code: z.literal('figure') }),
  /** The part of the claim that is contradicted. */
  z.object({ code: z.literal('part'), part: text }),
  z.object({ code: z.literal('unseen-media'), media }),
  nameFaultSchema,
  z.extend(misquoteSchema, { code: z.literal('misquote') }),
  /** Shown as it stands, like the failure of this code. */
  z.object({ code: z.literal('text'), text }),
  /** From memory, the gate first gave this answer. */
  z.object({ code: z.literal('overturned'), gate: z.literal([0, 1]) }),
  z.object({ code: z.literal('search-failed'), failure: failureSchema }),
]);

export const assessmentSchema = z.object({
  /** What judged: a language model through the paper's two prompts, or an entailment model. */
  judge: z.enum(['prompts', 'entailment']),
  /** The thresholds that it was assessed with. Version 1 records did not keep them. */
  rule: z.nullable(ruleSchema),
  /** Null until the check ends. */
  outcome: z.nullable(z.enum(['true', 'false', 'abstain', 'error'])),
  reason: z.nullable(z.enum(['no-claim', 'needs-context', 'uncertain', 'mixed', 'conflict', 'no-answer'])),
  /** Why code gave no verdict. The last four overrule a language model; the others are the entailment model's. */
  doubt: z.nullable(
    z.enum([
      'language',
      'length',
      'unclear',
      'no-evidence',
      'weak',
      'disagreement',
      'citation',
      'uncited',
      'bound',
      'uncovered',
    ]),
  ),
  failure: z.nullable(failureSchema),
  /** `uncited` had passages, and the model pointed to none of them. */
  basis: z.enum([
    'sources',
    'sources-disagree',
    'uncited',
    'nothing-found',
    'search-failed',
    'memory',
    'no-evidence',
  ]),
  /** The claim with its brackets, or as the reader edited it. */
  checkedAs: maybeText,
  gate: z.nullable(z.literal([0, 0.5, 1])),
  gateProbability: z.optional(z.number()),
  score: z.nullable(z.number()),
  explanation: text,
  correction: z.optional(correctionSchema),
  /** What the passages come to. It is `backed` or `contradicted` only where the outcome follows from that. */
  support: z.optional(supportSchema),
  /** The numbers of the cited passages. */
  cited: z.array(z.number()),
  /** The cited passages, and any published fact-check of the same claim. */
  quotes: z.array(quoteSchema),
  /** The first of the passages that an abstention tells the reader to read. A spreadsheet's row keeps no steps. */
  closest: z.optional(quoteSchema),
  /** The paper's Definition 3, where the model was asked. */
  possibility: z.nullable(z.enum(['possible', 'hard', 'impossible'])),
  missing: z.array(z.enum([...GAPS, 'media'])),
  /** The model's own question about what is missing. */
  question: maybeText,
  warnings: z.array(warningSchema),
});

/** What is under way. It becomes steps as it ends. */
const progressSchema = z.object({
  stage: z.nullable(z.enum(['resolving', 'searching', 'reading', 'diagnosing', 'correcting', 'answering'])),
  /** The verdict, once all that is left to do cannot change it. */
  settled: z.optional(assessmentSchema),
  requests: z.array(z.object({ ...requestFields, begun: z.boolean() })),
});

export const checkSchema = z.object({
  input: inputSchema,
  steps: z.array(stepSchema),
  assessment: assessmentSchema,
  /** Absent once the check has ended. */
  progress: z.optional(progressSchema),
});

export type Check = z.infer<typeof checkSchema>;
export type CheckInput = Check['input'];
export type Step = Check['steps'][number];
export type StepOf<Type extends Step['type']> = Extract<Step, { type: Type }>;
export type RequestStep = StepOf<'request'>;
export type Assessment = Check['assessment'];
export type Progress = z.infer<typeof progressSchema>;
export type Outcome = NonNullable<Assessment['outcome']>;
export type AbstainReason = NonNullable<Assessment['reason']>;
export type Doubt = NonNullable<Assessment['doubt']>;
export type Gate = NonNullable<Assessment['gate']>;
export type Warning = z.infer<typeof warningSchema>;
export type Quote = z.infer<typeof quoteSchema>;
export type Rule = z.infer<typeof ruleSchema>;
export type Band = z.infer<typeof bandSchema>;
export type Failure = z.infer<typeof failureSchema>;
export type SiteFilter = z.infer<typeof siteFilterSchema>;
export type Usage = z.infer<typeof usageSchema>;
export type Correction = z.infer<typeof correctionSchema>;
