export type Vector = Float32Array;

export function dot(a: Vector, b: Vector): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += (a[at] as number) * (b[at] as number);
  return total;
}

/** Adds `factor` times `other` to `target`, in place. */
export function addScaled(target: Vector, other: Vector, factor: number): void {
  for (let at = 0; at < target.length; at++)
    target[at] = (target[at] as number) + factor * (other[at] as number);
}

export interface Neighbour {
  index: number;
  /** Cosine distance, from 0 to 2. */
  distance: number;
}

/** All vectors must have length 1. */
export function nearest(vector: Vector, among: Vector[]): Neighbour {
  let best = { index: -1, distance: Infinity };
  for (const [index, other] of among.entries()) {
    const distance = Math.max(0, 1 - dot(vector, other));
    if (distance < best.distance) best = { index, distance };
  }
  return best;
}
