import { t } from '@/lib/locale/translate';
import { InputError } from '../decode';
import { readDelimitedRows } from './delimited-rows';
import { findHeader, type Header, KNOWN_COLUMNS } from './header';
import { readJsonRows } from './json-rows';
import type { Row } from './row';

export const CLAIM_COLUMNS = ['claim', 'statement', 'claims', 'statements'];

/** In plain text, a line such as "Claims, counterclaims and lies" is a claim and not a header. */
function isSurelyTable(text: string, { index, names, delimiter }: Header): boolean {
  const isKnown = names.every((name) => !name || KNOWN_COLUMNS.includes(name));
  if (isKnown && index === 0) return true;
  if (names.length === 1) return false;
  const below = text
    .split('\n', index + 20)
    .slice(index + 1)
    .filter((line) => line.trim());
  const isFull = (line: string): boolean => line.split(delimiter).length >= names.length;
  if (below.length === 0 || below.filter(isFull).length <= below.length * 0.75) return false;
  const sentence = text.split('\n', index).findIndex((line) => /\s.*[.!?。]["”]?\s*$/.test(line.slice(-200)));
  if (sentence >= 0)
    throw new InputError(
      t('this could be a claim, or a title above a table. Remove the title, or name the file .csv.'),
      sentence + 1,
    );
  return true;
}

export const isJson = (text: string, fileName: string): boolean =>
  /\.(?:jsonl?|ndjson)$/i.test(fileName) || /^\s*(?:\[\s*)?\{\s*"/.test(text);

export const isNamedAsTable = (fileName: string): boolean => /\.[ct]sv$/i.test(fileName);

/** Null for plain text, and for a table with none of these columns. */
export function tableHeader(text: string, fileName: string, columns: string[]): Header | null {
  const header = findHeader(text, columns);
  return header && (isNamedAsTable(fileName) || isSurelyTable(text, header)) ? header : null;
}

/** The rows of a JSON or delimited file, or null if the text is neither. */
export function readRows(text: string, fileName: string, columns: string[]): Row[] | null {
  if (isJson(text, fileName)) return readJsonRows(text);
  const header = tableHeader(text, fileName, columns);
  return header && readDelimitedRows(text, header);
}
