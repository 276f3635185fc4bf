import { InputError } from '@/lib/documents/decode';
import { type Row, textField } from '@/lib/documents/tables/row';
import { t } from '@/lib/locale/translate';
import { oneLine } from '@/lib/text/one-line';
import { type Label, readLabel } from './labels';

export const LABEL_COLUMNS = ['label', 'our_rating', 'rating', 'verdict'];
const MOST_LISTED = 12;

/** What the user says that a file's own labels mean, by their text in lower case. */
export type LabelMap = Map<string, Label | 'skip'>;

export class UnknownLabels extends InputError {
  constructor(
    /** As the file first spells each. An empty one is a row with no label. */
    readonly labels: string[],
    line: number,
  ) {
    const listed = labels.slice(0, MOST_LISTED).map((label) => `“${oneLine(label).slice(0, 40)}”`);
    super(
      t('these labels are unknown: {labels}.', {
        labels: [...listed, ...(labels.length > MOST_LISTED ? ['…'] : [])].join(', '),
      }),
      line,
    );
  }
}

/** The row with its label mapped, or nothing if it is to be skipped. */
export function mapLabel(row: Row, map: LabelMap | undefined): Row[] {
  const label = map?.get(textField(row, ...LABEL_COLUMNS)?.toLowerCase() ?? '');
  if (label === 'skip') return [];
  return [label ? { ...row, fields: { ...row.fields, label } } : row];
}

/** Names all of the unknown labels at once. */
export function assertKnownLabels(rows: Row[]): void {
  const labelIn = (row: Row): string => textField(row, ...LABEL_COLUMNS) ?? '';
  const unknown = rows.filter((row) => !readLabel(labelIn(row)));
  const spellings = new Map(unknown.map((row) => [labelIn(row).toLowerCase(), labelIn(row)]));
  // A file with no labels at all has another fault.
  if (unknown[0] && rows.some(labelIn)) throw new UnknownLabels([...spellings.values()], unknown[0].line);
}
