import type { Block, Place } from './block';

/** The place of the character at `offset` in a block's text. */
export function placeAt({ places = [] }: Pick<Block, 'places'>, offset: number): Place | undefined {
  const found = places.findLast(({ at }) => at <= offset) ?? places[0];
  if (!found) return undefined;
  const { at: _, ...place } = found;
  return place;
}

/** Markup says with these that a place begins. */
export const placeAttributes = (place: Place): Record<string, string> =>
  Object.fromEntries(
    Object.entries(place).flatMap(([name, value]) =>
      value === undefined ? [] : [[`data-caveat-${name}`, String(value)]],
    ),
  );

export function placeIn(attributes: Record<string, string>): Place | undefined {
  const [page, seconds] = ['page', 'seconds'].map((name) => Number(attributes[`data-caveat-${name}`]));
  const speaker = attributes['data-caveat-speaker'];
  if (Number.isFinite(page)) return { page };
  return Number.isFinite(seconds) ? { seconds, ...(speaker && { speaker }) } : undefined;
}

/** As in 00:12:05. */
export const clockTime = (seconds: number): string =>
  [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
