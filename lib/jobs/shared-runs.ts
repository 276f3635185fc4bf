import PQueue from 'p-queue';
import type { Check } from '@/lib/check/schema';
import { MOST_CHECKS_AT_ONCE } from '@/lib/storage/from-settings';

type Listener = (check: Check) => void;
type Work = (signal: AbortSignal, onProgress: Listener) => Promise<Check>;

interface SharedRun {
  controller: AbortController;
  listeners: Set<Listener>;
  latest?: Check;
}

// Normal and private checks use the same connections, so they wait in one queue.
const queue = new PQueue({ concurrency: MOST_CHECKS_AT_ONCE });
let started = 0;

/** Lets equal checks share their requests. */
export class SharedRuns {
  private readonly runs = new Map<string, SharedRun>();

  /** The listener hears progress and then the result, until `signal` aborts. */
  join(key: string, work: Work, listener: Listener, signal: AbortSignal): void {
    const running = this.runs.get(key);
    const run = running ?? { controller: new AbortController(), listeners: new Set() };
    run.listeners.add(listener);
    signal.addEventListener('abort', () => {
      run.listeners.delete(listener);
      if (run.listeners.size > 0) return;
      run.controller.abort();
      this.remove(key, run);
    });
    if (!running) this.start(key, run, work);
    else if (run.latest) listener(run.latest);
  }

  private start(key: string, run: SharedRun, work: Work): void {
    this.runs.set(key, run);
    const tell: Listener = (check) => {
      run.latest = check;
      if (check.assessment.outcome) this.remove(key, run);
      for (const listener of [...run.listeners]) listener(check);
    };
    const { signal } = run.controller;
    // The newest goes first: it is the one that somebody is looking at.
    queue.add(async () => signal.aborted || tell(await work(signal, tell)), { priority: started++ });
  }

  private remove(key: string, run: SharedRun): void {
    if (this.runs.get(key) === run) this.runs.delete(key);
  }
}
