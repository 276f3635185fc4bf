import { lazyDatabase } from './database';

/** Settings live in IndexedDB, which content scripts cannot open in any browser. */
export const settingsDatabase = lazyDatabase('caveat-settings', [
  (database) => {
    for (const store of ['settings', 'keys', 'models']) database.createObjectStore(store);
  },
]);
