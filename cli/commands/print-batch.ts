import type { Failure } from '@/lib/check/schema';
import { type BatchControl, type BatchJob, runBatch } from '@/lib/connect/batch';
import type { Endpoint } from '@/lib/models/endpoint';
import { listModels } from '@/lib/models/model-list';
import { failureText } from '@/lib/wording/failures';
import { adviseOnKey } from '../advice';
import { INTERRUPTED } from '../interrupt';
import { notify, showProgress } from '../terminal';
import type { Journal } from './journal';

interface Printing<Item, Result> {
  journal: Journal<Result> | null;
  endpoint: Endpoint | null;
  /** A copy cost nothing, so its usage must not be printed again. */
  print(item: Item, result: Result, isCopy: boolean): Promise<void>;
  /** For an item that got no result. `gaveUp` is null after an interruption. */
  printUnfinished(item: Item, gaveUp: Failure | null): Promise<void> | undefined;
  /** Writes what follows the last item. The journal is kept if this fails. */
  end?(): Promise<void>;
  /** Where the user finds these items, such as "line 3, 4". */
  placeOf(items: Item[]): string;
}

/** Journals each result as it comes, and prints it as soon as those before it are printed. Sets the exit code. */
export async function printBatch<Item, Result>(
  items: Item[],
  job: BatchJob<Item, Result>,
  control: BatchControl,
  { journal, endpoint, print, printUnfinished, end, placeOf }: Printing<Item, Result>,
): Promise<void> {
  const waiting = new Map<Item, [result: Result, isCopy: boolean]>();
  const failures = new Set<Failure['kind']>();
  const unfinished: Item[] = [];
  let [next, resumed, printing] = [0, 0, Promise.resolve()];

  /** Until the batch has ended, it stops at the first item with no result. */
  async function flush(ended?: { gaveUp: Failure | null }): Promise<void> {
    for (; next < items.length; next++) {
      const item = items[next] as Item;
      const ready = waiting.get(item);
      waiting.delete(item);
      if (ready) await print(item, ...ready);
      else if (!ended) return;
      else {
        unfinished.push(item);
        await printUnfinished(item, ended.gaveUp);
      }
    }
  }

  const onResult: typeof job.onResult = (item, result, origin) => {
    const failure = job.failureOf(result);
    if (failure) failures.add(failure.kind);
    // What asked no model, such as a dead link, is tried again for free.
    if (failure === null && origin === 'asked') journal?.add(job.keyOf(item), result);
    if (origin === 'resumed') resumed += 1;
    waiting.set(item, [result, origin === 'copy']);
    printing = printing.then(() => flush());
    return printing;
  };
  // On a terminal, the results themselves show the progress.
  const onProgress = items.length > 1 && !process.stdout.isTTY ? showProgress : undefined;
  let isComplete = false;
  try {
    const stored = (key: string): Result | undefined => journal?.find(key);
    const gaveUp = await runBatch(items, { ...job, stored, onResult }, { ...control, onProgress });
    await flush({ gaveUp });
    await end?.();
    isComplete = unfinished.length + failures.size === 0;

    const done = `${items.length - unfinished.length} of ${items.length}`;
    if (resumed > 0) notify(`Taken from the journal, and not asked again: ${resumed} of ${items.length}.`);
    if (failures.size > 0) process.exitCode = 1;
    if (control.stop?.aborted) {
      const places = `${placeOf(unfinished.slice(0, 10))}${unfinished.length > 10 ? ', …' : ''}`;
      notify(`Interrupted: ${done} are printed.${unfinished.length > 0 ? ` Not finished: ${places}` : ''}`);
      process.exitCode = INTERRUPTED;
    } else if (gaveUp && unfinished.length > 0) {
      const place = placeOf(unfinished.slice(0, 1));
      notify(`Stopped at ${place}: from there on, nothing was sent. ${failureText(gaveUp)}`);
    }
  } finally {
    journal?.close(isComplete);
  }
  if (failures.has('auth')) adviseOnKey(endpoint);
  const offered =
    failures.has('model-not-found') && endpoint ? await listModels(endpoint).catch(() => []) : [];
  if (offered.length > 0) notify(`Models on offer: ${offered.join(', ')}`);
}
