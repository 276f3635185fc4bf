import type { DBSchema, IDBPObjectStore } from 'idb';
import type { Billed } from '@/lib/check/usage';
import { idsBetween } from '@/lib/locale/id';
import {
  type Annotation,
  annotationSchema,
  type KeptCheck,
  mergeAnnotations,
  NO_ANNOTATION,
} from './annotation';
import type { CheckRecord } from './check-record';
import { lazyDatabase } from './database';
import { type EntryIndex, entryOf, type HistoryEntry } from './history-entry';
import { pack } from './pack';

/** A request made for no single check: splitting a selection, or picking an article's claims. */
export interface LooseRequest extends Billed {
  model: string;
}

interface HistorySchema extends DBSchema {
  checks: { key: string; value: CheckRecord };
  entries: { key: string; value: HistoryEntry; indexes: Record<EntryIndex | 'words', string> };
  /** The user's annotations, under the name that released versions gave the store. */
  reviews: { key: string; value: Annotation };
  requests: { key: string; value: LooseRequest };
}

const STORES = ['checks', 'entries', 'reviews', 'requests'] as const;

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
]);

type Stores = {
  [Name in (typeof STORES)[number]]: IDBPObjectStore<HistorySchema, typeof STORES, Name, 'readwrite'>;
};

/** Makes all of the changes or none. */
async function write(change: (stores: Stores) => Promise<unknown>): Promise<void> {
  const transaction = (await historyDatabase()).transaction(STORES, 'readwrite');
  const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)])) as Stores;
  const changed = (async () => change(stores))().catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  await Promise.all([changed, transaction.done]);
}

function put({ checks, entries }: Stores, { unsaved: _, ...record }: CheckRecord): Promise<unknown> {
  return Promise.all([checks.put(pack(record)), entries.put(entryOf(record))]);
}

export function putChecks(records: CheckRecord[]): Promise<void> {
  return write((stores) => Promise.all(records.map((record) => put(stores, record))));
}

export interface ImportCounts {
  added: number;
  known: number;
}

/** Adds the checks that history lacks, and the user's word on those that it has. */
export async function mergeChecks(kept: KeptCheck[]): Promise<ImportCounts> {
  let added = 0;
  await write(async (stores) => {
    const known = new Set(await stores.checks.getAllKeys());
    const writes: Promise<unknown>[] = [];
    for (const { record, annotation } of kept) {
      if (!known.has(record.id)) {
        added += 1;
        known.add(record.id);
        writes.push(put(stores, record));
      }
      if (annotation)
        writes.push(
          stores.reviews
            .get(record.id)
            .then((own) => stores.reviews.put(mergeAnnotations(own ?? null, annotation), record.id)),
        );
    }
    await Promise.all(writes);
  });
  return { added, known: kept.length - added };
}

/** Leaves the other field as it is stored, which another tab may have changed. An empty annotation is removed. */
export function changeAnnotation(id: string, change: Partial<Annotation>): Promise<void> {
  return write(async ({ checks, reviews }) => {
    const annotation = { ...NO_ANNOTATION, ...(await reviews.get(id)), ...change };
    if ((annotation.note || annotation.verdict) && (await checks.getKey(id)))
      await reviews.put(annotation, id);
    else await reviews.delete(id);
  });
}

/** Gives a check the user's word on the one that it follows up, so that it stays in sight. */
export function carryAnnotation(from: string, to: string): Promise<void> {
  return write(async ({ reviews }) => {
    const annotation = await reviews.get(from);
    if (annotation) await reviews.put(annotation, to);
  });
}

export async function withAnnotations(records: CheckRecord[]): Promise<KeptCheck[]> {
  const { store } = (await historyDatabase()).transaction('reviews');
  return Promise.all(
    records.map(async (record) => ({
      record,
      annotation: annotationSchema.safeParse(await store.get(record.id)).data ?? null,
    })),
  );
}

/** Keeps what has arrived of a running check, without indexing it again. */
export async function putProgress({ unsaved: _, ...record }: CheckRecord): Promise<void> {
  await (await historyDatabase()).put('checks', pack(record));
}

export function deleteChecks(ids: string[]): Promise<void> {
  return write((stores) => Promise.all(ids.flatMap((id) => STORES.map((name) => stores[name].delete(id)))));
}

export function clearChecks(): Promise<void> {
  return write((stores) => Promise.all(STORES.map((name) => stores[name].clear())));
}

export async function putRequest(request: LooseRequest): Promise<void> {
  await (await historyDatabase()).put('requests', request);
}

export async function requestsBetween(from: number, to: number): Promise<LooseRequest[]> {
  return (await historyDatabase()).getAll(
    'requests',
    IDBKeyRange.bound(...idsBetween(from, to), false, true),
  );
}

/** The records that can be read. A damaged one is passed over and left as it is. */
export async function getChecks(ids: string[]): Promise<CheckRecord[]> {
  if (ids.length === 0) return [];
  // Building the schemas takes a moment, which a new check should not wait for.
  const [database, { readRecord }] = await Promise.all([historyDatabase(), import('./read-record')]);
  const { store } = database.transaction('checks');
  const values = await Promise.allSettled(ids.map((id) => store.get(id)));
  return values.flatMap((value) => (value.status === 'fulfilled' && readRecord(value.value)) || []);
}

export async function checksWith(index: EntryIndex, value: string, most = 1000): Promise<CheckRecord[]> {
  const ids: string[] = [];
  const entries = (await historyDatabase()).transaction('entries').store.index(index);
  let cursor = await entries.openKeyCursor(value, 'prev');
  for (; cursor && ids.length < most; cursor = await cursor.continue()) ids.push(cursor.primaryKey);
  return getChecks(ids);
}
