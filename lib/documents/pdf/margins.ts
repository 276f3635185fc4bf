import { type Line, textOf } from './lines';

export interface Page {
  lines: Line[];
  height: number;
}

// In sizes of its type, from a margin's line to the text.
const LEAST_GAP = 1.8;
const MOST_LINES = 2;
// Of the page's height.
const MARGIN = 0.12;
const PAGE_NUMBER = /^[–—-]? ?(?:(?:page|seite|p\.) ?)?\d{1,4}(?: ?(?:of|von|sur|\/) ?\d{1,4})? ?[–—-]?$/i;

/** The few lines at the top and at the foot that a gap parts from the rest. */
function edgeLines({ lines, height }: Page): Line[] {
  const sorted = lines.toSorted((a, b) => a.y - b.y);
  const inMargin = ({ y }: Line): boolean => Math.min(y, height - y) < MARGIN * height;
  return [sorted, sorted.toReversed()].flatMap((inward) => {
    const outer = inward.slice(0, MOST_LINES);
    const last = outer.findLastIndex(
      (line, at) =>
        inMargin(line) &&
        Math.abs((inward[at + 1]?.y ?? Number.POSITIVE_INFINITY) - line.y) > LEAST_GAP * line.size,
    );
    return outer.slice(0, last + 1);
  });
}

/** Equal for two lines that differ in nothing, or only in their page's number. */
function keysOf(line: Line, page: number): string[] {
  const text = textOf(line);
  const counted = Array.from(
    text.matchAll(/\d+/g),
    ({ 0: number, index }) =>
      `${text.slice(0, index)}#${Number(number) - page}${text.slice(index + number.length)}`,
  );
  return [text, ...counted].map((key) => `${Math.round(line.y)} ${key}`);
}

/** Running heads and page numbers: lines in a margin that come again in the same place, or only number the page. */
export function marginLines(pages: Page[]): Set<Line> {
  const edges = pages.flatMap((page, at) =>
    [...new Set(edgeLines(page))].map((line) => ({ line, keys: keysOf(line, at) })),
  );
  const counts = new Map<string, number>();
  for (const key of edges.flatMap(({ keys }) => keys)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const isRunning = ({ line, keys }: (typeof edges)[number]): boolean =>
    PAGE_NUMBER.test(textOf(line)) ||
    (!/https?:/.test(textOf(line)) && keys.some((key) => (counts.get(key) ?? 0) > 1));
  return new Set(edges.filter(isRunning).map(({ line }) => line));
}
