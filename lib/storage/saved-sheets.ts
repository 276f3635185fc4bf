import type { DBSchema } from 'idb';
import * as z from 'zod/mini';
import { t } from '@/lib/locale/translate';
import { type Result, type Results, resultSchema } from '@/lib/spreadsheet/result';
import type { Sheet } from '@/lib/spreadsheet/sheet';
import { lazyDatabase } from './database';

const savedSchema = z.object({
  id: z.string(),
  fileName: z.string(),
  sheetName: z.string(),
  createdAt: z.number(),
  /** The index of the claims in the sheet. */
  column: z.number(),
});
export type SavedSheet = z.infer<typeof savedSchema>;

interface Schema extends DBSchema {
  sheets: { key: string; value: SavedSheet };
  /** Apart from `sheets`, so that listing them reads no cells and no workbook. */
  cells: { key: string; value: Sheet };
  results: { key: [id: string, entry: number]; value: Result };
}

const database = lazyDatabase<Schema>('caveat-sheets', [
  (created) => {
    created.createObjectStore('sheets', { keyPath: 'id' });
    created.createObjectStore('cells');
    created.createObjectStore('results');
  },
]);

const resultsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);

/** Newest first. */
export async function listSheets(): Promise<SavedSheet[]> {
  const all = await (await database()).getAll('sheets');
  return all.flatMap((saved) => savedSchema.safeParse(saved).data ?? []).reverse();
}

export async function saveSheet(saved: SavedSheet, sheet: Sheet): Promise<void> {
  const change = (await database()).transaction(['sheets', 'cells'], 'readwrite');
  await Promise.all([
    change.objectStore('sheets').put(saved),
    change.objectStore('cells').put(sheet, saved.id),
    change.done,
  ]);
}

/** A damaged result is passed over, so its row is checked again. */
export async function loadSheet(id: string): Promise<{ sheet: Sheet; results: Results }> {
  const opened = await database();
  const [sheet, stored] = await Promise.all([
    opened.get('cells', id),
    opened.getAll('results', resultsOf(id)),
  ]);
  if (!sheet) throw new Error(t('This spreadsheet was deleted in another tab.'));
  const results = stored.flatMap((result) => resultSchema.safeParse(result).data ?? []);
  return { sheet, results: new Map(results.map((result) => [result.entry, result])) };
}

export async function saveResult(id: string, result: Result): Promise<void> {
  await (await database()).put('results', result, [id, result.entry]);
}

export async function deleteSheet(id: string): Promise<void> {
  const change = (await database()).transaction(['sheets', 'cells', 'results'], 'readwrite');
  await Promise.all([
    change.objectStore('sheets').delete(id),
    change.objectStore('cells').delete(id),
    change.objectStore('results').delete(resultsOf(id)),
    change.done,
  ]);
}
