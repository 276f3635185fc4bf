import { checkClaim } from '@/lib/check/check';
import { assertCheckable, MAX_CLAIM_LENGTH } from '@/lib/check/claim';
import { digest } from '@/lib/check/digest';
import { cancelled, type Failure, toFailure } from '@/lib/check/errors';
import type { Retriever } from '@/lib/check/evidence/types';
import { type CheckInput, failedResult, inputOf, pendingResult } from '@/lib/check/result';
import { type CheckRecord, newCheckId, type PageRef } from '@/lib/storage/check-record';
import { Flights } from './flights';
import { Job } from './job';
import { keepingAlive } from './keep-alive';
import { Ledger } from './ledger';
import { loadSetup } from './setup';

export interface CheckRequest {
  input: CheckInput;
  page: PageRef | null;
  private: boolean;
  /** Ask the model even if an earlier result could be reused. */
  fresh?: boolean;
  /** A connection test, which is not kept. */
  trial?: boolean;
  previousId?: string;
  splitFrom?: CheckRecord['splitFrom'];
  article?: CheckRecord['article'];
  /** Why the selection could not be read. */
  refusal?: Failure;
}

export interface CheckEvents {
  /** A check was started, made progress or ended. */
  changed(record: CheckRecord): void;
  /** History now holds the check's latest state. */
  stored(record: CheckRecord): void;
}

function refusalOf({ input, refusal }: CheckRequest): Failure | undefined {
  try {
    if (!refusal) assertCheckable(input.claim);
    return refusal;
  } catch (error) {
    return toFailure(error);
  }
}

function newRecord(request: CheckRequest): CheckRecord {
  const createdAt = Date.now();
  const { claim } = request.input;
  return {
    version: 1,
    id: newCheckId(createdAt),
    createdAt,
    page: request.page,
    private: request.private,
    model: '',
    fingerprint: '',
    reusedFrom: null,
    previousId: request.previousId ?? null,
    splitFrom: request.splitFrom,
    article: request.article,
    // One character past the limit still shows what was refused, and is refused again.
    result: pendingResult({ ...request.input, claim: claim.slice(0, MAX_CLAIM_LENGTH + 1) }),
  };
}

/** Starts, cancels and recovers checks. */
export class Checks {
  readonly ledger = new Ledger();
  private readonly flights = new Flights();
  private readonly jobs = new Map<string, Job>();
  private readonly latestStates = new WeakMap<CheckRecord, Job>();
  private readonly started = new Set<string>();
  /** The last selection that could not be read. It is not history, but the popup must not show an older check for it. */
  private refused: CheckRecord | null = null;
  private readonly recovered: Promise<void>;

  constructor(private readonly events: CheckEvents) {
    this.recovered = this.ledger
      .recover((id) => this.started.has(id))
      .then((records) => records.forEach(events.stored));
  }

  get running(): number {
    return [...this.jobs.values()].filter((job) => !job.ended).length;
  }

  /** Returns at once; the check goes on by itself. */
  start(request: CheckRequest): CheckRecord {
    const refusal = refusalOf(request);
    const record = newRecord(request);
    const kept = !request.trial && record.result.claim !== '';
    const job = new Job(record, kept ? this.ledger : null, this.events.changed);
    this.jobs.set(record.id, job);
    this.started.add(record.id);
    keepingAlive(job.done).then(() => {
      this.jobs.delete(record.id);
      this.events.stored(job.record);
    });
    if (refusal) job.update(failedResult(record.result, refusal));
    else
      this.run(job, request).catch((error) => job.update(failedResult(job.record.result, toFailure(error))));
    if (!record.result.claim) this.refused = job.record;
    this.latestStates.set(job.record, job);
    return job.record;
  }

  /** The latest state of a check that was just started or read. */
  current(record: CheckRecord): CheckRecord {
    return (this.latestStates.get(record) ?? this.jobs.get(record.id))?.record ?? record;
  }

  async finished(id: string): Promise<CheckRecord | null> {
    await this.jobs.get(id)?.done;
    return this.find(id);
  }

  cancel(id: string): void {
    const job = this.jobs.get(id);
    job?.update(failedResult(job.record.result, cancelled()));
  }

  async find(id: string): Promise<CheckRecord | null> {
    await this.recovered;
    return this.jobs.get(id)?.record ?? this.ledger.find(id);
  }

  async latest(includePrivate: boolean): Promise<CheckRecord | null> {
    await this.recovered;
    const stored = await this.ledger.latest(includePrivate);
    if (this.refused && this.refused.id > (stored?.id ?? '')) return this.refused;
    return stored && (this.jobs.get(stored.id)?.record ?? stored);
  }

  /** Stops the matching checks and keeps them from being written again. */
  discard(which: (record: CheckRecord) => boolean): void {
    if (this.refused && which(this.refused)) this.refused = null;
    for (const job of this.jobs.values()) {
      if (!which(job.record)) continue;
      job.discard();
      this.cancel(job.record.id);
    }
  }

  private async run(job: Job, { input, fresh, trial }: CheckRequest): Promise<void> {
    const setup = await loadSetup();
    const { settings, endpoint, trackRecord } = setup;
    const options = trial ? { ...setup.options, searchMode: 'off' as const } : setup.options;
    const { model, ...method } = options;
    const pageUrl = job.record.page?.url;
    const searching =
      input.search || options.searchMode !== 'off' ? [settings.sources, settings.searxngUrl, pageUrl] : null;
    const fingerprint = await digest([
      endpoint?.baseUrl,
      model.id,
      method,
      inputOf(job.record.result),
      searching,
    ]);
    // The search code is slow to start, and most checks do not need it.
    const retrieve: Retriever = async (request) =>
      (await import('./search-setup')).retrieverFor(setup, pageUrl)(request);
    const earlier =
      fresh || trial ? undefined : await this.ledger.reusable(fingerprint, job.record.createdAt);
    const editedPrompts = Boolean(settings.prompts.gate ?? settings.prompts.explain);
    const change = {
      editedPrompts,
      model: model.id,
      fingerprint,
      trackRecord,
      autoContext: settings.autoContext,
    };
    if (earlier)
      return job.update(earlier.result, { ...change, reusedFrom: earlier.reusedFrom ?? earlier.createdAt });
    if (job.ended) return;

    job.update(job.record.result, change);
    this.flights.join(
      trial ? job.record.id : fingerprint,
      (signal, onProgress) => checkClaim(input, { ...options, retrieve, signal, onProgress }),
      (result) => job.update(result),
      job.controller.signal,
    );
    await job.save();
    this.events.stored(job.record);
  }
}
