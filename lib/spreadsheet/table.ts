import { datesOf } from '@/lib/documents/tables/date-column';
import { assertFitsColumns, repeatsHeader } from '@/lib/documents/tables/delimited-rows';
import type { Row } from '@/lib/documents/tables/row';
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
}

/** A sheet as it is checked and given back. */
export interface Table {
  delimiter: Sheet['delimiter'];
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

/** `column` is the index of the claims in the sheet. Null chooses none. */
export function tableOf(sheet: Sheet, column: number | null): Table {
  const { rows, headerAt, delimiter } = sheet;
  const [names, body] = [namesOf(sheet), rows.slice(headerAt + 1)];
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

  function read(row: SheetRow, index: number): Pick<Entry, 'claim' | 'fault'> {
    if (column === null || (headerAt >= 0 && repeatsHeader(row.cells, names))) return {};
    const claim = typeof row.values?.[column] === 'object' ? '' : row.cells[column]?.trim();
    try {
      if (delimiter && headerAt >= 0) assertFitsColumns(row, names.length);
      return claim ? { claim: toClaimRow(records[index] as Row, dates[index], claim) } : {};
    } catch (error) {
      return { fault: messageOf(error) };
    }
  }

  return {
    delimiter,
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
