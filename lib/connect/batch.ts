import PQueue from 'p-queue';
import type { Failure } from '@/lib/check/schema';

// These would fail alike for every claim, and asking on may get the account blocked.
const REFUSALS: Failure['kind'][] = ['auth', 'no-credit'];
const MOST_REFUSALS = 2;
const FIRST_WAVE = 6;
const FIRST_WAVE_MS = 1_000;

/** The queue of a batch, which tells when the batch should stop asking. */
export class Batch {
  readonly queue: PQueue;
  refusal: Failure | null = null;
  private inARow = 0;
  private readonly timer: ReturnType<typeof setTimeout>;

  /** A few start at first, so that a refused key is met by few requests. */
  constructor(private readonly concurrency: number) {
    this.queue = new PQueue({ concurrency: Math.min(concurrency, FIRST_WAVE) });
    this.timer = setTimeout(() => this.open(), FIRST_WAVE_MS);
  }

  /** Call it as each claim ends. */
  note(failure: Failure | null | undefined): void {
    this.inARow = failure && REFUSALS.includes(failure.kind) ? this.inARow + 1 : 0;
    if (failure && this.inARow >= MOST_REFUSALS) this.refusal ??= failure;
    if (this.inARow === 0) this.open();
  }

  private open(): void {
    clearTimeout(this.timer);
    this.queue.concurrency = this.concurrency;
  }
}
