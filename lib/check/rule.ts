import * as z from 'zod/mini';
import { POLICIES } from '@/lib/support/policy';
import type { Band, Rule } from './schema';

/** Scores from `low` to `high`, both included, are too close to call. */
export const bandSchema = z.object({ low: z.number(), high: z.number() });

// In recorded GPT-4 replies, statements scored 40–60 were true about half the time.
export const DEFAULT_BAND: Band = { low: 40, high: 60 };

export const DEFAULT_RULE: Rule = {
  band: DEFAULT_BAND,
  memoryBand: DEFAULT_BAND,
  entailment: POLICIES.verifier.least,
  noSkill: false,
};

export function isValidBand({ low, high }: Band): boolean {
  return Number.isInteger(low) && Number.isInteger(high) && low >= 0 && low <= high && high <= 100;
}
