import { escapeUTF8 } from 'entities';
import { getDocumentProxy } from 'unpdf';
import type { Piece } from './html-blocks';

interface Line {
  pieces: Piece[];
  y: number;
  size: number;
}
interface Item {
  str: string;
  width: number;
  transform: number[];
}
interface Annotation {
  url?: string;
  rect: [left: number, bottom: number, right: number, top: number];
}

// As shares of the type's size.
const SAME_LINE = 0.7;
const RAISED = 0.15;
const NEW_PARAGRAPH = 1.25;
const MOST_CHARACTERS = 1_000_000;

const textOf = ({ pieces }: Line): string => pieces.map(({ text }) => text).join('');

/** A link is a rectangle over the text, so each word is placed by its share of the item's width. */
function piecesOf({ str, width, transform: [, , , , x = 0, y = 0] }: Item, links: Annotation[]): Piece[] {
  const near = links.filter(({ rect: [, bottom, , top] }) => y + 1 >= bottom && y + 1 <= top);
  if (near.length === 0) return [{ text: str }];
  return Array.from(str.matchAll(/\s*\S+|\s+/g), ({ 0: text, index }) => {
    const middle = x + (width * (index + text.length / 2)) / str.length;
    return { text, href: near.find(({ rect: [left, , right] }) => middle >= left && middle <= right)?.url };
  });
}

function linesOf(items: Item[], links: Annotation[]): Line[] {
  const lines: Line[] = [];
  for (const item of items.filter(({ str }) => str)) {
    const [, , skew = 0, height = 0, , y = 0] = item.transform;
    const size = Math.hypot(skew, height);
    const last = lines.at(-1);
    if (last && Math.abs(y - last.y) < SAME_LINE * Math.max(size, last.size)) {
      const raised = size < last.size && y - last.y > RAISED * last.size;
      last.pieces.push(...piecesOf(item, links).map((piece) => ({ ...piece, raised })));
      if (size > last.size && item.str.trim()) Object.assign(last, { y, size });
    } else {
      lines.push({ pieces: piecesOf(item, links), y, size });
    }
  }
  // A number alone is the page's.
  return lines.filter((line) => !/^[\s\d/]*$/.test(textOf(line)));
}

function paragraphsOf(pages: Line[][]): Line[][] {
  const gaps = pages
    .flatMap((lines) => lines.map(({ y, size }, at) => ((lines[at - 1]?.y ?? y) - y) / size))
    .filter((gap) => gap > 0.9)
    .sort((a, b) => a - b);
  const leading = Math.min(gaps[Math.floor(gaps.length / 5)] ?? 1.2, 2.4);
  const paragraphs: Line[][] = [];
  for (const lines of pages) {
    let current: Line[] | undefined;
    for (const [at, line] of lines.entries()) {
      const before = lines[at - 1];
      const isLike = (other?: Line): boolean => Math.abs((other?.size ?? 0) - line.size) < 0.5;
      const gap = before ? (before.y - line.y) / line.size : -1;
      // At the top of a page or column, a sentence may go on from before the footnotes.
      const earlier =
        gap < 0 ? paragraphs.slice(-12).findLast((some) => isLike(some.at(-1))) : isLike(before) && current;
      const ended = earlier && /[.!?:]["”’)]*\s*$/.test(textOf(earlier.at(-1) as Line));
      const goesOn = gap < 0 ? !ended : gap < leading * NEW_PARAGRAPH && (leading < 1.7 || !ended);
      current =
        earlier && goesOn && !/^\s*(?:•|\[\d+\]|\d{1,3}[.)]?\s*https?:)/.test(textOf(line)) ? earlier : [];
      if (current.length === 0) paragraphs.push(current);
      current.push(line);
    }
  }
  return paragraphs;
}

function htmlOfPiece({ text, href, raised }: Piece): string {
  const words = raised && text.trim() ? `<sup>${escapeUTF8(text)}</sup>` : escapeUTF8(text);
  return href ? `<a href="${escapeUTF8(href)}">${words}</a>` : words;
}

/** Empty for a scan. Rejects with PDF.js's error, whose `name` is `PasswordException` for a locked file. */
async function readParagraphs(bytes: Uint8Array): Promise<Line[][]> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  try {
    const pages: Line[][] = [];
    for (let number = 1, length = 0; number <= pdf.numPages && length < MOST_CHARACTERS; number++) {
      const page = await pdf.getPage(number);
      const [{ items }, annotations] = await Promise.all([page.getTextContent(), page.getAnnotations()]);
      const lines = linesOf(
        items as Item[],
        (annotations as Annotation[]).filter(({ url }) => url),
      );
      length += lines.map(textOf).join('').length;
      pages.push(lines);
      page.cleanup();
    }
    return paragraphsOf(pages);
  } finally {
    await pdf.loadingTask.destroy();
  }
}

/** A line that ends in a hyphen runs on into the next. */
const lineEnd = (line: Line): string => (/\p{L}-$/u.test(textOf(line)) ? '' : ' ');

export async function htmlOfPdf(bytes: Uint8Array): Promise<string> {
  return (await readParagraphs(bytes))
    .map(
      (lines) =>
        `<p>${lines.map((line) => line.pieces.map(htmlOfPiece).join('') + lineEnd(line)).join('')}</p>`,
    )
    .join('');
}

export async function paragraphsOfPdf(bytes: Uint8Array): Promise<string[]> {
  return (await readParagraphs(bytes)).map((lines) =>
    lines.map((line) => textOf(line) + lineEnd(line)).join(''),
  );
}
