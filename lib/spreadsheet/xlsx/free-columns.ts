import { InputError } from '@/lib/documents/decode';
import { childOf, elementsNamed, isOn, visitElements, type XmlElement } from '@/lib/documents/xml';
import { t } from '@/lib/locale/translate';
import type { Sheet } from '../sheet';
import { type Area, areaOf, MOST_COLUMNS, MOST_ROWS, rowPlacer } from './grid';
import type { Workbook } from './workbook';

/** A cell that has only a format, or text of no length, is free. */
const isFilled = (cell: XmlElement, shown?: string): boolean =>
  Boolean(shown || childOf(cell, 'f') || (cell.attributes.t !== 's' && childOf(cell, 'v')?.text));

/** The first of `count` columns in a row that are free from the header down, to the right of all that is filled there. */
export function freeColumns(
  workbook: Workbook,
  path: string,
  { rows, headerAt }: Sheet,
  count: number,
): number {
  const place = rowPlacer();
  const taken: Area[] = [];
  const take = ({ attributes }: XmlElement): void => void taken.push(areaOf(attributes.ref));
  let first = 0;
  visitElements(workbook.xml(path), {
    'sheetData/row'(row) {
      const { at, cells } = place(row);
      for (const [column, cell] of cells) {
        if (at >= headerAt && isFilled(cell, rows[at]?.cells[column])) first = Math.max(first, column + 1);
        const formula = childOf(cell, 'f');
        if (formula?.attributes.ref) take(formula);
      }
    },
    mergeCell: take,
    hyperlink: take,
    col({ attributes: { min, max, hidden } }) {
      if (isOn(hidden))
        taken.push({ top: 0, bottom: MOST_ROWS, left: Number(min) - 1, right: Number(max) - 1 });
    },
  });
  const tables = workbook
    .relationsOf(path)
    .filter((part) => part.type === 'table' && workbook.parts.has(part.path));
  for (const table of new Set(tables.map((part) => part.path)))
    elementsNamed(workbook.xml(table), 'table').forEach(take);

  // What reaches to the sheet's edge, such as a merge of a whole row, cannot be passed.
  const inTheWay = taken.filter(
    ({ top, bottom, right }) => bottom >= headerAt && top < rows.length && right + count < MOST_COLUMNS,
  );
  for (const { left, right } of inTheWay.sort((a, b) => a.left - b.left))
    if (left < first + count) first = Math.max(first, right + 1);
  if (first + count > MOST_COLUMNS)
    throw new InputError(t('The sheet has no room for Caveat’s columns. Delete its last columns.'));
  return first;
}
