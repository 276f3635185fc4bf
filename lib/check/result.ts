import type { Failure } from './errors';
import type { Gate } from './gate-reply';
import type { Usage } from './model';
import type { Diagnosis } from './resolve/diagnosis';
import type { PageContext } from './resolve/page-context';
import { readSignals, type Signals } from './signals';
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
}

/** One request as it was sent, with its raw reply so far. */
export interface Exchange {
  step: string;
  prompt: string;
  reply: string;
}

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
  signals: Signals;
  /** What is under way, besides the two prompts. */
  stage: 'resolving' | 'diagnosing' | null;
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
}: CheckInput): CheckResult {
  return {
    claim,
    context: context?.trim() || null,
    page,
    checkedAs,
    rewriteFault: null,
    image,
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

/** Ends a check in an error, keeping what had arrived. */
export function failedResult(result: CheckResult, error: Failure): CheckResult {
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
export function inputOf({ claim, context, page, checkedAs, image }: CheckResult): CheckInput {
  return { claim, context, page, checkedAs, image };
}
