import { create } from 'zustand';
import type { Failure } from '@/lib/check/schema';
import { newId } from '@/lib/locale/id';
import { t } from '@/lib/locale/translate';
import { checkTable, remainingClaims } from '@/lib/spreadsheet/check-table';
import type { Results } from '@/lib/spreadsheet/result';
import type { Sheet } from '@/lib/spreadsheet/sheet';
import { type Table, tableOf } from '@/lib/spreadsheet/table';
import { concurrencyFor, type Setup } from '@/lib/storage/from-settings';
import {
  deleteSheet,
  listSheets,
  loadSheet,
  type SavedSheet,
  saveResult,
  saveSheet,
} from '@/lib/storage/saved-sheets';
import { messageOf } from '@/lib/wording/failures';
import { withLock } from './with-lock';

export interface OpenSheet {
  saved: SavedSheet;
  table: Table;
  results: Results;
}

interface SheetsState {
  saved: SavedSheet[];
  /** A file that was read, and is stored only when its check starts. */
  draft: { id: string; fileName: string; sheets: Sheet[] } | null;
  open: OpenSheet | null;
  running: { stop: AbortController; abort: AbortController } | null;
  /** Why the last run gave up. */
  refusal: Failure | null;
  problem: string | null;
}

const CLOSED = { draft: null, open: null, refusal: null, problem: null };

export const useSheets = create<SheetsState>(() => ({ saved: [], running: null, ...CLOSED }));

async function reporting(work: () => Promise<void>): Promise<void> {
  await work().catch((error: unknown) => useSheets.setState({ problem: messageOf(error) }));
}

export const refreshSheets = (): Promise<void> =>
  reporting(async () => useSheets.setState({ saved: await listSheets() }));

export function showDraft(fileName: string, sheets: Sheet[]): void {
  useSheets.setState({ ...CLOSED, draft: { id: newId(), fileName, sheets } });
}

async function load(saved: SavedSheet): Promise<OpenSheet> {
  const { sheet, results } = await loadSheet(saved.id);
  const open = { saved, table: tableOf(sheet, saved.column), results };
  useSheets.setState({ ...CLOSED, open });
  return open;
}

export const openSheet = (saved: SavedSheet): Promise<void> =>
  reporting(async () => void (await load(saved)));

const alone = ({ id }: SavedSheet, work: () => Promise<void>): Promise<void> =>
  withLock(`spreadsheet ${id}`, t('This spreadsheet is being checked in another tab.'), work);

async function run(
  saved: SavedSheet,
  { checker }: Setup,
  { stop, abort }: NonNullable<SheetsState['running']>,
): Promise<void> {
  // Another tab may have checked more rows since this one looked.
  const { table, results } = await load(saved);
  await refreshSheets();
  const refusal = await checkTable(remainingClaims(table, results), checker, {
    concurrency: concurrencyFor(checker),
    stop: stop.signal,
    abort: abort.signal,
    async onResult(result) {
      // A result that cannot be stored can still be downloaded.
      results.set(result.entry, result);
      await saveResult(saved.id, result).finally(() =>
        useSheets.setState({ open: { saved, table, results } }),
      );
    },
  });
  useSheets.setState({ refusal });
}

/** Checks what is left of a spreadsheet. A new one is given with its `sheet`. */
export async function checkSheet(saved: SavedSheet, setup: Setup, sheet?: Sheet): Promise<void> {
  if (useSheets.getState().running) return;
  const running = { stop: new AbortController(), abort: new AbortController() };
  useSheets.setState({ running });
  await reporting(() =>
    alone(saved, async () => {
      if (sheet) await saveSheet(saved, sheet);
      await run(saved, setup, running);
    }),
  );
  useSheets.setState({ running: null });
}

/** The first call lets the checks under way end, since they are paid for. The second drops them. */
export function stopSheet(): void {
  const { running } = useSheets.getState();
  if (!running) return;
  (running.stop.signal.aborted ? running.abort : running.stop).abort();
  useSheets.setState({ running: { ...running } });
}

export async function removeSheet(saved: SavedSheet): Promise<void> {
  await alone(saved, () => deleteSheet(saved.id));
  if (useSheets.getState().open?.saved.id === saved.id) useSheets.setState(CLOSED);
  await refreshSheets();
}
