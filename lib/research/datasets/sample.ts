import type { Statement } from './dataset';
import { truthOf } from './labels';
/** A number in [0, 1) that depends on nothing but its arguments (FNV-1a, then MurmurHash3's finaliser). */
export function draw(seed: number, key: string): number {
  let hash = 0x811c9dc5;
  for (const character of `${seed}:${key}`) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** A seeded sample. A larger one begins with the smaller, so a run can be extended. */
export function sample<Item extends { id: string }>(items: Item[], size: number, seed = 0): Item[] {
  return items
    .map((item) => ({ item, rank: draw(seed, item.id) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, size)
    .map(({ item }) => item);
}

export const PARTS = ['tuning', 'reporting'] as const;

/** One of two fixed halves. Claims about one article stay together, so that tuning never sees a reported article. */
export function partOf(items: Statement[], part: (typeof PARTS)[number]): Statement[] {
  return items.filter(({ id, expected }) => draw(0, expected?.page ?? id) < 0.5 === (part === 'tuning'));
}

/** As many true claims as false ones, and no others. */
export function balanced(items: Statement[], seed = 0): Statement[] {
  const classes = [true, false].map((truth) => items.filter(({ label }) => truthOf(label) === truth));
  const size = Math.min(...classes.map(({ length }) => length));
  const kept = new Set(classes.flatMap((some) => sample(some, size, seed + 1)));
  return items.filter((item) => kept.has(item));
}
