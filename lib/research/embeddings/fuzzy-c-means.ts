import { randomLcg } from 'd3-random';
import { sum } from '../metrics/classification';
import { addScaled, dot, type Vector } from './vectors';

// With the customary 2, the centres of 384 dimensions all fall onto the mean.
const FUZZINESS = 1.05;
const MOST_ROUNDS = 60;
const SETTLED = 1e-3;

function membershipsAmong(centres: Vector[]): (vector: Vector) => number[] {
  const lengths = centres.map((centre) => dot(centre, centre));
  return (vector) => {
    const own = dot(vector, vector);
    const squares = centres.map((centre, at) =>
      Math.max(1e-9, own + (lengths[at] as number) - 2 * dot(vector, centre)),
    );
    const least = Math.min(...squares);
    const pulls = squares.map((square) => (least / square) ** (1 / (FUZZINESS - 1)));
    const total = sum(pulls);
    return pulls.map((pull) => pull / total);
  };
}

/** Bezdek's fuzzy c-means. Returns how far a vector belongs to each cluster; the shares add up to 1. */
export function fitFuzzyClusters(vectors: Vector[], count: number): (vector: Vector) => number[] {
  const random = randomLcg(0.5);
  let shares = vectors.map(() => Array.from({ length: count }, () => random() ** 8));
  for (let round = 1; ; round++) {
    const centres = Array.from({ length: count }, (_, cluster) => {
      const weights = shares.map((row) => (row[cluster] as number) ** FUZZINESS);
      const [centre, total] = [new Float32Array(vectors[0]?.length ?? 0), sum(weights) || 1];
      for (const [row, vector] of vectors.entries())
        addScaled(centre, vector, (weights[row] as number) / total);
      return centre;
    });
    const membershipsOf = membershipsAmong(centres);
    const next = vectors.map(membershipsOf);
    const settled = next.every((row, at) =>
      row.every((share, cluster) => Math.abs(share - (shares[at]?.[cluster] ?? 0)) < SETTLED),
    );
    if (settled || round === MOST_ROUNDS) return membershipsOf;
    shares = next;
  }
}
