import type { Statement } from '../datasets/dataset';
import { scoreOf } from '../datasets/labels';
import type { Neighbour } from './vectors';

/** The training example nearest to a statement (Appendix D). */
export interface Demonstration {
  text: string;
  /** Its label, spread evenly from 0 to 100. */
  rating: number;
  /** Among the closest tenth of the dataset's pairs. */
  close: boolean;
}

/** By the statement's id. `neighbours` has one for each of `statements`, and points into `training`. */
export function demonstrationsFor(
  statements: Statement[],
  neighbours: Neighbour[],
  training: Statement[],
): Map<string, Demonstration> {
  const distances = Float64Array.from(neighbours, ({ distance }) => distance).sort();
  const closeUpTo = distances[Math.ceil(distances.length / 10) - 1] ?? 0;
  return new Map(
    statements.map(({ id }, at) => {
      const { index, distance } = neighbours[at] as Neighbour;
      const { statement, label } = training[index] as Statement;
      return [id, { text: statement, rating: scoreOf(label), close: distance <= closeUpTo }];
    }),
  );
}
