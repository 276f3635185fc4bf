import { POLICIES, RELEVANCE, UNCITED } from './policy';
import type { Observation } from './schema';

/**
 * How a text that nobody cited bears on a claim which it backs only partly. It `differs` where it is about the same
 * thing and has another figure, other words in a quotation, or the opposite. Otherwise it is at most `near`.
 */
export function bearingOf(read: Observation[]): 'differs' | 'near' | null {
  // A language model took it for the source.
  if (read.some(({ cited }) => cited)) return 'differs';
  const [all] = read.filter(({ part }) => !part).sort((a, b) => b.numbers.length - a.numbers.length);
  if (!all) return null;
  const { chances, relevance = 0, overlap, mismatches, misquotes = [] } = all;
  const { supports = 0, contradicts = 0 } = chances ?? {};
  const { least } = POLICIES.verifier;
  if (misquotes.some(({ source }) => source)) return 'differs';
  if (relevance < RELEVANCE.toBear || (overlap?.share ?? 0) < RELEVANCE.shareToBear) return null;
  const differs =
    contradicts >= least.contradicts ||
    (supports < UNCITED.mostSupport && mismatches.some(({ source }) => source)) ||
    (supports >= least.together && misquotes.length > 0);
  if (differs) return 'differs';
  return relevance >= RELEVANCE.toContradict ? 'near' : null;
}
