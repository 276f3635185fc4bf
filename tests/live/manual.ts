import { readFileSync } from 'node:fs';

export const percent = (share) => Math.round(100 * share);

/** The figures that a pattern's groups find in docs/evaluation.md. A test reads them there, so that the two cannot part. */
export function statedIn(pattern) {
  const match = pattern.exec(readFileSync('docs/evaluation.md', 'utf8'));
  if (!match) throw new Error(`docs/evaluation.md has nothing like ${pattern}.`);
  return match.slice(1).map(Number);
}
