import { InputError } from '../decode';

/** One record of a file, its fields named by `columnName`. */
export interface Row {
  line: number;
  fields: Record<string, unknown>;
}

/** " Our Rating " and "our_rating" are one column. */
export function columnName(header: string): string {
  return header
    .trim()
    .replace(/^["']|["':]$/g, '')
    .toLowerCase()
    .replace(/[\s_-]+/g, '_');
}

/** The first of these fields that holds something, as text. */
export function textField({ fields }: Row, ...names: string[]): string | null {
  for (const name of names) {
    const value = fields[name];
    const text =
      value === undefined || value === null || typeof value === 'object' ? '' : String(value).trim();
    if (text) return text;
  }
  return null;
}

export function numberField(row: Row, name: string, most: number): number | null {
  const text = textField(row, name);
  const value = text === null ? null : Number(text.replace(',', '.'));
  if (value === null || (value >= 0 && value <= most)) return value;
  throw new InputError(`“${name}” must be a number from 0 to ${most}.`, row.line);
}
