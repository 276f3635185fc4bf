import Papa from 'papaparse';
import { t } from '@/lib/locale/translate';
import { InputError } from '../decode';
import type { Header } from './header';
import { columnName, type Row } from './row';

export interface Cells {
  line: number;
  cells: string[];
}

function splitQuoted(body: string, delimiter: string, firstLine: number): Cells[] {
  const records: Cells[] = [];
  let line = firstLine;
  let cursor = 0;
  // Papa Parse takes a quote after a padded delimiter for text.
  const padded = new RegExp(`("[^"]*")|(^|[${delimiter}]) +(?=")`, 'gm');
  const isPadded =
    body.includes(`${delimiter} "`) && body.slice(0, body.indexOf('\n')).includes(`${delimiter} `);
  const text = isPadded ? body.replace(padded, (_, field, start) => field ?? start) : body;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      if (errors.length > 0) {
        throw new InputError(
          t('a quotation mark is not closed. Quote the whole cell, and double the marks inside it.'),
          line,
        );
      }
      records.push({ line, cells: data });
      line += text.slice(cursor, meta.cursor).split('\n').length - 1;
      cursor = meta.cursor;
    },
  });
  return records;
}

const hasLoneQuote = (text: string): boolean => text.replaceAll('""', '').includes('"');

function unquote(cell: string): string {
  const inner = cell.slice(1, -1);
  return cell === `"${inner}"` && !hasLoneQuote(inner) ? inner.replaceAll('""', '"') : cell;
}

/** The header's record and every one below it, blank ones included. */
export function splitRecords(text: string, { delimiter, index, names }: Header): Cells[] {
  const body = text.slice(text.split('\n', index).reduce((length, line) => length + line.length + 1, 0));
  if (names.length > 1 && delimiter !== '\t') return splitQuoted(body, delimiter, index + 1);
  // Tab-separated files and single columns often hold raw text, whose stray quotes would swallow whole rows.
  const split = (line: string): string[] => (names.length === 1 ? [line] : line.split('\t'));
  const raw = body.split('\n').map((line, at) => ({ line: index + at + 1, cells: split(line).map(unquote) }));
  if (names.length > 1) {
    const regular = raw.every(({ cells }) => cells.length === names.length || !cells.join('').trim());
    return regular ? raw : splitQuoted(body, delimiter, index + 1);
  }
  const opening = raw.findIndex(
    ({ cells: [cell = ''] }) => cell.startsWith('"') && !hasLoneQuote(cell.slice(1)),
  );
  if (
    opening >= 0 &&
    raw
      .slice(opening + 1)
      .some(({ cells: [cell = ''] }) => cell.endsWith('"') && !hasLoneQuote(cell.slice(0, -1)))
  ) {
    throw new InputError(
      t(
        'a quotation runs over several lines, which could be one claim or several. Put each claim on one line, or add an id column.',
      ),
      raw[opening]?.line,
    );
  }
  return raw;
}

export const repeatedColumn = (name: string, line?: number): InputError =>
  new InputError(t('two columns are named “{name}”. Rename one.', { name }), line);

/** Files joined together keep a header at each seam. */
export const repeatsHeader = (cells: string[], names: string[]): boolean =>
  names.every((name, at) => columnName(cells[at] ?? '') === name);

/** A cell beyond the last column may be the rest of a claim that was cut at a separator. */
export function assertFitsColumns({ line, cells }: Cells, columns: number): void {
  if (cells.slice(columns).some((cell) => cell.trim()))
    throw new InputError(
      t(
        'there are {cells} cells under {columns} columns. Put quotes around a cell that holds the separator.',
        { cells: cells.length, columns },
      ),
      line,
    );
}

export function readDelimitedRows(text: string, header: Header): Row[] {
  const { names, index } = header;
  const repeated = names.find((name, at) => name && names.indexOf(name) !== at);
  if (repeated) throw repeatedColumn(repeated, index + 1);

  return splitRecords(text, header)
    .filter(({ cells }) => cells.some((cell) => cell.trim()) && !repeatsHeader(cells, names))
    .map(({ line, cells }) => {
      assertFitsColumns({ line, cells }, names.length);
      return { line, fields: Object.fromEntries(names.map((name, at) => [name, cells[at] ?? ''])) };
    });
}
