let lastTick = 0;

const idOfTick = (tick: number): string => tick.toString(36).padStart(11, '0');

/** An id that sorts by time. */
export function newId(now: number = Date.now()): string {
  // Ids made in one millisecond keep their order.
  lastTick = Math.max(now * 100, lastTick + 1);
  return `${idOfTick(lastTick)}-${crypto.randomUUID().slice(0, 8)}`;
}

/** The ids made from `from` and before `to`. */
export function idsBetween(from = 0, to?: number): [lowest: string, highest: string] {
  return [idOfTick(Math.max(0, from) * 100), to === undefined ? '~' : idOfTick(Math.max(0, to) * 100)];
}
