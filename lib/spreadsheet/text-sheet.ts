import { decodeText } from '@/lib/documents/decode';
import { splitRecords } from '@/lib/documents/tables/delimited-rows';
import {
  cellsOf,
  DELIMITERS,
  declaredDelimiter,
  firstLines,
  type Header,
} from '@/lib/documents/tables/header';
import { readJsonRows } from '@/lib/documents/tables/json-rows';
import { CLAIM_COLUMNS, isJson, isNamedAsTable, tableHeader } from '@/lib/documents/tables/read-rows';
import { columnName } from '@/lib/documents/tables/row';
import { noClaims } from './claims-file';
import { likelyHeader, type Sheet, type SheetRow } from './sheet';

const withHeader = (names: string[], rows: SheetRow[]): Sheet => ({
  name: '',
  delimiter: ',',
  rows: [{ line: 1, cells: names }, ...rows],
  headerAt: 0,
});

function jsonSheet(text: string): Sheet {
  const rows = readJsonRows(text, (key) => key);
  const names = [...new Set(rows.flatMap(({ fields }) => Object.keys(fields)))];
  return withHeader(
    names,
    rows.map(({ line, fields }) => {
      const values = names.map((name) => (Object.hasOwn(fields, name) ? fields[name] : null));
      const cells = values.map((value) =>
        value === null ? '' : typeof value === 'string' ? value : JSON.stringify(value),
      );
      return { line, cells, values };
    }),
  );
}

/** For a table whose columns have other names, from which the user will choose. */
function likelyLayout(text: string): Header {
  const lines = firstLines(text);
  const declared = declaredDelimiter(lines[0]);
  const filled = lines.filter((line) => line.trim());
  const usualWidth = (delimiter: string): number =>
    filled.map((line) => cellsOf(line, delimiter).length).sort((a, b) => a - b)[
      Math.floor(filled.length / 2)
    ] ?? 0;
  // Sentences hold commas, but seldom the same number in each line.
  const fit = (delimiter: string): number =>
    usualWidth(delimiter) > 1
      ? filled.filter((line) => cellsOf(line, delimiter).length === usualWidth(delimiter)).length
      : 0;
  const delimiter =
    declared ?? DELIMITERS.toReversed().reduce((best, one) => (fit(one) > fit(best) ? one : best));
  const isSplit = declared || fit(delimiter) > 0;
  const rows = lines.map((line, at) =>
    declared && at === 0 ? [] : isSplit ? cellsOf(line, delimiter) : [line],
  );
  const index = Math.max(0, likelyHeader(rows));
  return { index, delimiter: isSplit ? delimiter : ',', names: rows[index]?.map(columnName) ?? [] };
}

function delimitedSheet(text: string, header: Header, fileName: string): Sheet {
  const delimiter = header.names.length === 1 && /\.tsv$/i.test(fileName) ? '\t' : header.delimiter;
  const above = text
    .split('\n', header.index)
    // Below a `sep=` line, Excel ignores the byte order mark and garbles accents.
    .flatMap((line, at) =>
      at === 0 && declaredDelimiter(line) ? [] : { line: at + 1, cells: cellsOf(line, delimiter) },
    );
  return { name: '', delimiter, rows: [...above, ...splitRecords(text, header)], headerAt: above.length };
}

/** Reads CSV, TSV, JSON Lines or plain text. Plain text gets the one column `claim`. */
export function readTextSheet(bytes: Uint8Array, fileName: string, encoding?: string): Sheet {
  const whole = decodeText(bytes, encoding);
  if (!whole.trim()) throw noClaims();
  if (isJson(whole, fileName)) return jsonSheet(whole);
  const text = whole.endsWith('\n') ? whole.slice(0, -1) : whole;
  const header =
    tableHeader(text, fileName, CLAIM_COLUMNS) ?? (isNamedAsTable(fileName) && likelyLayout(text));
  if (header) return delimitedSheet(text, header, fileName);
  return withHeader(
    ['claim'],
    text.split('\n').map((claim, at) => ({ line: at + 1, cells: [claim] })),
  );
}
