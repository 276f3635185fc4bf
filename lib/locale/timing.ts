export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener('abort', abort);
      resolve();
    }, milliseconds);
    signal?.addEventListener('abort', abort, { once: true });
  });
}

/** Its signal aborts with `cancel`, or after a silence. */
export class StallTimer {
  private readonly controller = new AbortController();
  private timer: ReturnType<typeof setTimeout> | undefined;
  readonly signal: AbortSignal;
  stalled = false;

  constructor(
    private readonly silenceMs: number,
    cancel?: AbortSignal,
  ) {
    this.signal = AbortSignal.any([this.controller.signal, ...(cancel ? [cancel] : [])]);
    this.heard();
  }

  heard(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.stalled = true;
      this.end();
    }, this.silenceMs);
  }

  /** Also aborts whatever still uses the signal. */
  end(): void {
    clearTimeout(this.timer);
    this.controller.abort();
  }
}
