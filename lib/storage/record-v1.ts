import * as z from 'zod/mini';
import { basisOf, quotesOf, stillMissing, warningsOf } from '@/lib/check/assess';
import { failure } from '@/lib/check/errors';
import { ERROR_KINDS } from '@/lib/check/failure-codes';
import {
  type Assessment,
  assessmentSchema,
  type Check,
  type Failure,
  inputSchema,
  type RequestStep,
  requestSchema,
  type Step,
  usageSchema,
} from '@/lib/check/schema';
import { GAPS, MEDIA_KINDS } from '@/lib/check/signals/kinds';
import type { Billed } from '@/lib/check/usage';
import { passageSchema, stanceSchema } from '@/lib/support/schema';
import { recordSchema } from './record-schema';

// The migration from version 1 to 2. It copies the stored verdict, and never assesses the replies again.

const text = z.string();
const usage = z.nullable(usageSchema);
const oldFailure = z.object({ kind: z.catch(z.enum(ERROR_KINDS), 'unexpected'), message: text });
const exchange = z.object({
  step: z.union([requestSchema.shape.purpose, z.literal('rewrite')]),
  prompt: text,
  reply: text,
  failure: z.optional(oldFailure),
});
const { outcome, reason, doubt, gate, missing, question } = assessmentSchema.shape;
const entailment = z.object({ supports: z.number(), contradicts: z.number() });

const resultSchema = z.extend(inputSchema, {
  rewriteFault: z.nullable(text),
  stage: z.nullable(text),
  evidence: z.nullable(
    z.object({
      passages: z.array(passageSchema),
      citations: z.array(z.object({ number: z.number(), stance: z.nullable(stanceSchema) })),
      searches: z.array(
        z.object({ source: text, queries: z.array(text), found: z.number(), failure: z.nullable(text) }),
      ),
    }),
  ),
  weighing: z.optional(z.object({ entailment: z.nullable(entailment), doubt })),
  diagnosis: z.nullable(
    z.object({ possibility: z.enum(['possible', 'hard', 'impossible']), missing, question }),
  ),
  signals: z.object({
    media: z.array(z.enum(MEDIA_KINDS)),
    missing: z.array(z.enum(GAPS)),
    opinion: z.boolean(),
    impossible: z.boolean(),
  }),
  earlyGate: gate,
  gate,
  explanation: text,
  score: z.nullable(z.number()),
  outcome,
  abstainReason: reason,
  error: z.nullable(oldFailure),
  exchanges: z.array(exchange),
  usage,
});

export const recordV1Schema = z.extend(
  z.omit(recordSchema, { input: true, steps: true, assessment: true, progress: true, origin: true }),
  {
    version: z.literal(1),
    splitFrom: z.optional(z.object({ claim: text, exchanges: z.array(exchange) })),
    article: z.optional(z.object({ id: text, position: z.number(), exchange: z.nullable(exchange), usage })),
    result: resultSchema,
  },
);

type Result = z.infer<typeof resultSchema>;

const REWRITE_FAULTS: Record<string, string> = {
  'the request for one failed': 'failed',
  'the model gave none': 'none',
  'it changed a number': 'number',
  'it changed a negation': 'negation',
};

/** The message stays in the language that it was made in. */
export function upgradeFailure({ kind, message }: z.infer<typeof oldFailure>): Failure {
  return { kind, code: 'text', params: { text: message } };
}

/** Version 1 kept one total of tokens, which goes with the last request. */
function toRequests(exchanges: Result['exchanges'], owner: string, total: Result['usage']): RequestStep[] {
  return exchanges.map(({ step, prompt, reply, failure: failed }, at) => ({
    type: 'request',
    id: `${owner}.${String(at).padStart(2, '0')}`,
    purpose: step === 'rewrite' ? 'resolve' : step,
    round: Number(prompt.includes('\n<passages>\n')),
    prompt,
    reply,
    refused: false,
    usage: at === exchanges.length - 1 ? total : null,
    failure: failed ? upgradeFailure(failed) : null,
  }));
}

function toSteps(id: string, result: Result, rewritten: boolean): Step[] {
  const { signals, checkedAs, rewriteFault, evidence, weighing } = result;
  const steps: Step[] = [
    { type: 'signals', language: weighing?.doubt === 'language' ? 'und' : 'en', ...signals },
  ];
  if (rewritten || rewriteFault) steps.push({ type: 'context', checkedAs, failed: false });
  for (const [at, search] of (evidence?.searches ?? []).entries()) {
    const failed = search.failure ? upgradeFailure({ kind: 'network', message: search.failure }) : null;
    steps.push({ type: 'search', ...search, id: `${id}.search.${at}`, usage: null, failure: failed });
  }
  if (evidence?.passages.length) steps.push({ type: 'passages', passages: evidence.passages });
  if (weighing?.entailment) {
    const numbers = evidence?.passages.flatMap(({ rating }, at) => (rating ? [] : [at + 1])) ?? [];
    steps.push({
      type: 'observations',
      observations: [{ numbers, chances: weighing.entailment, cautions: [], mismatches: [] }],
    });
  }
  return [...steps, ...toRequests(result.exchanges, id, result.usage)];
}

function toCheck(id: string, result: Result, noSkill: boolean): Check {
  const rewritten = result.exchanges.some(({ step }) => step === 'rewrite');
  const input = inputSchema.parse({ ...result, checkedAs: rewritten ? null : result.checkedAs });
  // No version 1 check can still be running. One that was asking what it lacked had already abstained.
  const outcome = result.outcome ?? (result.stage === 'diagnosing' ? 'abstain' : 'error');
  const failed =
    outcome === 'error' ? (result.error ? upgradeFailure(result.error) : failure('interrupted')) : null;
  const steps: Step[] = [...toSteps(id, result, rewritten), { type: 'end', failure: failed }];
  const [judge, citations] = [
    result.weighing ? 'entailment' : 'prompts',
    result.evidence?.citations ?? [],
  ] as const;
  const kept: Omit<Assessment, 'warnings'> = {
    judge,
    rule: null,
    outcome,
    reason: result.abstainReason,
    doubt: result.weighing?.doubt ?? null,
    failure: failed,
    basis: basisOf(steps, judge, { citations, gate: result.gate }),
    checkedAs: result.checkedAs,
    gate: result.gate,
    score: result.score,
    explanation: result.explanation,
    cited: citations.map(({ number }) => number),
    quotes: quotesOf(steps, citations),
    possibility: result.diagnosis?.possibility ?? null,
    missing: stillMissing(input, steps, result.diagnosis),
    question: result.diagnosis?.question ?? null,
  };
  const fault = result.rewriteFault && (REWRITE_FAULTS[result.rewriteFault] ?? 'meaning');
  const warnings = [
    ...(fault ? [{ code: 'context-unused' as const, fault }] : []),
    ...warningsOf(input, steps, { ...kept, memoryGate: result.earlyGate }, noSkill),
  ];
  return { input, steps, assessment: { ...kept, warnings } };
}

export function upgradeRecord({
  result,
  splitFrom,
  article,
  ...record
}: z.infer<typeof recordV1Schema>): unknown {
  const picking = article?.exchange ?? (article?.usage && { step: 'pick' as const, prompt: '', reply: '' });
  return {
    ...record,
    version: 2,
    ...(splitFrom && { splitFrom: splitFrom.claim }),
    ...(article && { article: { id: article.id, position: article.position } }),
    origin: [
      ...toRequests(picking ? [picking] : [], `${record.id}.pick`, article?.usage ?? null),
      ...toRequests(splitFrom?.exchanges ?? [], `${record.id}.split`, null),
    ],
    ...toCheck(record.id, result, record.trackRecord?.beatsBaseline === false),
  };
}

/** A version 1 entry of the history's index holds one total, `spent`, in the place of its requests. */
export function billedInEntry(entry: { id: string; billed?: Billed[]; spent?: Result['usage'] }): Billed[] {
  return entry.billed ?? (entry.spent ? [{ id: entry.id, usage: entry.spent }] : []);
}
