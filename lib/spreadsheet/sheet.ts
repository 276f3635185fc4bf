import type { Cells } from '@/lib/documents/tables/delimited-rows';
import { MOST_LINES_ABOVE_HEADER, widthOf } from '@/lib/documents/tables/header';
import { CLAIM_COLUMNS } from '@/lib/documents/tables/read-rows';
import { columnName } from '@/lib/documents/tables/row';
import type { Area } from './xlsx/grid';

export interface SheetRow extends Cells {
  /**
   * What is read in place of `cells`. From JSON, the values before they became text. From a workbook, text
   * with nothing struck and with dates year first, or null for a cell that has no value.
   */
  values?: unknown[];
}

/** All the cells of a user's file as text, with its titles and blank rows. */
export interface Sheet {
  /** Its name in a workbook, or else empty. */
  name: string;
  /** Null for a sheet of a workbook. */
  delimiter: string | null;
  rows: SheetRow[];
  /** The index of the row that names the columns, or -1 if none does. */
  headerAt: number;
  /** Merged cells, by index in `rows` and `cells`. */
  merges?: Area[];
  /** The whole file that holds the sheet. A text file has none, nor has a sheet that 0.2.0 stored. */
  workbook?: Uint8Array;
}

export const namesOf = ({ rows, headerAt }: Sheet): string[] => rows[headerAt]?.cells.map(columnName) ?? [];

/** The column that is named for the claims. */
export function claimColumnOf(sheet: Sheet): number | null {
  const names = namesOf(sheet);
  const name = CLAIM_COLUMNS.find((one) => names.includes(one));
  return name ? names.indexOf(name) : null;
}

/** The row to offer as the header: the widest that names the claims, or else the first that is wider than a title. */
export function likelyHeader(rows: string[][]): number {
  const top = rows.slice(0, MOST_LINES_ABOVE_HEADER + 1);
  const widest = Math.max(...top.map(widthOf));
  const [named] = top
    .filter((cells) => cells.some((cell) => CLAIM_COLUMNS.includes(columnName(cell))))
    .sort((a, b) => widthOf(b) - widthOf(a));
  return named ? top.indexOf(named) : top.findIndex((cells) => widthOf(cells) > widest / 2);
}
