import type PQueue from 'p-queue';

// One slow item must not idle the workers, nor let finished results pile up without end.
const MOST_AHEAD = 5_000;

/** Works on several items at once and yields the results in input order. `work` must not reject. */
export async function* inOrder<Item, Result>(
  items: Item[],
  queue: PQueue,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const pending: Promise<Result>[] = [];
  for (const item of items) {
    pending.push(queue.add(() => work(item)));
    if (pending.length >= MOST_AHEAD) yield await (pending.shift() as Promise<Result>);
  }
  while (pending.length > 0) yield await (pending.shift() as Promise<Result>);
}
