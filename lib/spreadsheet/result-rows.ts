import type { Assessment, Quote } from '@/lib/check/schema';
import { FORMULA } from '@/lib/documents/tables/formula';
import { t } from '@/lib/locale/translate';
import { oneLine } from '@/lib/text/one-line';
import { correctionText, reasonText } from '@/lib/wording/verdict';
import { chiefWarnings } from '@/lib/wording/warnings';
import { type Entry, RESULT_COLUMNS, type Table } from './table';

// Excel holds 32,767 characters in a cell, and spills the rest into new rows.
const LONGEST_CELL = 32_000;

/** A passage that code found not to bear the verdict out is not offered as its source. */
export function chiefQuote({ outcome, quotes, doubt, closest }: Assessment): Quote | undefined {
  const sound = quotes.filter(({ fault }) => !fault);
  // Where the reason says to read the passages, the row gives one.
  const toRead = doubt === 'citation' ? quotes[0] : closest;
  return (
    sound.find(({ stance }) => stance === (outcome === 'true' ? 'supports' : 'contradicts')) ??
    sound[0] ??
    toRead
  );
}

/** The words for a row: the model's analysis and any warnings, or why there is none. */
export function explanationOf({ claim, fault, isStruck }: Entry, assessment?: Assessment): string {
  if (isStruck) return t('This row’s claim is struck through.');
  if (!assessment) return fault ?? (claim ? t('Not checked yet.') : t('This row has no claim.'));
  const { failure, doubt, explanation } = assessment;
  if (failure) return reasonText(assessment) ?? '';
  return [explanation, (doubt || !explanation) && reasonText(assessment), ...chiefWarnings(assessment)]
    .filter(Boolean)
    .join(' ');
}

function addedCells(entry: Entry, assessment?: Assessment): (string | null | undefined)[] {
  const text = explanationOf(entry, assessment);
  if (entry.fault) return ['error', 'invalid-input', text];
  if (!assessment) return entry.claim ? ['error', 'interrupted', text] : ['abstain', 'no-claim', text];
  const { outcome, reason, failure } = assessment;
  if (failure) return ['error', failure.kind, text];
  const quote = chiefQuote(assessment);
  return [outcome, reason, text, quote?.quote, quote?.url, correctionText(assessment)];
}

function asText(text: string, inWorkbook: boolean): string {
  const line = oneLine(text).replace(/[\p{Cc}\p{Bidi_Control}]/gu, '');
  const cut = line.length > LONGEST_CELL ? `${line.slice(0, LONGEST_CELL)}…` : line;
  // A workbook's cell says that it is text, and would show the apostrophe.
  return !inWorkbook && FORMULA.test(cut) ? `'${cut}` : cut;
}

/** The titles and the header. */
export function headRows({ titles, columns }: Table): string[][] {
  return [...titles, [...columns.map(({ title }) => title), ...RESULT_COLUMNS]];
}

/** One for each of Caveat's columns. No spreadsheet takes them for formulas. */
export function resultCells(entry: Entry, assessment?: Assessment, inWorkbook = false): string[] {
  const added = addedCells(entry, assessment);
  return RESULT_COLUMNS.map((_, at) => asText(added[at] ?? '', inWorkbook));
}

/** The user's cells as they are, and then Caveat's. */
export function resultRow(entry: Entry, assessment?: Assessment, inWorkbook = false): string[] {
  return [...entry.cells, ...resultCells(entry, assessment, inWorkbook)];
}
