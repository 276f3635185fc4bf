import type { Passage } from '@/lib/support/schema';
import type { CheckOptions } from './options';
import { byRank } from './select-steps';

// Budgets of evidence are in bytes, of which a token has about four in any script.

/** It leaves a model of 4,096 tokens room for the prompt and its reply. */
export const SMALL_BUDGET = 6_000;
export const LARGE_BUDGET = 24_000;
export const LEAST_WINDOW = 1_000;
const SMALL_WINDOW = 4_096;
// A passage's number and line end.
const LINE_BYTES = 7;

/** A quarter of a window of this many tokens. */
export function budgetOfWindow(tokens: number): number {
  return tokens < SMALL_WINDOW ? tokens : Math.min(Math.max(tokens, SMALL_BUDGET), LARGE_BUDGET);
}

/** What a passage adds to a prompt. Its title and heading count only where they differ from those of `beside`. */
export function bytesOf({ text, title = '', heading = '', rating = '' }: Passage, beside?: Passage): number {
  const labels = (title === beside?.title ? '' : title) + (heading === beside?.heading ? '' : heading);
  return new TextEncoder().encode(text + labels + rating).length + LINE_BYTES;
}

export const totalBytes = (passages: Passage[]): number =>
  passages.reduce((total, passage, at) => total + bytesOf(passage, passages[at - 1]), 0);

/** Null for the verifier, which takes a few sentences. */
export async function budgetOf({
  languageModel,
  smallBudget,
}: Pick<CheckOptions, 'languageModel' | 'smallBudget'>): Promise<number | null> {
  if (!languageModel) return null;
  return Math.min(
    (await languageModel.evidenceBudget?.()) ?? SMALL_BUDGET,
    smallBudget ? SMALL_BUDGET : LARGE_BUDGET,
  );
}

/** The best of the passages that fit, in their order. */
export function within(budget: number, passages: Passage[]): Passage[] {
  let left = budget;
  const kept = new Set(
    byRank(passages).filter((passage) => {
      left -= bytesOf(passage, passage);
      return left >= 0;
    }),
  );
  return passages.filter((passage) => kept.has(passage));
}
