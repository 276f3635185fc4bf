import { idsBetween } from '@/lib/locale/id';
import type { KeptCheck } from './annotation';
import { deleteChecks, historyDatabase } from './history';
import { loadSettings } from './settings';

const DAY_MS = 86_400_000;
const PRUNE_EVERY_MS = DAY_MS / 24;

const olderThan = (days: number): IDBKeyRange =>
  IDBKeyRange.bound(...idsBetween(0, Date.now() - days * DAY_MS));

/** A check that carries the user's own note or verdict never expires. */
export async function expiredIds(keepDays: number): Promise<string[]> {
  if (keepDays <= 0) return [];
  const database = await historyDatabase();
  const old = olderThan(keepDays);
  const annotated = new Set(await database.getAllKeys('reviews', old));
  return (await database.getAllKeys('entries', old)).filter((id) => !annotated.has(id));
}

export function wouldExpire({ record, annotation }: KeptCheck, keepDays: number): boolean {
  return keepDays > 0 && !annotation && olderThan(keepDays).includes(record.id);
}

/** Resolves with whether it deleted anything. */
export async function pruneHistory(): Promise<boolean> {
  const { keepDays } = await loadSettings();
  const ids = await expiredIds(keepDays);
  if (keepDays > 0) await (await historyDatabase()).delete('requests', olderThan(keepDays));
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
