export interface Piece {
  text: string;
  href?: string;
  raised?: boolean;
  /** Set on each page's pieces once they are laid out. */
  page?: number;
}

export interface Cell {
  pieces: Piece[];
  left: number;
  right: number;
}

export interface Line {
  /** More than one where wide gaps part it. */
  cells: Cell[];
  y: number;
  size: number;
}

export interface Item {
  str: string;
  width: number;
  transform: number[];
}

export interface Annotation {
  url?: string;
  rect: [left: number, bottom: number, right: number, top: number];
}

// As shares of the type's size.
const SAME_LINE = 0.7;
const RAISED = 0.15;
const BETWEEN_CELLS = 1.5;
const LIST_MARK = /^\s*(?:[•·▪◦–\p{Co}-]|\[\d+\]|\w{1,2}[.)])\s*$/u;

export const piecesOf = ({ cells }: Line): Piece[] =>
  cells.flatMap(({ pieces }, at) => (at > 0 ? [{ text: ' ' }, ...pieces] : pieces));
export const textOf = (line: Line): string =>
  piecesOf(line)
    .map(({ text }) => text)
    .join('')
    .trim();

/** A link is a rectangle over the text, so each word is placed by its share of the item's width. */
function linkedPieces({ str, width, transform: [, , , , x = 0, y = 0] }: Item, links: Annotation[]): Piece[] {
  const near = links.filter(({ rect: [, bottom, , top] }) => y + 1 >= bottom && y + 1 <= top);
  if (near.length === 0) return [{ text: str }];
  return Array.from(str.matchAll(/\s*\S+|\s+/g), ({ 0: text, index }) => {
    const middle = x + (width * (index + text.length / 2)) / str.length;
    return { text, href: near.find(({ rect: [left, , right] }) => middle >= left && middle <= right)?.url };
  });
}

/** In the order in which the page draws them. */
export function linesOf(items: Item[], links: Annotation[]): Line[] {
  const lines: Line[] = [];
  for (const item of items.filter(({ str }) => str)) {
    const [, , skew = 0, height = 0, x = 0, y = 0] = item.transform;
    const [size, last] = [Math.hypot(skew, height), lines.at(-1)];
    const cell = last?.cells.at(-1);
    if (!item.str.trim()) {
      cell?.pieces.push({ text: ' ' });
      continue;
    }
    const own = { pieces: linkedPieces(item, links), left: x, right: x + item.width };
    if (!last || !cell || Math.abs(y - last.y) >= SAME_LINE * Math.max(size, last.size)) {
      lines.push({ cells: [own], y, size });
      continue;
    }
    if (size < last.size && y - last.y > RAISED * last.size)
      for (const piece of own.pieces) piece.raised = true;
    // A footnote opens with its raised number.
    if (size > last.size && last.y - y > RAISED * size) for (const piece of cell.pieces) piece.raised = true;
    if (size > last.size) Object.assign(last, { y, size });
    if (
      x - cell.right > BETWEEN_CELLS * last.size &&
      !LIST_MARK.test(textOf(last)) &&
      !cell.pieces[0]?.raised
    ) {
      last.cells.push(own);
    } else {
      cell.pieces.push(...own.pieces);
      cell.right = own.right;
    }
  }
  return lines;
}
