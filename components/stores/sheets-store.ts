import { create } from 'zustand';
import { cleanClaim } from '@/lib/check/claim';
import { toError } from '@/lib/check/errors';
import { type BatchControl, runBatch } from '@/lib/connect/batch';
import { newId } from '@/lib/locale/id';
import { t } from '@/lib/locale/translate';
import { remainingClaims, rowsJob, type Task } from '@/lib/spreadsheet/check-table';
import type { Results } from '@/lib/spreadsheet/result';
import { resultFile } from '@/lib/spreadsheet/result-file';
import type { Sheet } from '@/lib/spreadsheet/sheet';
import { type Table, tableOf } from '@/lib/spreadsheet/table';
import type { Setup } from '@/lib/storage/from-settings';
import {
  deleteSheet,
  listSheets,
  loadSheet,
  type SavedSheet,
  saveResult,
  saveSheet,
} from '@/lib/storage/saved-sheets';
import { messageOf } from '@/lib/wording/failures';
import { type Lock, startBatch, useBatch, withLock } from './batch-store';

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
  problem: string | null;
}

// Each showing counts and filters every row, so results that come quickly are shown together.
const SHOW_EVERY_MS = 200;

const CLOSED = { draft: null, open: null, problem: null };

export const useSheets = create<SheetsState>(() => ({ saved: [], ...CLOSED }));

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

const lockOf = ({ id }: SavedSheet): Lock => ({
  name: `spreadsheet ${id}`,
  busy: t('This spreadsheet is being checked in another tab.'),
});

/** Checks what is left of a spreadsheet. A new one is given with its `sheet`. */
export async function checkSheet(saved: SavedSheet, { checker }: Setup, sheet?: Sheet): Promise<void> {
  async function run(control: BatchControl): Promise<void> {
    // A workbook that cannot take the results is refused before anything is paid for.
    if (sheet?.workbook) await resultFile(tableOf(sheet, saved.column), new Map());
    if (sheet) await saveSheet(saved, sheet);
    // Another tab may have checked more rows since this one looked.
    const { table, results } = await load(saved);
    await refreshSheets();
    let waiting: ReturnType<typeof setTimeout> | undefined;
    function show(): void {
      clearTimeout(waiting);
      waiting = undefined;
      useSheets.setState({ open: { saved, table, results } });
    }
    const gaveUp = await runBatch(
      remainingClaims(table, results),
      {
        ...rowsJob<Task>(
          ({ claim }) => ({ ...claim, claim: cleanClaim(claim.claim) }),
          checker,
          control.abort,
        ),
        onResult({ entry }, { assessment }) {
          const result = { entry, model: checker.model, assessment };
          // A result that cannot be stored can still be downloaded.
          results.set(entry, result);
          return saveResult(saved.id, result).finally(() => {
            waiting ??= setTimeout(show, SHOW_EVERY_MS);
          });
        },
      },
      control,
    ).finally(show);
    if (gaveUp) throw toError(gaveUp);
  }
  if (!useBatch.getState().running) await reporting(() => startBatch(lockOf(saved), checker, run));
}

export async function removeSheet(saved: SavedSheet): Promise<void> {
  await withLock(lockOf(saved), () => deleteSheet(saved.id));
  if (useSheets.getState().open?.saved.id === saved.id) useSheets.setState(CLOSED);
  await refreshSheets();
}
