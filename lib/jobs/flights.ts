import PQueue from 'p-queue';
import type { CheckResult } from '@/lib/check/result';

// Two requests each: six is all that a browser opens to an HTTP/1.1 server.
export const MOST_CHECKS_AT_ONCE = 3;

type Listener = (result: CheckResult) => void;
type Work = (signal: AbortSignal, onProgress: Listener) => Promise<CheckResult>;

interface Flight {
  controller: AbortController;
  listeners: Set<Listener>;
  latest?: CheckResult;
}

/** Runs a bounded number of checks, and lets equal ones share their requests. */
export class Flights {
  private readonly queue = new PQueue({ concurrency: MOST_CHECKS_AT_ONCE });
  private readonly flights = new Map<string, Flight>();
  private started = 0;

  /** The listener hears progress and then the result, until `signal` aborts. */
  join(key: string, work: Work, listener: Listener, signal: AbortSignal): void {
    const running = this.flights.get(key);
    const flight = running ?? { controller: new AbortController(), listeners: new Set() };
    flight.listeners.add(listener);
    signal.addEventListener('abort', () => {
      flight.listeners.delete(listener);
      if (flight.listeners.size > 0) return;
      flight.controller.abort();
      this.land(key, flight);
    });
    if (!running) this.launch(key, flight, work);
    else if (flight.latest) listener(flight.latest);
  }

  private launch(key: string, flight: Flight, work: Work): void {
    this.flights.set(key, flight);
    const tell: Listener = (result) => {
      flight.latest = result;
      if (result.outcome) this.land(key, flight);
      for (const listener of [...flight.listeners]) listener(result);
    };
    const { signal } = flight.controller;
    // The newest goes first: it is the one that somebody is looking at.
    this.queue.add(async () => signal.aborted || tell(await work(signal, tell)), {
      priority: this.started++,
    });
  }

  private land(key: string, flight: Flight): void {
    if (this.flights.get(key) === flight) this.flights.delete(key);
  }
}
