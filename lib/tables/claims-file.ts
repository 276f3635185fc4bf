import type { CheckInput } from '@/lib/check/result';
import { t } from '@/lib/check/translate';
import { decodeText, InputError } from './decode';
import { findHeader, type Header, KNOWN_COLUMNS, readDelimitedRows } from './delimited-rows';
import { evidenceField } from './evidence-field';
import { readJsonRows } from './json-rows';
import { type Row, textField } from './row';

export const CLAIM_COLUMNS = ['claim', 'statement', 'claims', 'statements'];

export interface ClaimRow extends CheckInput {
  line: number;
}

/** In plain text, a line such as "Claims, counterclaims and lies" is a claim and not a header. */
function isSurelyTable(text: string, { index, names, delimiter }: Header): boolean {
  if (names.every((name) => !name || KNOWN_COLUMNS.includes(name))) return index === 0 || names.length > 1;
  const below = text
    .split('\n', index + 20)
    .slice(index + 1)
    .filter((line) => line.trim());
  const isFull = (line: string): boolean => line.split(delimiter).length >= names.length;
  return below.length > 0 && below.filter(isFull).length > below.length * 0.75;
}

/** The rows of a JSON or delimited file, or null if the text is neither. */
export function readRows(text: string, fileName: string, columns: string[]): Row[] | null {
  if (/\.(?:jsonl?|ndjson)$/i.test(fileName) || /^\s*(?:\[\s*)?\{\s*"/.test(text)) return readJsonRows(text);
  const header = findHeader(text, columns);
  if (!header) return null;
  if (!/\.[ct]sv$/i.test(fileName) && !isSurelyTable(text, header)) return null;
  return readDelimitedRows(text, header);
}

function toClaimRow(row: Row): ClaimRow {
  const claim = textField(row, ...CLAIM_COLUMNS);
  if (!claim) throw new InputError(t('there is no text under “claim” or “statement”.'), row.line);
  if (row.fields.context && typeof row.fields.context === 'object') {
    throw new InputError(t('“context” must be text.'), row.line);
  }
  return { line: row.line, claim, context: textField(row, 'context'), given: evidenceField(row) };
}

/** Reads plain text (a claim a line), CSV, TSV or JSON Lines. */
export function readClaimsFile(bytes: Uint8Array, fileName: string): ClaimRow[] {
  const text = decodeText(bytes);
  const rows = readRows(text, fileName, CLAIM_COLUMNS);
  if (!rows && /\.[ct]sv$/i.test(fileName) && text.trim()) {
    throw new InputError(t('no column is named “claim” or “statement”. Add a header row.'), 1);
  }
  const claims = rows
    ? rows.map(toClaimRow)
    : text
        .split('\n')
        .flatMap((claim, index) => (claim.trim() ? [{ line: index + 1, claim: claim.trim() }] : []));
  if (claims.length === 0) throw new InputError(t('The file holds no claims.'));
  return claims;
}
