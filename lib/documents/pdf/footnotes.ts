import { type Line, type Piece, piecesOf, textOf } from './lines';

export interface Footnote {
  id: string;
  lines: Line[];
}

// After a figure and its unit, a raised number is a power.
const BASE_OF_POWER = /\d ?\p{Ll}{1,2}$|\b10$/u;

/** Parts a page's text from its footnotes, which open with a mark that the text above has. It links each mark to its note. */
export function takeFootnotes(lines: Line[], page: number): { body: Line[]; notes: Footnote[] } {
  const [body, notes]: [Line[], Footnote[]] = [[], []];
  const marks = new Map<string, Piece>();
  let open: Footnote | undefined;
  for (const [at, line] of lines.entries()) {
    const [pieces, text] = [piecesOf(line), textOf(line)];
    const [first] = pieces;
    const label = first?.raised ? first.text.trim() : (/^\S{1,3}(?= (?:\P{Ll}|http))/u.exec(text)?.[0] ?? '');
    const mark = marks.get(label);
    // The next column starts higher up.
    if (line.y > (lines[at - 1]?.y ?? 0)) open = undefined;
    const isApart =
      open || (lines[at - 1]?.y ?? 0) - line.y > 1.4 * line.size || line.size < (lines[at - 1]?.size ?? 0);
    if (mark && first && isApart) {
      open = { id: `note-${page}-${label}`, lines: [] };
      notes.push(open);
      marks.delete(label);
      mark.href = `#${open.id}`;
      first.text = first.text.trimStart().slice(label.length);
    }
    (open?.lines ?? body).push(line);
    for (const [place, piece] of open ? [] : pieces.entries())
      if (piece.raised && !marks.has(piece.text.trim()) && !BASE_OF_POWER.test(pieces[place - 1]?.text ?? ''))
        marks.set(piece.text.trim(), piece);
    marks.delete('');
  }
  return { body, notes };
}
