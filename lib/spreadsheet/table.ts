import { InputError } from '@/lib/documents/decode';
import { datesOf } from '@/lib/documents/tables/date-column';
import { assertFitsColumns, repeatsHeader } from '@/lib/documents/tables/delimited-rows';
import type { Row } from '@/lib/documents/tables/row';
import { t } from '@/lib/locale/translate';
import { messageOf } from '@/lib/wording/failures';
import { type ClaimRow, toClaimRow } from './claims-file';
import { namesOf, type Sheet, type SheetRow } from './sheet';

export const RESULT_COLUMNS = ['outcome', 'reason', 'explanation', 'quote', 'url', 'correction'].map(
  (name) => `caveat_${name}`,
);

/** A row below the header. With neither `claim` nor `fault`, it is empty. */
export interface Entry {
  line: number;
  /** One for each of the table's columns. */
  cells: string[];
  claim?: ClaimRow;
  /** Why the row cannot be read. */
  fault?: string;
  /** It has no claim because all of that is struck through. */
  isStruck?: boolean;
}

/** A sheet as it is checked and given back. */
export interface Table {
  sheet: Sheet;
  /** The rows above the header. */
  titles: string[][];
  /** The user's own columns, each with its index in the sheet. */
  columns: { at: number; title: string }[];
  entries: Entry[];
  /** The sheet had Caveat's columns already. They are not among `columns`. */
  hadResults: boolean;
}

/** Of two columns with one name, the first counts. */
function fieldsOf({ line, cells, values = cells }: SheetRow, names: string[]): Row {
  return { line, fields: Object.fromEntries(names.map((name, at) => [name, values[at]]).reverse()) };
}

/** The rows below the header. There, a merged cell's value stands in each of its rows, and what it covers is not read. */
function bodyOf({ rows, headerAt, merges = [] }: Sheet): SheetRow[] {
  const merged = new Map<number, unknown[]>();
  const valuesAt = (at: number): unknown[] => rows[at]?.values ?? rows[at]?.cells ?? [];
  for (const { top, left, bottom, right } of merges) {
    for (let at = top; at <= bottom; at++) {
      const values = merged.get(at) ?? [...valuesAt(at)];
      values.fill(undefined, left, right + 1);
      if (top > headerAt) values[left] = valuesAt(top)[left];
      merged.set(at, values);
    }
  }
  return rows
    .map((row, at) => (merged.has(at) ? { ...row, values: merged.get(at) } : row))
    .slice(headerAt + 1);
}

/** `column` is the index of the claims in the sheet. Null chooses none. */
export function tableOf(sheet: Sheet, column: number | null): Table {
  const { rows, headerAt, delimiter } = sheet;
  const [names, body] = [namesOf(sheet), bodyOf(sheet)];
  const width = body.reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1),
    names.length,
  );
  const columns = Array.from({ length: width }, (_, at) => ({
    at,
    title: rows[headerAt]?.cells[at] ?? '',
  })).filter(({ at }) => !RESULT_COLUMNS.includes(names[at] ?? ''));
  const records = body.map((row) => fieldsOf(row, names));
  const dates = datesOf(records);

  function read(row: SheetRow, index: number): Pick<Entry, 'claim' | 'fault' | 'isStruck'> {
    if (column === null || (headerAt >= 0 && repeatsHeader(row.cells, names))) return {};
    const value = (row.values ?? row.cells)[column];
    const claim = typeof value === 'object' ? '' : String(value ?? '').trim();
    try {
      if (delimiter && headerAt >= 0) assertFitsColumns(row, names.length);
      if (!delimiter && value === null)
        throw new InputError(
          t('the claim’s formula has no result. Calculate the workbook, and save it again.'),
          row.line,
        );
      if (claim) return { claim: toClaimRow(records[index] as Row, dates[index], claim) };
      return typeof value === 'string' && row.cells[column]?.trim() ? { isStruck: true } : {};
    } catch (error) {
      return { fault: messageOf(error) };
    }
  }

  return {
    sheet,
    titles: rows.slice(0, Math.max(0, headerAt)).map(({ cells }) => cells),
    columns,
    entries: body.map((row, index) => ({
      line: row.line,
      cells: columns.map(({ at }) => row.cells[at] ?? ''),
      ...read(row, index),
    })),
    hadResults: columns.length < width,
  };
}
