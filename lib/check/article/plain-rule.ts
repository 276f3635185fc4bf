import { statesNothing } from '@/lib/check/signals/no-claim';
import { fold } from '@/lib/text/fold';

const FIGURE = /\d|\b(?:percent|hundred|thousand|million|billion|trillion|half|twice|doubled|tripled)/i;
const NAME = /[\p{Ll},] \p{Lu}\p{L}/u;

/** How much a sentence looks like a checkable fact, with no model: 2 for a figure, and 1 for a name. */
export function plainWorth(sentence: string): number {
  const worth = 2 * Number(FIGURE.test(sentence)) + Number(NAME.test(sentence));
  return worth > 0 && statesNothing(fold(sentence)) ? 0 : worth;
}

/** The places of the sentences that hold a figure. */
export function pickPlainly(sentences: string[]): number[] {
  return sentences.flatMap((sentence, at) => (plainWorth(sentence) >= 2 ? [at] : []));
}
