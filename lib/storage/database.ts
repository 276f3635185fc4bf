import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';

/** It may await the transaction's own requests, and nothing else. */
export type Migration<Schema> = (
  database: IDBPDatabase<Schema>,
  transaction: IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>,
) => unknown;

/**
 * Opens a database on first use, and again after the browser or an upgrade closes it.
 * Its version is the number of migrations. Add new ones at the end, and never change a released one.
 */
export function lazyDatabase<Schema extends DBSchema | unknown = unknown>(
  name: string,
  migrations: Migration<Schema>[],
): () => Promise<IDBPDatabase<Schema>> {
  let opening: Promise<IDBPDatabase<Schema>> | undefined;
  const forget = (): void => {
    opening = undefined;
  };
  return () => {
    if (!opening) {
      opening = openDB<Schema>(name, migrations.length, {
        async upgrade(database, from, _to, transaction) {
          // A failed migration undoes them all, and is reported by the opening.
          transaction.done.catch(() => undefined);
          try {
            for (const migrate of migrations.slice(from)) await migrate(database, transaction);
          } catch {
            if (!transaction.error) transaction.abort();
          }
        },
        blocking(_current, _wanted, event) {
          (event.target as IDBDatabase).close();
          forget();
        },
        terminated: forget,
      });
      opening.catch(forget);
    }
    return opening;
  };
}
