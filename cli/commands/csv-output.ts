import { repeatedColumn } from '@/lib/documents/tables/delimited-rows';
import { noClaimColumn, noClaims } from '@/lib/spreadsheet/claims-file';
import { BYTE_ORDER_MARK, csvLine } from '@/lib/spreadsheet/csv-file';
import { headRows, resultRow } from '@/lib/spreadsheet/result-rows';
import { claimColumnOf, namesOf } from '@/lib/spreadsheet/sheet';
import { type Table, tableOf } from '@/lib/spreadsheet/table';
import { readTextSheet } from '@/lib/spreadsheet/text-sheet';
import { readData } from '../input';
import { notify, print, write } from '../terminal';
import type { CheckOutput } from './check-output';

export function readSheetInput(path: string, encoding: string | undefined): Promise<Table> {
  return readData(path, encoding, (bytes, name) => {
    const sheet = readTextSheet(bytes, name, encoding);
    const [names, column] = [namesOf(sheet), claimColumnOf(sheet)];
    if (column === null) throw noClaimColumn();
    const title = names[column] as string;
    if (names.lastIndexOf(title) !== column) throw repeatedColumn(title, sheet.rows[sheet.headerAt]?.line);
    const table = tableOf(sheet, column);
    if (!table.entries.some(({ claim, fault }) => claim || fault)) throw noClaims();
    return table;
  });
}

/** Prints every row of the table, checked or not, as soon as those above it are printed. */
export function csvOutput(table: Table): CheckOutput {
  const { entries, delimiter, hadResults } = table;
  if (hadResults) notify('The file’s earlier caveat_ columns are replaced by new ones.');
  let [next, mark] = [0, BYTE_ORDER_MARK];
  const waiting = headRows(table);

  async function flush(): Promise<void> {
    for (const cells of waiting.splice(0)) {
      const line = csvLine(cells, delimiter ?? ',');
      // A file gets the user's cells as they are, and a terminal no control characters.
      await (process.stdout.isTTY ? print(line) : write(`${mark}${line}\r`));
      mark = '';
    }
  }

  function passUpTo(claim?: unknown): void {
    for (let entry = entries[next]; entry && (!claim || entry.claim !== claim); entry = entries[++next]) {
      waiting.push(resultRow(entry));
      if (!entry.fault) continue;
      notify(entry.fault);
      process.exitCode = 1;
    }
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
