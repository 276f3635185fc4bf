import type { DBSchema } from 'idb';
import { type CheckRecord, type CheckState, stateOf } from './check-record';
import { lazyDatabase } from './database';
import { readRecord } from './record-schema';
import { wordsOf } from './search-words';

/** What lists and searches read: small, and written only when a check starts or ends. */
export interface HistoryEntry {
  id: string;
  state: CheckState;
  fingerprint: string;
  words: string[];
}

interface HistorySchema extends DBSchema {
  checks: { key: string; value: CheckRecord };
  entries: {
    key: string;
    value: HistoryEntry;
    indexes: { state: string; fingerprint: string; words: string };
  };
}

export const historyDatabase = lazyDatabase<HistorySchema>('caveat-history', [
  (database) => {
    database.createObjectStore('checks', { keyPath: 'id' });
    const entries = database.createObjectStore('entries', { keyPath: 'id' });
    entries.createIndex('state', 'state');
    entries.createIndex('fingerprint', 'fingerprint');
    entries.createIndex('words', 'words', { multiEntry: true });
  },
]);

async function write() {
  const transaction = (await historyDatabase()).transaction(['checks', 'entries'], 'readwrite');
  return {
    checks: transaction.objectStore('checks'),
    entries: transaction.objectStore('entries'),
    transaction,
  };
}

/** Writes all of the records or none. */
export async function putChecks(records: CheckRecord[]): Promise<void> {
  const { checks, entries, transaction } = await write();
  await Promise.all([
    transaction.done,
    ...records.flatMap(({ unsaved: _, ...record }) => [
      checks.put(record),
      entries.put({
        id: record.id,
        state: stateOf(record),
        fingerprint: record.fingerprint,
        words: wordsOf(record),
      }),
    ]),
  ]);
}

/** Keeps what has arrived of a running check, without indexing it again. */
export async function putProgress({ unsaved: _, ...record }: CheckRecord): Promise<void> {
  await (await historyDatabase()).put('checks', record);
}

export async function deleteChecks(ids: string[]): Promise<void> {
  const { checks, entries, transaction } = await write();
  await Promise.all([transaction.done, ...ids.flatMap((id) => [checks.delete(id), entries.delete(id)])]);
}

export async function clearChecks(): Promise<void> {
  const { checks, entries, transaction } = await write();
  await Promise.all([transaction.done, checks.clear(), entries.clear()]);
}

/** The records that can be read. A damaged one is passed over and left as it is. */
export async function getChecks(ids: string[]): Promise<CheckRecord[]> {
  const database = await historyDatabase();
  const { store } = database.transaction('checks');
  const values = await Promise.allSettled(ids.map((id) => store.get(id)));
  return values.flatMap((value) => (value.status === 'fulfilled' && readRecord(value.value)) || []);
}

export async function checksWith(
  index: 'state' | 'fingerprint',
  value: string,
  most = 1000,
): Promise<CheckRecord[]> {
  const ids: string[] = [];
  const entries = (await historyDatabase()).transaction('entries').store.index(index);
  let cursor = await entries.openKeyCursor(value, 'prev');
  for (; cursor && ids.length < most; cursor = await cursor.continue()) ids.push(cursor.primaryKey);
  return ids.length > 0 ? getChecks(ids) : [];
}
