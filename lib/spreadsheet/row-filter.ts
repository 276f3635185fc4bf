import type { Assessment } from '@/lib/check/schema';
import type { Results } from './result';
import { chiefQuote } from './result-rows';
import type { Entry, Table } from './table';

export type RowKind = 'false' | 'true' | 'abstain' | 'error' | 'unchecked' | 'skipped';

export interface RowFilter {
  kind: RowKind | null;
  words: string;
}

function kindOf({ claim }: Entry, assessment?: Assessment): RowKind {
  return claim ? (assessment?.outcome ?? 'unchecked') : 'skipped';
}

/** Every row is of one kind. */
export function countRows({ entries }: Table, results: Results): Record<RowKind, number> {
  const counts = { false: 0, true: 0, abstain: 0, error: 0, unchecked: 0, skipped: 0 };
  for (const [at, entry] of entries.entries()) counts[kindOf(entry, results.get(at)?.assessment)]++;
  return counts;
}

/** The indexes of the rows of that kind that have each word, in their cells, their explanation or their source. */
export function filterRows({ entries }: Table, results: Results, { kind, words }: RowFilter): number[] {
  const wanted = words.toLowerCase().match(/\S+/g);
  return [...entries.keys()].filter((at) => {
    const [entry, assessment] = [entries[at] as Entry, results.get(at)?.assessment];
    if (kind && kindOf(entry, assessment) !== kind) return false;
    if (!wanted) return true;
    const source = assessment && chiefQuote(assessment);
    const text = [...entry.cells, assessment?.explanation, source?.quote, source?.title, source?.url]
      .join(' ')
      .toLowerCase();
    return wanted.every((word) => text.includes(word));
  });
}
