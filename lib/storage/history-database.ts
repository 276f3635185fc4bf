import type { DBSchema, IDBPObjectStore } from 'idb';
import type { Billed } from '@/lib/check/usage';
import { type Annotation, annotationSchema } from './annotation';
import type { CheckRecord } from './check-record';
import { lazyDatabase, type Migration } from './database';
import type { EntryIndex, HistoryEntry } from './history-entry';
import { type AnnotatedCheck, annotationOfChain } from './merge-annotations';
import { joinThread, type Thread, threadKey } from './thread';

/** A request made for no single check: splitting a selection, or picking an article's claims. */
export interface LooseRequest extends Billed {
  model: string;
}

interface HistorySchema extends DBSchema {
  checks: { key: string; value: CheckRecord };
  entries: { key: string; value: HistoryEntry; indexes: Record<EntryIndex | 'previous' | 'words', string> };
  threads: { key: string; value: Thread; indexes: { since: number } };
  /** Each thread's annotation, under the name that released versions gave the store. */
  reviews: { key: string; value: Annotation };
  requests: { key: string; value: LooseRequest };
}

export const STORES = ['checks', 'entries', 'threads', 'reviews', 'requests'] as const;
const BATCH = 1_000;

/** A record of any version. One too damaged to name its claim is a thread by itself. */
function keyOfStored(record: CheckRecord & { result?: CheckRecord['input'] }): string {
  const input = record.input ?? record.result;
  return typeof input?.claim === 'string' ? threadKey({ page: record.page, input }) : record.id;
}

/** Gathers the checks into threads, and their annotations into one for each. The checks stay as they are. */
const addThreads: Migration<HistorySchema> = async (database, transaction) => {
  const store = database.createObjectStore('threads', { keyPath: 'key' });
  store.createIndex('since', 'since');
  const checks = transaction.objectStore('checks');
  const entries = transaction.objectStore('entries');
  const reviews = transaction.objectStore('reviews');
  entries.deleteIndex('previous');
  const annotated = new Set(await reviews.getAllKeys());
  const threads = new Map<string, Thread>();
  const chains = new Map<string, AnnotatedCheck[]>();
  for (let after = ''; ; ) {
    const batch = await checks.getAll(IDBKeyRange.lowerBound(after, true), BATCH);
    if (batch.length === 0) break;
    for (const record of batch) {
      const { id, previousId, createdAt } = record;
      const key = keyOfStored(record);
      threads.set(key, joinThread(threads.get(key), key, { id, createdAt: createdAt || 0 }));
      const annotation = annotated.has(id) && annotationSchema.safeParse(await reviews.get(id)).data;
      if (annotation) chains.set(key, [...(chains.get(key) ?? []), { id, previousId, annotation }]);
      after = id;
    }
  }
  const writes = [...threads.values()].flatMap((thread) => [
    store.put(thread),
    ...thread.checks.filter((id) => id !== thread.current).map((id) => markEarlier(entries, id)),
  ]);
  const moves = [...chains].flatMap(([key, chain]) => [
    ...chain.map(({ id }) => reviews.delete(id)),
    reviews.put(annotationOfChain(chain), key),
  ]);
  await Promise.all([...writes, ...moves]);
};

export const historyDatabase = lazyDatabase<HistorySchema>('caveat-history', [
  (database) => {
    database.createObjectStore('checks', { keyPath: 'id' });
    database.createObjectStore('reviews');
    const entries = database.createObjectStore('entries', { keyPath: 'id' });
    for (const name of ['state', 'fingerprint', 'site', 'model', 'article', 'previous'] as const)
      entries.createIndex(name, name);
    entries.createIndex('words', 'words', { multiEntry: true });
  },
  (database) => database.createObjectStore('requests', { keyPath: 'id' }),
  addThreads,
]);

export type Stores = {
  [Name in (typeof STORES)[number]]: IDBPObjectStore<HistorySchema, typeof STORES, Name, 'readwrite'>;
};

export async function markEarlier(
  entries: Pick<Stores['entries'], 'get' | 'put'>,
  id: string,
): Promise<void> {
  const entry = await entries.get(id);
  if (entry) await entries.put({ ...entry, earlier: true });
}

/** Makes all of the changes or none. */
export async function write<Result>(change: (stores: Stores) => Promise<Result>): Promise<Result> {
  const transaction = (await historyDatabase()).transaction(STORES, 'readwrite');
  const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)])) as Stores;
  const changed = (async () => change(stores))().catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([changed, transaction.done]))[0];
}
