import { FORMULA } from '@/lib/documents/tables/formula';
import { BYTE_ORDER_MARK, csvLine } from '@/lib/spreadsheet/csv-file';
import { headRows, resultRow } from '@/lib/spreadsheet/result-rows';
import type { Table } from '@/lib/spreadsheet/table';
import { print, write } from '../terminal';
import type { CheckOutput } from './check-output';

const SIGNED_NUMBER = /^[-+][\d .,%\p{Sc}]*$/u;

/** What was text in a workbook must not become a formula. */
const keptAsText = (cell: string): string =>
  FORMULA.test(cell) && !SIGNED_NUMBER.test(cell) ? `'${cell}` : cell;

/** Prints every row of the table, checked or not, as soon as those above it are printed. */
export function csvOutput(table: Table): CheckOutput {
  const { entries, sheet } = table;
  let [next, mark] = [0, BYTE_ORDER_MARK];
  const waiting = headRows(table);

  async function flush(): Promise<void> {
    for (const cells of waiting.splice(0)) {
      const line = sheet.delimiter ? csvLine(cells, sheet.delimiter) : csvLine(cells.map(keptAsText), ',');
      // A file gets the user's cells as they are, and a terminal no control characters.
      await (process.stdout.isTTY ? print(line) : write(`${mark}${line}\r`));
      mark = '';
    }
  }

  function passUpTo(claim?: unknown): void {
    for (let entry = entries[next]; entry && (!claim || entry.claim !== claim); entry = entries[++next])
      waiting.push(resultRow(entry));
  }

  return {
    add(claim, { assessment }) {
      passUpTo(claim);
      const entry = entries[next++];
      if (entry) waiting.push(resultRow(entry, assessment));
      return flush();
    },
    end() {
      passUpTo();
      return flush();
    },
  };
}
