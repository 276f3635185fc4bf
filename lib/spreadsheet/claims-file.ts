import type { Claim } from '@/lib/check/state';
import { decodeText, InputError } from '@/lib/documents/decode';
import { datesOf } from '@/lib/documents/tables/date-column';
import { CLAIM_COLUMNS, isNamedAsTable, readRows } from '@/lib/documents/tables/read-rows';
import { type Row, textField } from '@/lib/documents/tables/row';
import { evidenceField } from '@/lib/evidence/evidence-field';
import { t } from '@/lib/locale/translate';

export interface ClaimRow extends Claim {
  line: number;
}

export const noClaimColumn = (): InputError =>
  new InputError('no column is named “claim” or “statement”. Add a header row.', 1);

export const noClaims = (): InputError => new InputError(t('The file holds no claims.'));

export function toClaimRow(
  row: Row,
  published: string | null | undefined,
  claim = textField(row, ...CLAIM_COLUMNS),
): ClaimRow {
  if (!claim) throw new InputError('there is no text under “claim” or “statement”.', row.line);
  if (row.fields.context && typeof row.fields.context === 'object') {
    throw new InputError('“context” must be text.', row.line);
  }
  const speaker = textField(row, 'speaker');
  const page =
    speaker || published ? { ...(speaker && { speaker }), ...(published && { published }) } : undefined;
  return { line: row.line, claim, page, context: textField(row, 'context'), given: evidenceField(row) };
}

/** Reads plain text (a claim a line), CSV, TSV or JSON Lines. */
export function readClaimsFile(bytes: Uint8Array, fileName: string, encoding?: string): ClaimRow[] {
  const text = decodeText(bytes, encoding);
  const rows = readRows(text, fileName, CLAIM_COLUMNS);
  if (!rows && isNamedAsTable(fileName) && text.trim()) throw noClaimColumn();
  const dates = datesOf(rows ?? []);
  const claims = rows
    ? rows.map((row, at) => toClaimRow(row, dates[at]))
    : text
        .split('\n')
        .flatMap((claim, index) => (claim.trim() ? [{ line: index + 1, claim: claim.trim() }] : []));
  if (claims.length === 0) throw noClaims();
  return claims;
}
