import { childrenOf, type XmlElement } from '@/lib/documents/xml';
import { columnLetters } from '../column-letters';

export const MOST_ROWS = 1_048_576;
export const MOST_COLUMNS = 16_384;

/** Counted from 0, with both ends. */
export interface Area {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export const addressOf = (column: number, row: number): string => `${columnLetters(column)}${row + 1}`;

const columnOf = (address: string): number =>
  [...(/[A-Z]+/.exec(address.toUpperCase())?.[0] ?? '')].reduce(
    (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
    0,
  ) - 1;

/** Of a reference such as `B2:C5`, `B2`, `B:C` or `2:5`. */
export function areaOf(reference = ''): Area {
  const [first = '', last = first] = reference.split(':');
  const rowOf = (address: string, otherwise: number): number =>
    Number(/\d+/.exec(address)?.[0] ?? otherwise) - 1;
  return {
    top: rowOf(first, 1),
    left: Math.max(0, columnOf(first)),
    bottom: rowOf(last, MOST_ROWS),
    right: columnOf(last) < 0 ? MOST_COLUMNS - 1 : columnOf(last),
  };
}

export interface GridRow {
  at: number;
  /** By column, from left to right. */
  cells: Map<number, XmlElement>;
}

function following(previous: number, stated: number | undefined, limit: number): number {
  const at = stated ?? previous + 1;
  if (!(Number.isInteger(at) && at > previous && at < limit))
    throw new Error('A row or cell is out of place.');
  return at;
}

/** Gives a sheet's rows their places, one after another. A row or cell with no `r` follows the one before it. */
export function rowPlacer(): (row: XmlElement) => GridRow {
  let at = -1;
  return (row) => {
    const elements = childrenOf(row, 'c');
    const stated = row.attributes.r ?? /\d+/.exec(elements[0]?.attributes.r ?? '')?.[0];
    at = following(at, stated ? Number(stated) - 1 : undefined, MOST_ROWS);
    const cells: GridRow['cells'] = new Map();
    let column = -1;
    for (const cell of elements) {
      const { r } = cell.attributes;
      column = following(column, r ? columnOf(r) : undefined, MOST_COLUMNS);
      cells.set(column, cell);
    }
    return { at, cells };
  };
}
