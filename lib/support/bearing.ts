import { POLICIES, RELEVANCE, UNCITED } from './policy';
import type { Observation } from './schema';

type Mismatch = Observation['mismatches'][number];

/**
 * How a text that nobody cited bears on a claim which it backs only partly. It `differs` where it is about the same
 * thing and has another figure, other words in a quotation, or the opposite. Otherwise it is at most `near`.
 * A figure `isAccountedFor` if it stands elsewhere in the text, or is the writer's own sum.
 */
export function bearingOf(
  read: Observation[],
  isAccountedFor: (figure: Mismatch) => boolean,
): 'differs' | 'near' | null {
  // A language model took it for the source.
  if (read.some(({ cited }) => cited)) return 'differs';
  const [all] = read.filter(({ part }) => !part).sort((a, b) => b.numbers.length - a.numbers.length);
  if (!all) return null;
  const { chances, relevance = 0, overlap, mismatches, misquotes = [] } = all;
  const { supports = 0, contradicts = 0 } = chances ?? {};
  const { least } = POLICIES.verifier;
  if (misquotes.some(({ source }) => source)) return 'differs';
  if (relevance < RELEVANCE.toBear || (overlap?.share ?? 0) < RELEVANCE.shareToBear) return null;
  const isDoubted = supports < UNCITED.mostSupport;
  const isClose = (overlap?.share ?? 0) >= UNCITED.shareToLack;
  const isOtherFigure = (figure: Mismatch): boolean =>
    isAccountedFor(figure)
      ? isDoubted && figure.source !== null
      : figure.source !== null || (isDoubted && isClose);
  const differs =
    (contradicts >= least.contradicts &&
      !read.some(({ part, chances }) => !part && (chances?.supports ?? 0) >= least.supports)) ||
    mismatches.some(isOtherFigure) ||
    (supports >= least.together && misquotes.length > 0);
  if (differs) return 'differs';
  return relevance >= RELEVANCE.toContradict ? 'near' : null;
}

/** The verifier can find support for a vague sentence in a text on something else. */
export const isUnrelated = (read: Observation[]): boolean =>
  read.length > 0 && read.every(({ cited, relevance = 0 }) => !cited && relevance < RELEVANCE.toBear);
