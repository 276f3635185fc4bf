import { randomLcg } from 'd3-random';
import { mean, sum } from './classification';

/** Appendix L: how far from the training set lie the statements that only one of two runs gets right. */
export interface DistanceGap {
  onlyThis: number;
  onlyOther: number;
  /** Two-sided, from a permutation test. */
  p: number;
}

const PERMUTATIONS = 20_000;

export function distanceGap(onlyThis: number[], onlyOther: number[]): DistanceGap | null {
  if (onlyThis.length < 2 || onlyOther.length < 2) return null;
  const pool = [...onlyThis, ...onlyOther];
  const expected = mean(pool) * onlyThis.length;
  const observed = Math.abs(sum(onlyThis) - expected) - 1e-12;
  const random = randomLcg(0.5);
  let asLarge = 0;
  for (let round = 0; round < PERMUTATIONS; round++) {
    let [wanted, total] = [onlyThis.length, 0];
    for (let at = 0; wanted > 0; at++) {
      if (random() * (pool.length - at) >= wanted) continue;
      total += pool[at] as number;
      wanted -= 1;
    }
    if (Math.abs(total - expected) >= observed) asLarge += 1;
  }
  return { onlyThis: mean(onlyThis), onlyOther: mean(onlyOther), p: (asLarge + 1) / (PERMUTATIONS + 1) };
}
