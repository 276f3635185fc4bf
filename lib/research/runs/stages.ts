import type { Correction, Step } from '@/lib/check/schema';
import { passagesOf, stepsOf } from '@/lib/check/select-steps';
import { type Row, textField } from '@/lib/documents/tables/row';
import { wordsIn } from '@/lib/text/words';
import type { Expected } from '../datasets/dataset';

/** How far a check came on the way to the sentence that decides its claim. */
export interface Reached {
  /** Null if the dataset names no article, or no search was made. */
  article: boolean | null;
  sentence: boolean;
}

const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

export function reachedBy(steps: Step[], { page, gold }: Expected): Reached {
  const searches = stepsOf(steps, 'search');
  const read = passagesOf(steps).map(({ text }) => letters(text));
  return {
    article: page && searches.length > 0 ? searches.some(({ titles }) => titles?.includes(page)) : null,
    sentence: gold.some((sentence) => read.some((text) => text.includes(letters(sentence)))),
  };
}

/** `matches` if the correction brings in words, and each of them stands in the dataset's own. */
export type Corrected = 'none' | 'matches' | 'differs';

export function correctedIn(row: Row, correction: Correction | undefined): Corrected | undefined {
  const reference = textField(row, 'correction');
  if (!reference) return undefined;
  if (!correction) return 'none';
  const known = new Set(wordsIn(reference.toLowerCase()));
  const added = correction.flatMap(({ text, changed }) => (changed ? wordsIn(text.toLowerCase()) : []));
  return added.length > 0 && added.every((word) => known.has(word)) ? 'matches' : 'differs';
}
