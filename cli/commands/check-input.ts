import { InputError } from '@/lib/documents/decode';
import { repeatedColumn } from '@/lib/documents/tables/delimited-rows';
import { type ClaimRow, noClaimColumn, noClaims, readClaimsFile } from '@/lib/spreadsheet/claims-file';
import { isWorkbook, readSheets } from '@/lib/spreadsheet/read-sheets';
import { claimColumnOf, namesOf, type Sheet } from '@/lib/spreadsheet/sheet';
import { type Table, tableOf } from '@/lib/spreadsheet/table';
import { readClaims, readData } from '../input';

export interface InputFlags {
  file?: string;
  encoding?: string;
  sheet?: string;
  csv?: boolean;
  xlsx?: string;
}

const listOf = (sheets: Sheet[]): string => sheets.map(({ name }) => `“${name}”`).join(', ');

function chooseSheet(sheets: Sheet[], wanted: string | undefined): Sheet {
  if (wanted !== undefined) {
    // Excel tells no two names apart by their capitals.
    const named = sheets.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
    if (named) return named;
    throw new InputError(`No sheet named “${wanted}” holds anything. These do: ${listOf(sheets)}.`);
  }
  const fitting = sheets.filter((sheet) => claimColumnOf(sheet) !== null);
  if (fitting.length > 1)
    throw new InputError(
      `Several sheets have a column of claims: ${listOf(fitting)}. Name one with --sheet.`,
    );
  if (!fitting[0]) throw noClaimColumn();
  return fitting[0];
}

function claimsTable(sheet: Sheet): Table {
  const [names, column] = [namesOf(sheet), claimColumnOf(sheet)];
  if (column === null) throw noClaimColumn();
  const title = names[column] as string;
  if (names.lastIndexOf(title) !== column) throw repeatedColumn(title, sheet.rows[sheet.headerAt]?.line);
  const table = tableOf(sheet, column);
  if (!table.entries.some(({ claim, fault }) => claim || fault)) throw noClaims();
  return table;
}

/** There is a table if the file is a workbook, or if its own columns are to be given back. */
export async function readCheckInput(
  claim: string | undefined,
  flags: InputFlags,
): Promise<{ claims: ClaimRow[]; table?: Table }> {
  const { file, encoding, sheet, csv, xlsx } = flags;
  if (file === undefined || claim !== undefined) return { claims: await readClaims(claim, flags) };
  return readData(file, encoding, async (bytes, name) => {
    if (!isWorkbook(bytes, name)) {
      if (sheet !== undefined) throw new InputError('--sheet goes with an XLSX workbook.');
      if (!csv && !xlsx) return { claims: readClaimsFile(bytes, name, encoding) };
    }
    const table = claimsTable(chooseSheet(await readSheets(bytes, name, encoding), sheet));
    return { claims: table.entries.flatMap((entry) => entry.claim ?? []), table };
  });
}
