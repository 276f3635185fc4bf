import { idsBetween } from '@/lib/locale/id';
import { hasOwnWord, type KeptCheck } from './annotation';
import { deleteThreads } from './history';
import { historyDatabase } from './history-database';
import { loadSettings } from './settings';
import { type Thread, threadKey, touchedAt } from './thread';

const DAY_MS = 86_400_000;
const PRUNE_EVERY_MS = DAY_MS / 24;

const daysAgo = (days: number): number => Date.now() - days * DAY_MS;

/** A thread expires whole, counted from when it was last used. One with the user's own note or verdict never does. */
export async function expiredThreads(keepDays: number): Promise<Thread[]> {
  if (keepDays <= 0) return [];
  const database = await historyDatabase();
  const { store } = database.transaction('reviews');
  const [keys, annotations] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const annotated = new Set(keys.filter((_, at) => hasOwnWord(annotations[at])));
  const old = await database.getAllFromIndex('threads', 'since', IDBKeyRange.upperBound(daysAgo(keepDays)));
  return old.filter(({ key }) => !annotated.has(key));
}

/** Those of the checks whose threads would not expire. */
export function unexpired(checks: KeptCheck[], keepDays: number): KeptCheck[] {
  if (keepDays <= 0) return checks;
  const keeps = ({ record, annotation }: KeptCheck): boolean =>
    hasOwnWord(annotation) || touchedAt(record) > daysAgo(keepDays);
  return [...Map.groupBy(checks, ({ record }) => threadKey(record)).values()]
    .filter((thread) => thread.some(keeps))
    .flat();
}

/** Resolves with whether it deleted anything. */
export async function pruneHistory(): Promise<boolean> {
  const { keepDays } = await loadSettings();
  const threads = await expiredThreads(keepDays);
  if (keepDays > 0)
    await (await historyDatabase()).delete(
      'requests',
      IDBKeyRange.bound(...idsBetween(0, daysAgo(keepDays))),
    );
  if (threads.length > 0) await deleteThreads(threads.map(({ key }) => key));
  return threads.length > 0;
}

let prunedAt = 0;

export function pruneNowAndThen(): void {
  if (Date.now() - prunedAt < PRUNE_EVERY_MS) return;
  prunedAt = Date.now();
  // What is missed now goes the next time.
  pruneHistory().catch(() => undefined);
}
