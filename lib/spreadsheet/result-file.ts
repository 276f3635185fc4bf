import { csvFile } from './csv-file';
import type { Results } from './result';
import { headRows, resultCells, resultRow } from './result-rows';
import type { Table } from './table';

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const XLSM = 'application/vnd.ms-excel.sheet.macroEnabled.12';

interface ResultFile {
  file: Blob;
  extension: string;
}

const allRows = (table: Table, results: Results, inWorkbook: boolean): string[][] => [
  ...headRows(table),
  ...table.entries.map((entry, at) => resultRow(entry, results.get(at)?.assessment, inWorkbook)),
];

/** The user's own workbook with the results added, or a new one for a sheet that has none. */
export async function resultWorkbook(table: Table, results: Results): Promise<ResultFile> {
  const { sheet, entries } = table;
  if (!sheet.workbook) {
    const { assertFitsExcel, newWorkbook } = await import('./xlsx/new-workbook');
    const rows = allRows(table, results, true);
    if (sheet.delimiter) assertFitsExcel(rows);
    const bytes = newWorkbook(rows, sheet.name || 'Sheet1');
    return { file: new Blob([bytes], { type: XLSX }), extension: 'xlsx' };
  }
  const { addColumns } = await import('./xlsx/add-columns');
  const added = entries.map((entry, at) => resultCells(entry, results.get(at)?.assessment, true));
  const { bytes, hasMacros } = addColumns(sheet.workbook, sheet, added);
  return {
    file: new Blob([bytes], { type: hasMacros ? XLSM : XLSX }),
    extension: hasMacros ? 'xlsm' : 'xlsx',
  };
}

/** The table with its results, in the kind of file that it came in. */
export async function resultFile(table: Table, results: Results): Promise<ResultFile> {
  const { delimiter } = table.sheet;
  if (!delimiter) return resultWorkbook(table, results);
  return {
    file: csvFile(allRows(table, results, false), delimiter),
    extension: delimiter === '\t' ? 'tsv' : 'csv',
  };
}
