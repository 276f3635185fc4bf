import type { CheckError } from '@/lib/check/errors';

const MOST_RETRIES: Partial<Record<CheckError['kind'], number>> = { 'rate-limit': 3, server: 2, network: 1 };
const LONGEST_TOTAL_WAIT_MS = 60_000;
const FIRST_BACKOFF_MS = 400;

/** Bounds the retries of one request, in number and in time. */
export class RetryBudget {
  private retries = 0;
  private waitedMs = 0;

  /** How long to wait before trying again, or null to give up. */
  next({ kind }: CheckError, retryAfterMs: number | null): number | null {
    const wait = retryAfterMs ?? FIRST_BACKOFF_MS * 2 ** this.retries * (1 + Math.random() / 4);
    this.retries += 1;
    this.waitedMs += wait;
    return this.retries <= (MOST_RETRIES[kind] ?? 0) && this.waitedMs <= LONGEST_TOTAL_WAIT_MS ? wait : null;
  }
}
