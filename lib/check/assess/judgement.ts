import type { Assessment, Warning } from '@/lib/check/schema';
import type { Fault, Stance, Support } from '@/lib/support/schema';

export interface Citation {
  /** Counted from 1. */
  number: number;
  /** Null if the model did not say. */
  stance: Stance | null;
  /** Set if it failed its check. */
  fault?: Fault;
}

/** What a judge's steps come to, before failures and missing context are weighed. */
export interface Judgement
  extends Pick<
    Assessment,
    'reason' | 'doubt' | 'gate' | 'gateProbability' | 'score' | 'support' | 'explanation'
  > {
  outcome: 'true' | 'false' | 'abstain';
  citations: Citation[];
  /** What the judge found wrong with the claim or its passages. */
  findings?: Warning[];
  /** The gate's answer from memory, where it was asked again with passages. */
  memoryGate: Assessment['gate'];
}

/** The faults that a reader is warned of. */
export function faultWarnings({ faults }: Support): Warning[] {
  return faults.filter((fault) => 'source' in fault || fault.code === 'hedged');
}
