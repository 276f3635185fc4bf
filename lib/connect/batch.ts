import PQueue from 'p-queue';
import type { ErrorKind, FailureCode } from '@/lib/check/failure-codes';
import type { Failure } from '@/lib/check/schema';
import { type Endpoint, isLoopback } from '@/lib/models/endpoint';

const LASTING: (ErrorKind | FailureCode)[] = [
  'auth',
  'no-credit',
  'not-configured',
  'origin-refused',
  'model-not-found',
  'unreachable',
  'local-server-unreachable',
];
const ABOUT_ONE_CLAIM: ErrorKind[] = [
  'invalid-input',
  'context-length',
  'content-filter',
  'output-limit',
  'empty-reply',
  'cancelled',
];
const MOST_IN_A_ROW = { lasting: 2, any: 5 };
// A few start at first, so that a refused key is met by few requests.
const FIRST_WAVE = 6;
const FIRST_WAVE_MS = 1_000;
// One slow item must not idle the workers, nor let results that wait for it pile up without end.
const MOST_AHEAD = 5_000;

export interface BatchControl {
  concurrency: number;
  /** Starts nothing more. */
  stop?: AbortSignal;
  /** Also drops what is under way. */
  abort: AbortSignal;
  onProgress?(done: number, total: number): unknown;
}

/** A `copy` is the result of an equal item, and cost nothing. */
export type ResultOrigin = 'asked' | 'resumed' | 'copy';

export interface BatchJob<Item, Result> {
  /** Items with the same key are asked about once. */
  keyOf(item: Item): string;
  /** The result that an earlier run stored for this key. */
  stored?(key: string): Result | undefined;
  ask(item: Item): Promise<Result>;
  /** Null for a success, and undefined if no model was asked. */
  failureOf(result: Result): Failure | null | undefined;
  /** Called for each item as soon as it has a result, in any order. */
  onResult?(item: Item, result: Result, origin: ResultOrigin): unknown;
}

/** A model on this device has no endpoint. */
export const isLocal = (endpoint: Endpoint | null | undefined): boolean =>
  !endpoint || Boolean(endpoint.preset.local) || isLoopback(endpoint.baseUrl);

/** A local model answers in turn, so checks that wait for it would only time out. */
export const concurrencyFor = (endpoint: Endpoint | null | undefined, hosted = 4): number =>
  isLocal(endpoint) ? 1 : hosted;

/** Every other claim would fail alike, and asking on may get the account blocked. */
export const isLasting = ({ kind, code }: Failure): boolean =>
  LASTING.includes(kind) || LASTING.includes(code);

/** The items with no result yet, and then the failed ones, which may fail every time and end the batch. */
export const remaining = <Item>(items: Item[], hasFailed: (item: Item) => boolean | undefined): Item[] =>
  [undefined, true].flatMap((state) => items.filter((item) => hasFailed(item) === state));

/** Resolves with the failure that made it give up, if one did. Rejects if the job does, once nothing is under way. */
export async function runBatch<Item, Result>(
  items: Item[],
  job: BatchJob<Item, Result>,
  { concurrency, stop, abort, onProgress }: BatchControl,
): Promise<Failure | null> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = job.keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  const queue = new PQueue({ concurrency: Math.min(concurrency, FIRST_WAVE) });
  const widen = (): void => void Object.assign(queue, { concurrency });
  const timer = setTimeout(widen, FIRST_WAVE_MS);
  const inARow = { lasting: 0, any: 0 };
  const errors: unknown[] = [];
  let gaveUp: Failure | null = null;
  let done = 0;

  async function ask(item: Item): Promise<Result | undefined> {
    if (stop?.aborted || abort.aborted || gaveUp || errors.length > 0) return undefined;
    const result = await job.ask(item);
    if (abort.aborted) return undefined;
    const failure = job.failureOf(result);
    if (failure === undefined) return result;
    inARow.lasting = failure && isLasting(failure) ? inARow.lasting + 1 : 0;
    inARow.any = failure && !ABOUT_ONE_CLAIM.includes(failure.kind) ? inARow.any + 1 : 0;
    if (inARow.lasting >= MOST_IN_A_ROW.lasting || inARow.any >= MOST_IN_A_ROW.any) gaveUp ??= failure;
    if (!failure) widen();
    return result;
  }

  async function settle(key: string, equal: Item[]): Promise<void> {
    const stored = job.stored?.(key);
    // Scattered claims that always fail must not end every resumed run.
    if (stored) inARow.any = 0;
    const result = stored ?? (await ask(equal[0] as Item));
    if (result === undefined) return;
    for (const [at, item] of equal.entries()) {
      await job.onResult?.(item, result, at > 0 ? 'copy' : stored ? 'resumed' : 'asked');
      done += 1;
      await onProgress?.(done, items.length);
    }
  }

  const begun: Promise<unknown>[] = [];
  for (const [key, equal] of groups) {
    begun.push(queue.add(() => settle(key, equal).catch((error: unknown) => errors.push(error))));
    if (begun.length >= MOST_AHEAD) await begun.shift();
  }
  await queue.onIdle();
  clearTimeout(timer);
  if (errors.length > 0) throw errors[0];
  return gaveUp;
}
