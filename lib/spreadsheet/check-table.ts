import type { Check } from '@/lib/check/schema';
import { type Claim, toInput } from '@/lib/check/state';
import { type BatchJob, remaining } from '@/lib/connect/batch';
import type { Checker } from '@/lib/connect/create-checker';
import type { ClaimRow } from './claims-file';
import type { Results } from './result';
import type { Table } from './table';

export interface Task {
  entry: number;
  claim: ClaimRow;
}

export function remainingClaims({ entries }: Table, results: Results): Task[] {
  const tasks = entries.flatMap(({ claim }, entry) => (claim ? { entry, claim } : []));
  return remaining(
    tasks,
    ({ entry }) => results.get(entry) && Boolean(results.get(entry)?.assessment.failure),
  );
}

/** Checks the rows of a table, or of a file of claims. */
export function rowsJob<Item>(
  claimOf: (item: Item) => Claim,
  checker: Checker,
  signal: AbortSignal,
): BatchJob<Item, Check> {
  return {
    // Journals store a hash of this key.
    keyOf: (item) => JSON.stringify(toInput(claimOf(item))),
    ask: (item) => checker.check(claimOf(item), { signal }),
    failureOf: ({ assessment }) => assessment.failure,
  };
}
