import type { Failure } from './errors';
import type { Gate } from './gate-reply';
import type { Usage } from './model';
import { readSignals, type Signals } from './signals';
import type { AbstainReason, Outcome } from './verdict';

export interface CheckInput {
  claim: string;
  /** Tells what the claim refers to. It is not evidence. */
  context?: string | null;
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
  signals: Signals;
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

export function pendingResult({ claim, context }: CheckInput): CheckResult {
  return {
    claim,
    context: context?.trim() || null,
    signals: readSignals(claim),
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
  return { ...result, outcome: 'error', abstainReason: null, score: null, thinking: false, error };
}
