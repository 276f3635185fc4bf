import { entryOf } from '@/lib/storage/history-entry';
import { joinThread, threadKey } from '@/lib/storage/thread';

function oldEntry({ result, ...record }) {
  const { billed: _, ...entry } = entryOf({
    ...record,
    input: result,
    assessment: result,
    origin: [],
    steps: [],
  });
  return { ...entry, spent: result.usage };
}

const threadOf = (record) => joinThread(undefined, threadKey({ input: record.result, ...record }), record);

/** Writes records straight into the extension's history, each as a thread by itself. */
export async function seedHistory(caveat, records) {
  for (let at = 0; at < records.length; at += 5_000) {
    const batch = records
      .slice(at, at + 5_000)
      .map((record) => [record, record.version === 1 ? oldEntry(record) : entryOf(record), threadOf(record)]);
    await caveat.worker.evaluate(
      (batch) =>
        new Promise((resolve) => {
          indexedDB.open('caveat-history').onsuccess = ({ target: { result: database } }) => {
            const transaction = database.transaction(['checks', 'entries', 'threads'], 'readwrite');
            for (const [record, entry, thread] of JSON.parse(batch)) {
              transaction.objectStore('checks').put(record);
              transaction.objectStore('entries').put(entry);
              transaction.objectStore('threads').put(thread);
            }
            transaction.oncomplete = () => resolve(database.close());
          };
        }),
      JSON.stringify(batch),
    );
  }
}
