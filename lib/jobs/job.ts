import { failure } from '@/lib/check/errors';
import type { Check, Failure } from '@/lib/check/schema';
import { requestsOf } from '@/lib/check/select-steps';
import { endCheck, withCheck } from '@/lib/check/state';
import type { CheckRecord } from '@/lib/storage/check-record';
import type { CheckStore } from './check-store';

const PUBLISH_EVERY_MS = 50;
const SAVE_EVERY_MS = 1_000;

/** One running check: paces how often its views and its stored record hear of progress. */
export class Job {
  readonly controller = new AbortController();
  readonly done: Promise<void>;
  private finish: () => void = () => undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private savedAt = 0;

  constructor(
    public record: CheckRecord,
    /** Null for a check that is not kept. */
    private store: CheckStore | null,
    private readonly publish: (record: CheckRecord) => void,
  ) {
    this.done = new Promise((resolve) => {
      this.finish = resolve;
    });
  }

  get ended(): boolean {
    return this.record.assessment.outcome !== null;
  }

  get isKept(): boolean {
    return this.store !== null;
  }

  /** Stores the record as it stands. */
  async save(): Promise<void> {
    if (!this.store || (await this.store.save(this.record)) !== Boolean(this.record.unsaved)) return;
    const { unsaved, ...record } = this.record;
    this.record = unsaved ? record : { ...record, unsaved: true };
    this.publish(this.record);
  }

  update(check: Check, change: Partial<CheckRecord> = {}): void {
    if (this.ended) return;
    const { outcome, gate } = check.assessment;
    const urgent = outcome !== null || gate !== this.record.assessment.gate;
    this.record = withCheck({ ...this.record, ...change }, check);
    if (urgent) this.flush();
    else this.timer ??= setTimeout(() => this.flush(), PUBLISH_EVERY_MS);
  }

  fail(cause: Failure): void {
    if (!this.ended) this.update(endCheck(this.record, cause));
  }

  /** Cancels it. From now on nothing is written, so that a deleted check does not come back. */
  discard(): void {
    this.store = null;
    this.fail(failure('cancelled'));
  }

  private isWorthSaving(): boolean {
    const { progress, steps } = this.record;
    const arrived =
      progress?.requests.some(({ purpose, reply }) => purpose === 'explain' && reply) ||
      requestsOf(steps, 'explain').length > 0;
    return (
      progress?.stage === 'diagnosing' ||
      progress?.settled !== undefined ||
      (arrived && Date.now() - this.savedAt > SAVE_EVERY_MS)
    );
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.publish(this.record);
    if (this.ended) {
      this.controller.abort();
      this.save().then(this.finish);
    } else if (this.isWorthSaving()) {
      this.savedAt = Date.now();
      this.store?.saveProgress(this.record);
    }
  }
}
