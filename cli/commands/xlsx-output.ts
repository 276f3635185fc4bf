import { InputError } from '@/lib/documents/decode';
import type { Results } from '@/lib/spreadsheet/result';
import { resultWorkbook } from '@/lib/spreadsheet/result-file';
import type { Table } from '@/lib/spreadsheet/table';
import { aboutFile } from '../input';
import { assertWritable, writeOutput } from '../output-file';
import type { CheckOutput } from './check-output';

/** Makes the workbook with no results, and writes nothing. */
export async function tryWorkbook(path: string, table: Table): Promise<void> {
  await assertWritable(path);
  const { extension } = await aboutFile(path, () => resultWorkbook(table, new Map()));
  if (extension === 'xlsm' && /\.xlsx$/i.test(path))
    throw new InputError(`${path}: Excel opens a workbook with macros only if its name ends in .xlsm.`);
}

/** Prints as `lines` does, and at the end writes every row, checked or not. */
export function xlsxOutput(path: string, table: Table, model: string, lines: CheckOutput): CheckOutput {
  const entries = new Map(table.entries.map(({ claim }, entry) => [claim, entry]));
  const results: Results = new Map();
  return {
    add(row, check, isCopy) {
      const entry = entries.get(row) as number;
      results.set(entry, { entry, model, assessment: check.assessment });
      return lines.add(row, check, isCopy);
    },
    async end() {
      const { file } = await resultWorkbook(table, results);
      await writeOutput(path, new Uint8Array(await file.arrayBuffer()));
    },
  };
}
