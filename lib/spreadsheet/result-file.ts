import { csvFile } from './csv-file';
import type { Results } from './result';
import { headRows, resultRow } from './result-rows';
import type { Table } from './table';

/** The table with its results, in the kind of file that it came in. */
export async function resultFile(
  table: Table,
  results: Results,
  sheetName: string,
): Promise<{ file: Blob; extension: string }> {
  const { entries, delimiter } = table;
  const rows = [
    ...headRows(table),
    ...entries.map((entry, at) => resultRow(entry, results.get(at)?.assessment, !delimiter)),
  ];
  if (delimiter) return { file: csvFile(rows, delimiter), extension: delimiter === '\t' ? 'tsv' : 'csv' };
  const { workbookFile } = await import('./xlsx/workbook-file');
  return { file: workbookFile(rows, sheetName), extension: 'xlsx' };
}
