import { type BatchControl, concurrencyFor } from '@/lib/connect/batch';
import type { Endpoint } from '@/lib/models/endpoint';

export const INTERRUPTED = 130;
const GRACE_MS = 3_000;

/** Ctrl-C starts nothing more, and gives the replies under way a moment to arrive. */
export function stopOnInterrupt(): { stop: AbortSignal; abort: AbortSignal } {
  const [stop, abort] = [new AbortController(), new AbortController()];
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      setTimeout(() => abort.abort(), stop.signal.aborted ? 0 : GRACE_MS).unref();
      stop.abort();
    });
  }
  return { stop: stop.signal, abort: abort.signal };
}

export const interruptibleControl = (
  endpoint: Endpoint | null | undefined,
  concurrency = concurrencyFor(endpoint),
): BatchControl => ({ concurrency, ...stopOnInterrupt() });
