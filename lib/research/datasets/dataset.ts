import { assertCheckable, assertContextFits } from '@/lib/check/claim';
import { decodeText, InputError } from '@/lib/documents/decode';
import { datesOf } from '@/lib/documents/tables/date-column';
import { CLAIM_COLUMNS, readRows } from '@/lib/documents/tables/read-rows';
import { columnName, type Row, textField } from '@/lib/documents/tables/row';
import { evidenceField } from '@/lib/evidence/evidence-field';
import { t } from '@/lib/locale/translate';
import type { Document } from '@/lib/support/schema';
import { messageOf } from '@/lib/wording/failures';
import { assertKnownLabels, LABEL_COLUMNS, type LabelMap, mapLabel } from './label-map';
import { type Label, type Possibility, readLabel, readPossibility, truthOf } from './labels';
import { readLiarRows } from './liar';

export const MAX_STATEMENT_LENGTH = 200_000;

export interface Expected {
  page: string | null;
  gold: string[];
}

export interface Statement {
  id: string;
  statement: string;
  label: Label;
  possibility: Possibility | null;
  context: string | null;
  evidence: Document[];
  /** When it was said. */
  date?: string;
  /** What a search should find: the article's title, and the sentences that decide the claim. */
  expected?: Expected;
  /** A false claim as it should have been. */
  correction?: string;
}

/** The datasets for which the paper gives figures. */
export type DatasetName = 'liar-test' | 'liar-new' | 'liar-new-fr' | 'ct-fan' | 'other';

export interface Dataset {
  name: DatasetName;
  statements: Statement[];
}

export interface DatasetOptions {
  /** The column that holds the statements, such as LIAR-New's `french`. */
  column?: string;
  /** Give the speaker, venue, date and place as context. The paper leaves them out. */
  withContext?: boolean;
  encoding?: string;
  labels?: LabelMap;
}

const TEXT_COLUMNS = [...CLAIM_COLUMNS, 'text'];
const ID_COLUMNS = ['id', 'example_id', 'public_id', 'claim_id'];
const CONTEXT_COLUMNS = { speaker: 'Speaker', job: 'Role', venue: 'Said in', date: 'Date', place: 'Place' };
const LIAR_TEST_SIZES = [1267, 1283];

function describedContext(row: Row): string {
  return Object.entries(CONTEXT_COLUMNS)
    .flatMap(([column, title]) => (textField(row, column) ? [`${title}: ${textField(row, column)}`] : []))
    .join('\n');
}

function statementOf(row: Row, column: string | undefined): string {
  const columns = column ? [column] : TEXT_COLUMNS;
  // A CT-FAN row is an article with its title.
  const title = !column && 'our_rating' in row.fields ? textField(row, 'title') : null;
  const text = [title, textField(row, ...columns)].filter(Boolean).join('\n\n');
  if (!text)
    throw new InputError(
      t('there is no text under “{column}”.', { column: column ?? 'statement' }),
      row.line,
    );
  try {
    assertCheckable(text, MAX_STATEMENT_LENGTH);
    assertContextFits(textField(row, 'context'));
  } catch (error) {
    throw new InputError(messageOf(error), row.line);
  }
  return text;
}

export function labelOf(row: Row): Label {
  const text = textField(row, ...LABEL_COLUMNS);
  const label = text === null ? null : readLabel(text);
  if (label) return label;
  const cause =
    text === null
      ? t('there is no “label”.')
      : t('the label “{label}” is unknown.', { label: text.slice(0, 40) });
  throw new InputError(`${cause} ${t('Use true, false or one of PolitiFact’s six ratings.')}`, row.line);
}

export function idOf(row: Row): string | null {
  return textField(row, ...ID_COLUMNS);
}

export function expectedOf(row: Row): Pick<Statement, 'expected'> {
  const gold = [row.fields.gold].flat().filter((sentence) => typeof sentence === 'string' && sentence.trim());
  return gold.length > 0 ? { expected: { page: textField(row, 'page'), gold: gold as string[] } } : {};
}

function nameOf(rows: Row[], isLiar: boolean, column: string | undefined): DatasetName {
  const fields = rows[0]?.fields ?? {};
  if (isLiar) return LIAR_TEST_SIZES.includes(rows.length) ? 'liar-test' : 'other';
  if ('example_id' in fields && 'possibility_label' in fields)
    return column === 'french' ? 'liar-new-fr' : 'liar-new';
  return 'our_rating' in fields ? 'ct-fan' : 'other';
}

export function readDataset(bytes: Uint8Array, fileName: string, options: DatasetOptions = {}): Dataset {
  const text = decodeText(bytes, options.encoding);
  const column = options.column && columnName(options.column);
  const liar = readLiarRows(text);
  const rows = liar ?? readRows(text, fileName, column ? [column] : TEXT_COLUMNS);
  if (!rows)
    throw new InputError(
      t('no column is named “{column}”. A dataset needs that and “label”.', {
        column: column ?? 'statement',
      }),
      1,
    );

  const lines = new Map<string, number>();
  const kept = rows.flatMap((row) => mapLabel(row, options.labels));
  if (kept.length === 0) throw new InputError(t('The file holds no statements.'));
  assertKnownLabels(kept);
  const dates = datesOf(kept);
  const statements = kept.map((row, index): Statement => {
    const [id, date] = [idOf(row) ?? `row-${index + 1}`, dates[index]];
    if (lines.has(id))
      throw new InputError(
        t('the id “{id}” is also on line {line}. Ids must differ.', { id, line: String(lines.get(id)) }),
        row.line,
      );
    lines.set(id, row.line);
    const context = [textField(row, 'context'), options.withContext && describedContext(row)]
      .filter(Boolean)
      .join('\n');
    const label = labelOf(row);
    const correction = truthOf(label) === false && textField(row, 'correction');
    return {
      id,
      statement: statementOf(row, column),
      label,
      possibility: readPossibility(textField(row, 'possibility_label', 'possibility')),
      context: context || null,
      evidence: evidenceField(row),
      ...(date && { date }),
      ...expectedOf(row),
      ...(correction && { correction }),
    };
  });
  return { name: nameOf(rows, liar !== null, column), statements };
}
