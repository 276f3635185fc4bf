import type { Assessment, Quote, Step } from '@/lib/check/schema';
import { byRank, passagesOf } from '@/lib/check/select-steps';
import { toQuote } from './quotes';

const MOST_LISTED = 12;

/** The closest of the passages that `quotes` does not hold. */
export function otherPassages(steps: Step[], quotes: Quote[]): Quote[] {
  const passages = passagesOf(steps);
  const quoted = new Set(quotes.map(({ number }) => passages[number - 1]));
  return byRank(passages.filter((passage) => !quoted.has(passage)))
    .slice(0, MOST_LISTED)
    .map((passage) => toQuote(passage, passages.indexOf(passage) + 1));
}

/** The uncited passages that an abstention's reason tells the reader to read, closest first. */
export function relatedPassages(
  steps: Step[],
  { doubt, reason, quotes }: Pick<Assessment, 'doubt' | 'reason' | 'quotes'>,
): Quote[] {
  const toRead = doubt === 'weak' || doubt === 'language' || (doubt === 'uncovered' && quotes.length === 0);
  return toRead && reason !== 'no-claim' ? otherPassages(steps, quotes) : [];
}
