import type { Failure } from './errors';
import type { Document, Evidence } from './evidence/types';
import type { Gate } from './gate-reply';
import type { Entailment, Usage } from './model';
import type { PageContext } from './resolve/page-context';
import { type Gap, readSignals, type Signals } from './signals';
import type { AbstainReason, Outcome } from './verdict';

export interface CheckInput {
  claim: string;
  /** Tells what the claim refers to. It is not evidence. */
  context?: string | null;
  /** The same, gathered from the page. */
  page?: PageContext | null;
  /** The reader's own wording, checked in place of the claim. */
  checkedAs?: string | null;
  /** A data URL of the picture that the claim refers to. */
  image?: string | null;
  /** Evidence that the reader supplies. */
  given?: Document[];
  /** The reader asked for a search, whatever the setting. */
  search?: boolean;
}

/** The paper's Definition 3, with what the claim lacks. */
export interface Diagnosis {
  possibility: 'possible' | 'hard' | 'impossible';
  missing: (Gap | 'media')[];
  /** What to ask the reader, as in "which senator?". */
  question: string | null;
}

/** One request as it was sent, with its raw reply so far. */
export interface Exchange {
  step: string;
  prompt: string;
  reply: string;
  /** Set on a failed request that the check went on without. */
  failure?: Failure;
}

/** Why the on-device checker gave no verdict. */
export const DOUBTS = ['language', 'length', 'unclear', 'no-evidence', 'weak'] as const;
export type Doubt = (typeof DOUBTS)[number];

/** What the on-device checker made of a claim. */
export interface Weighing {
  /** For the passages read as one text. */
  entailment: Entailment | null;
  doubt: Doubt | null;
}

export const STAGES = ['resolving', 'searching', 'weighing', 'diagnosing'] as const;

/** A check at any moment. `outcome` is null until it ends. */
export interface CheckResult {
  claim: string;
  context: string | null;
  page: PageContext | null;
  /** The claim made to stand alone, if that is what was checked. */
  checkedAs: string | null;
  /** Why the model's rewrite was not used. */
  rewriteFault: string | null;
  image: string | null;
  given: Document[];
  search: boolean;
  /** Null unless a search was made or evidence given. */
  evidence: Evidence | null;
  /** The gate's answer from memory, where it was asked again with evidence. */
  earlyGate: Gate | null;
  /** Set when the on-device checker takes the place of the two prompts. */
  weighing?: Weighing;
  signals: Signals;
  /** What is under way, besides the two prompts. */
  stage: (typeof STAGES)[number] | null;
  diagnosis: Diagnosis | null;
  gate: Gate | null;
  thinking: boolean;
  explanation: string;
  score: number | null;
  outcome: Outcome | null;
  abstainReason: AbstainReason | null;
  error: Failure | null;
  exchanges: Exchange[];
  usage: Usage | null;
}

/** A rewrite can fill a gap, but the picture that the original points at is still unseen. */
export function signalsOf(claim: string, checkedAs: string | null | undefined): Signals {
  const original = readSignals(claim);
  if (!checkedAs) return original;
  const resolved = readSignals(checkedAs);
  const media = [...new Set([...original.media, ...resolved.media])];
  return { ...resolved, media, impossible: resolved.impossible || media.length > 0 };
}

export function pendingResult({
  claim,
  context,
  page = null,
  checkedAs = null,
  image = null,
  given = [],
  search = false,
}: CheckInput): CheckResult {
  return {
    claim,
    context: context?.trim() || null,
    page,
    checkedAs,
    rewriteFault: null,
    image,
    given,
    search,
    evidence: null,
    earlyGate: null,
    signals: signalsOf(claim, checkedAs),
    stage: null,
    diagnosis: null,
    gate: null,
    thinking: false,
    explanation: '',
    score: null,
    outcome: null,
    abstainReason: null,
    error: null,
    exchanges: [],
    usage: null,
  };
}

/** Ends a check in an error, keeping what had arrived. An abstention that was already decided stands. */
export function failedResult(result: CheckResult, error: Failure): CheckResult {
  if (result.stage === 'diagnosing') return { ...result, outcome: 'abstain', stage: null };
  return {
    ...result,
    outcome: 'error',
    abstainReason: null,
    score: null,
    thinking: false,
    stage: null,
    error,
  };
}

/** What would run this check again. */
export function inputOf({ claim, context, page, checkedAs, image, given, search }: CheckResult): CheckInput {
  return { claim, context, page, checkedAs, image, given, search };
}
