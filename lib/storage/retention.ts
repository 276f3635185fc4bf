import { idsBetween } from './check-record';
import { deleteChecks, historyDatabase } from './history';
import { loadSettings } from './settings';

const DAY_MS = 86_400_000;
const PRUNE_EVERY_MS = DAY_MS / 24;

/** A check that carries the user's own note or verdict never expires. */
export async function expiredIds(keepDays: number): Promise<string[]> {
  if (keepDays <= 0) return [];
  const database = await historyDatabase();
  const old = IDBKeyRange.bound(...idsBetween(0, Date.now() - keepDays * DAY_MS));
  const reviewed = new Set(await database.getAllKeys('reviews', old));
  return (await database.getAllKeys('entries', old)).filter((id) => !reviewed.has(id));
}

/** Resolves with whether it deleted anything. */
export async function pruneHistory(): Promise<boolean> {
  const ids = await expiredIds((await loadSettings()).keepDays);
  if (ids.length > 0) await deleteChecks(ids);
  return ids.length > 0;
}

let prunedAt = 0;

export function pruneNowAndThen(): void {
  if (Date.now() - prunedAt < PRUNE_EVERY_MS) return;
  prunedAt = Date.now();
  // What is missed now goes the next time.
  pruneHistory().catch(() => undefined);
}
