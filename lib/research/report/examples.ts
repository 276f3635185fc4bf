import type { Label } from '../datasets/labels';
import type { Judged } from '../metrics/predictions';

export interface Example {
  id: string;
  statement: string;
  label: Label;
  predicted: boolean;
  score: number | null;
}

const EXAMPLES = 8;

/** The answers given with the most confidence come first. */
export function boldest(judged: Judged[]): Example[] {
  const boldness = ({ scored: { score, label } }: Judged): number =>
    Math.abs((score ?? 50) - 50) + (label === 'true' || label === 'pants-fire' ? 0.5 : 0);
  return judged
    .filter(({ scored }) => scored.guess === undefined)
    .sort((a, b) => boldness(b) - boldness(a) || (a.scored.id < b.scored.id ? -1 : 1))
    .slice(0, EXAMPLES)
    .map(({ scored: { id, statement, label, score }, predicted }) => ({
      id,
      statement: statement.slice(0, 240),
      label,
      predicted,
      score,
    }));
}

export const isRight = ({ truth, predicted }: Judged): boolean => truth === predicted;
