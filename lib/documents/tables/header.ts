import Papa from 'papaparse';
import { t } from '@/lib/locale/translate';
import { InputError } from '../decode';
import { columnName } from './row';

export const DELIMITERS = [',', '\t', ';', '|'];
export const MOST_LINES_ABOVE_HEADER = 20;
const LINES_LOOKED_AT = 40;
const LONGEST_LINE_READ = 10_000;

export const KNOWN_COLUMNS =
  'id claim claims statement statements text context evidence label reply speaker date'.split(' ');

export interface Header {
  /** Counted from 0. */
  index: number;
  delimiter: string;
  names: string[];
}

export const cellsOf = (line: string, delimiter: string): string[] =>
  Papa.parse<string[]>(line, { delimiter }).data[0] ?? [];
export const widthOf = (cells: string[]): number => cells.filter((cell) => cell.trim()).length;
/** More than a label or an id could be. */
const isWording = (cell = ''): boolean => /\S\s\S|\P{ASCII}{4}/u.test(cell.trim());
const isName = (cell: string): boolean => !/[.!。]["”]?$/.test(cell.trim()) || !isWording(cell);

function unclear(index: number): InputError {
  return new InputError(t('this could be the header or a row. Make the header the first line.'), index + 1);
}

/** The lines in which a header is looked for. */
export const firstLines = (text: string): string[] =>
  text.split('\n', LINES_LOOKED_AT).map((line) => line.slice(0, LONGEST_LINE_READ));

/** The separator that a first line such as `sep=;` names for Excel. */
export const declaredDelimiter = (line = ''): string | undefined => /^"?sep=(.)/i.exec(line)?.[1];

/** Finds the line that names one of the wanted columns, below any title or `sep=` line. */
export function findHeader(text: string, wanted: string[]): Header | null {
  const lines = firstLines(text);
  const declared = declaredDelimiter(lines[0]);
  const candidates = lines.slice(0, MOST_LINES_ABOVE_HEADER + 1).flatMap((line, index) =>
    (declared ? [declared] : DELIMITERS)
      .map((delimiter) => ({ index, delimiter, cells: cellsOf(line, delimiter) }))
      .filter(({ cells }) => cells.some((cell) => wanted.includes(columnName(cell))))
      .sort((a, b) => widthOf(b.cells) - widthOf(a.cells))
      .slice(0, 1)
      .map(({ cells, delimiter }) => ({ index, delimiter, cells, names: cells.map(columnName) })),
  );
  type Candidate = (typeof candidates)[number];
  const columnOf = ({ names }: Header): number =>
    names.indexOf(wanted.find((name) => names.includes(name)) ?? '');
  const below = ({ index, delimiter }: Header): string[][] =>
    lines
      .slice(index + 1)
      .map((line) => cellsOf(line, delimiter))
      .filter(widthOf);

  /** Whether `upper` is a title such as "Claims, October", and `lower` the header. Otherwise `lower` is a row. */
  function isTitleOver(upper: Candidate, lower: Candidate): boolean {
    if (!lower.cells.every(isName) || `${lower.names}` === `${upper.names}`) return false;
    const filled = below(lower).filter((cells) => cells.length >= lower.cells.length);
    if (widthOf(lower.cells) < widthOf(upper.cells) || filled.length <= below(lower).length / 2) return false;
    if (widthOf(lower.cells) > widthOf(upper.cells)) return true;
    // As a row, it would have this for its claim.
    const own = cellsOf(lines[lower.index] ?? '', upper.delimiter)[columnOf(upper)] ?? '';
    if (!own.trim() || isWording(own) || wanted.includes('label')) return false;
    if (KNOWN_COLUMNS.includes(columnName(own))) return true;
    throw unclear(lower.index);
  }

  let [header] = candidates;
  if (!header) return null;
  // Only blank lines and titles stand between a title and its header.
  const isRow = (line: string, { delimiter, cells }: Candidate): boolean =>
    widthOf(cellsOf(line, delimiter)) >= widthOf(cells) &&
    cellsOf(line, delimiter).some((cell) => !isName(cell));
  for (const lower of candidates.slice(1)) {
    if (lines.slice(header.index + 1, lower.index).some((line) => isRow(line, lower))) break;
    if (isTitleOver(header, lower)) header = lower;
  }
  const { index, delimiter, names, cells } = header;
  // Under a header that names no wanted column, a row may hold the word "statement".
  const hasPeer = lines
    .slice(0, index)
    .some((line) => cells.length > 1 && widthOf(cellsOf(line, delimiter)) >= widthOf(cells));
  const column = columnOf(header);
  const holdsClaims = wanted.includes('label') || below(header).some((row) => isWording(row[column]));
  return hasPeer && !(holdsClaims && cells.every(isName)) ? null : { index, delimiter, names };
}
