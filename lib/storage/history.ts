import { idsBetween } from '@/lib/locale/id';
import { annotationSchema, type KeptCheck } from './annotation';
import type { CheckRecord } from './check-record';
import {
  historyDatabase,
  type LooseRequest,
  markEarlier,
  STORES,
  type Stores,
  write,
} from './history-database';
import { type EntryIndex, entryOf } from './history-entry';
import { annotationOfChain, mergeAnnotations } from './merge-annotations';
import { pack } from './pack';
import { joinThread, type Thread, threadKey } from './thread';

async function putInThread(
  { checks, entries, threads }: Stores,
  key: string,
  records: CheckRecord[],
): Promise<void> {
  const before = await threads.get(key);
  const thread = records.reduce<Thread | undefined>(
    (joined, record) => joinThread(joined, key, record),
    before,
  ) as Thread;
  if (before && before.current !== thread.current) await markEarlier(entries, before.current);
  await Promise.all([
    threads.put(thread),
    ...records.flatMap(({ unsaved: _, ...record }) => [
      checks.put(pack(record)),
      entries.put({ ...entryOf(record), earlier: record.id !== thread.current }),
    ]),
  ]);
}

function put(stores: Stores, records: CheckRecord[]): Promise<unknown> {
  return Promise.all(
    [...Map.groupBy(records, threadKey)].map(([key, thread]) => putInThread(stores, key, thread)),
  );
}

export async function putChecks(records: CheckRecord[]): Promise<void> {
  await write((stores) => put(stores, records));
}

export interface ImportCounts {
  added: number;
  known: number;
}

/** Adds the checks and requests that history lacks, and the user's word on each thread. */
export function mergeChecks(kept: KeptCheck[], requests: LooseRequest[]): Promise<ImportCounts> {
  return write(async (stores) => {
    const known = new Set(await stores.checks.getAllKeys());
    const added = [...new Map(kept.map(({ record }) => [record.id, record])).values()].filter(
      ({ id }) => !known.has(id),
    );
    const annotated = kept.flatMap(({ record, annotation }) => (annotation ? { ...record, annotation } : []));
    await Promise.all([
      put(stores, added),
      ...requests.map((request) => stores.requests.put(request)),
      ...[...Map.groupBy(annotated, threadKey)].map(async ([key, chain]) => {
        const own = annotationSchema.safeParse(await stores.reviews.get(key)).data ?? null;
        await stores.reviews.put(mergeAnnotations(own, annotationOfChain(chain)), key);
      }),
    ]);
    return { added: added.length, known: kept.length - added.length };
  });
}

export async function getThread(key: string): Promise<Thread | undefined> {
  return (await historyDatabase()).get('threads', key);
}

/** The thread that was last used. */
export async function lastThread(): Promise<Thread | undefined> {
  const index = (await historyDatabase()).transaction('threads').store.index('since');
  const last = await index.openKeyCursor(null, 'prev');
  // Those of one millisecond are in the order of their claims.
  return last
    ? (await index.getAll(last.key)).sort((a, b) => (a.current < b.current ? 1 : -1))[0]
    : undefined;
}

/** Keeps what has arrived of a running check, without indexing it again. */
export async function putProgress({ unsaved: _, ...record }: CheckRecord): Promise<void> {
  await (await historyDatabase()).put('checks', pack(record));
}

export async function deleteThreads(keys: string[]): Promise<void> {
  await write(({ checks, entries, threads, reviews }) =>
    Promise.all(
      keys.map(async (key) => {
        const ids = (await threads.get(key))?.checks ?? [];
        await Promise.all([
          threads.delete(key),
          reviews.delete(key),
          ...ids.flatMap((id) => [checks.delete(id), entries.delete(id)]),
        ]);
      }),
    ),
  );
}

export async function clearChecks(): Promise<void> {
  await write((stores) => Promise.all(STORES.map((name) => stores[name].clear())));
}

export async function putRequest(request: LooseRequest): Promise<void> {
  await (await historyDatabase()).put('requests', request);
}

export async function requestsBetween(from?: number, to?: number): Promise<LooseRequest[]> {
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
