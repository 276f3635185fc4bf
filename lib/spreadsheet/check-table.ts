import { cleanClaim } from '@/lib/check/claim';
import type { Failure } from '@/lib/check/schema';
import { Batch } from '@/lib/connect/batch';
import type { Checker } from '@/lib/connect/create-checker';
import type { ClaimRow } from './claims-file';
import type { Result, Results } from './result';
import type { Table } from './table';

export interface Task {
  entry: number;
  claim: ClaimRow;
}

interface TableControl {
  concurrency: number;
  /** Starts no more claims. */
  stop: AbortSignal;
  /** Also drops those under way. */
  abort: AbortSignal;
  onResult(result: Result): Promise<void>;
}

/** The claims that were never checked, and then those whose check failed. */
export function remainingClaims({ entries }: Table, results: Results): Task[] {
  const tasks = entries.flatMap(({ claim }, entry) => (claim ? { entry, claim } : []));
  return [
    ...tasks.filter(({ entry }) => !results.has(entry)),
    ...tasks.filter(({ entry }) => results.get(entry)?.assessment.failure),
  ];
}

/** Resolves with the refusal that made it give up, if one did. Rejects if `onResult` does, once nothing is under way. */
export async function checkTable(
  tasks: Task[],
  checker: Checker,
  { concurrency, stop, abort, onResult }: TableControl,
): Promise<Failure | null> {
  const batch = new Batch(concurrency);
  const errors: unknown[] = [];
  async function work({ entry, claim }: Task): Promise<void> {
    if (stop.aborted || batch.refusal || errors.length > 0) return;
    const { assessment } = await checker.check(
      { ...claim, claim: cleanClaim(claim.claim) },
      { signal: abort },
    );
    batch.note(assessment.failure);
    if (assessment.failure?.kind !== 'cancelled') await onResult({ entry, model: checker.model, assessment });
  }
  await batch.queue.addAll(
    tasks.map((task) => () => work(task).catch((error: unknown) => void errors.push(error))),
  );
  if (errors.length > 0) throw errors[0];
  return batch.refusal;
}
