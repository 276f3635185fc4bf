import { dimensionOf, position } from './agree';
import type { Found } from './find';

const REACH = 12;

/**
 * Makes a look-up of the figures worth comparing with a given one: all of them in a short text, and in
 * a long one the extremes and nearest values of its dimension, which keeps the work near linear.
 */
export function candidatesIn(figures: Found[]): (figure: Found) => Found[] {
  if (figures.length <= REACH * 4) return () => figures;
  const groups = new Map<string, { at: number; figure: Found }[]>();
  for (const figure of figures) {
    for (const end of figure.last ? [figure.first, figure.last] : [figure.first]) {
      const group = groups.get(dimensionOf(end)) ?? [];
      group.push({ at: position(end), figure });
      groups.set(dimensionOf(end), group);
    }
  }
  for (const group of groups.values()) group.sort((a, b) => a.at - b.at);
  return ({ first }) => {
    const group = groups.get(dimensionOf(first)) ?? [];
    const target = position(first);
    let [low, high] = [0, group.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((group[middle]?.at ?? 0) < target) low = middle + 1;
      else high = middle;
    }
    const near = group.slice(Math.max(0, low - REACH), low + REACH);
    return [...near, ...group.slice(0, 1), ...group.slice(-1)].map(({ figure }) => figure);
  };
}
