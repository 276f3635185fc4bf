import { create } from 'zustand';
import { type BatchControl, concurrencyFor } from '@/lib/connect/batch';
import type { Checker } from '@/lib/connect/create-checker';
import { MOST_CHECKS_AT_ONCE } from '@/lib/storage/from-settings';

interface Running {
  done: number;
  total: number;
  stop: AbortController;
  abort: AbortController;
}

/** The one batch that a page may run. */
export const useBatch = create<{ running: Running | null }>(() => ({ running: null }));

/** Names what only one tab may work on, since two would ask, and pay, twice. Any other is told `busy`. */
export interface Lock {
  name: string;
  busy: string;
}

export function withLock({ name, busy }: Lock, work: () => Promise<void>): Promise<void> {
  return navigator.locks.request(name, { ifAvailable: true }, (lock) =>
    lock ? work() : Promise.reject(new Error(busy)),
  );
}

/** Runs `work` as the page's batch, under its lock. */
export async function startBatch(
  lock: Lock,
  { endpoint }: Checker,
  work: (control: BatchControl) => Promise<void>,
  total = 0,
): Promise<void> {
  if (useBatch.getState().running) throw new Error(lock.busy);
  const [stop, abort] = [new AbortController(), new AbortController()];
  const onProgress = (done: number, total: number): void =>
    useBatch.setState({ running: { done, total, stop, abort } });
  const concurrency = concurrencyFor(endpoint, MOST_CHECKS_AT_ONCE);
  onProgress(0, total);
  try {
    await withLock(lock, () => work({ concurrency, stop: stop.signal, abort: abort.signal, onProgress }));
  } finally {
    abort.abort();
    useBatch.setState({ running: null });
  }
}

/** Drops the checks under way. */
export const abortBatch = (): void => useBatch.getState().running?.abort.abort();

/** The first call lets the checks under way end, since they are paid for. The second drops them. */
export function stopBatch(): void {
  const { running } = useBatch.getState();
  if (!running) return;
  (running.stop.signal.aborted ? running.abort : running.stop).abort();
  useBatch.setState({ running: { ...running } });
}
