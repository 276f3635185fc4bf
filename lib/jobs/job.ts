import type { CheckResult } from '@/lib/check/result';
import type { CheckRecord } from '@/lib/storage/check-record';
import type { Ledger } from './ledger';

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
    private ledger: Ledger | null,
    private readonly publish: (record: CheckRecord) => void,
  ) {
    this.done = new Promise((resolve) => {
      this.finish = resolve;
    });
  }

  get ended(): boolean {
    return this.record.result.outcome !== null;
  }

  /** Stores the record as it stands. */
  async save(): Promise<void> {
    if (!this.ledger || (await this.ledger.save(this.record)) !== Boolean(this.record.unsaved)) return;
    const { unsaved, ...record } = this.record;
    this.record = unsaved ? record : { ...record, unsaved: true };
    this.publish(this.record);
  }

  update(result: CheckResult, change: Partial<CheckRecord> = {}): void {
    if (this.ended) return;
    const urgent = result.outcome !== null || result.gate !== this.record.result.gate;
    this.record = { ...this.record, ...change, result };
    if (urgent) this.flush();
    else this.timer ??= setTimeout(() => this.flush(), PUBLISH_EVERY_MS);
  }

  /** From now on nothing is written, so that a deleted check does not come back. */
  discard(): void {
    this.ledger = null;
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.publish(this.record);
    if (this.ended) {
      this.controller.abort();
      this.save().then(this.finish);
    } else if (
      this.record.result.stage === 'diagnosing' ||
      (this.record.result.explanation && Date.now() - this.savedAt > SAVE_EVERY_MS)
    ) {
      this.savedAt = Date.now();
      this.ledger?.saveProgress(this.record);
    }
  }
}
