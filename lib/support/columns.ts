import { CELL_BREAK } from '@/lib/text/rows';
import type { Passage } from './schema';

const yearsIn = (text: string): string[] => text.match(/\b(?:1[5-9]|20)\d\d\b/g) ?? [];
const yearsOver = (cell: string): string[] => yearsIn(/^[^:]*(?=: )/.exec(cell)?.[0] ?? '');

/**
 * Where a table has a column for a year that the claim names, its rows without the columns of other years.
 * A model takes any figure of a row for the one that is asked about.
 */
export function inClaimsYears(claim: string, passages: Passage[]): Passage[] {
  const named = yearsIn(claim);
  const isNamed = (cell: string): boolean => yearsOver(cell).some((year) => named.includes(year));
  if (!passages.some(({ text }) => text.split(CELL_BREAK).slice(1).some(isNamed))) return passages;
  return passages.map((passage) => ({
    ...passage,
    text: passage.text
      .split(CELL_BREAK)
      .filter((cell, at) => at === 0 || yearsOver(cell).length === 0 || isNamed(cell))
      .join(CELL_BREAK),
  }));
}
