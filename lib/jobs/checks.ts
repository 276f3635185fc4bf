import { assertCheckable, MAX_CLAIM_LENGTH } from '@/lib/check/claim';
import { failure, toFailure } from '@/lib/check/errors';
import type { CheckInput, Failure, RequestStep } from '@/lib/check/schema';
import { type Claim, endCheck, newCheck, toInput, withCheck } from '@/lib/check/state';
import type { Steer } from '@/lib/check/steer';
import type { Checker } from '@/lib/connect/create-checker';
import { newId } from '@/lib/locale/id';
import { t } from '@/lib/locale/translate';
import type { CheckRecord } from '@/lib/storage/check-record';
import { loadSetup, loadTrialSetup, type Setup, type TrialConnection } from '@/lib/storage/from-settings';
import { lastTouched, threadKey, touchedAt } from '@/lib/storage/thread';
import { lastingSteers } from '@/lib/storage/thread-words';
import type { CheckStore } from './check-store';
import { Job } from './job';
import { keepingAlive } from './keep-alive';
import { fingerprintOf, isReusable, stillStands } from './reuse';
import { SharedRuns } from './shared-runs';

export interface CheckRequest extends Pick<CheckRecord, 'page' | 'splitFrom' | 'article' | 'before'> {
  input: Claim;
  origin?: RequestStep[];
  /** Ask the model even if an earlier check could be reused. */
  fresh?: boolean;
  /** A connection test, which is not kept. */
  trial?: TrialConnection;
  /** The settings, if the caller began to load them while it read the claim. */
  loading?: Promise<Setup>;
  previousId?: string;
  steers?: Steer[];
  /** Goes on from this check, if the same model made it. */
  resumes?: CheckRecord;
  /** Why the selection could not be read. */
  refusal?: Failure;
}

export interface CheckEvents {
  /** A check was started, made progress or ended. */
  changed(record: CheckRecord): void;
  /** The store now holds the check's latest state. */
  stored(record: CheckRecord): void;
}

function newRecord(request: CheckRequest, isPrivate: boolean): CheckRecord {
  const createdAt = Date.now();
  const { input, page, previousId = null, before, splitFrom, article, origin = [] } = request;
  return {
    version: 3,
    id: newId(createdAt),
    createdAt,
    page,
    private: isPrivate,
    model: '',
    fingerprint: '',
    reusedFrom: null,
    previousId,
    before,
    splitFrom,
    article,
    origin,
    // One character past the limit still shows what was refused, and is refused again.
    ...newCheck(toInput({ ...input, claim: input.claim.slice(0, MAX_CLAIM_LENGTH + 1) })),
  };
}

/** No test measured a check that the reader steered, and a question must not move the verdict. */
function ruleOf(
  checker: Checker,
  input: CheckInput,
  steers: Steer[],
  resumed?: CheckRecord,
): ReturnType<Checker['ruleFor']> {
  const own = checker.ruleFor(input);
  if (steers.at(-1)?.action === 'ask' && resumed?.assessment.rule)
    return { rule: resumed.assessment.rule, trackRecord: resumed.trackRecord ?? null };
  const { bound, ...rule } = own.rule;
  return steers.length > 0
    ? { rule: { ...rule, ...(bound && { uncovered: true }) }, trackRecord: null }
    : own;
}

/** The signals need no model, so their warnings show even where none is set up. */
async function failToStart(job: Job, cause: Failure): Promise<void> {
  const { claim, checkedAs } = job.record.input;
  const steps = await import('@/lib/check/signals')
    .then(async ({ signalsStep }) => [await signalsStep(claim, checkedAs ?? claim)])
    .catch(() => []);
  job.update(endCheck({ ...job.record, steps }, cause));
}

/** Starts, cancels and recovers the checks of the normal windows, or those of the private ones. */
export class Checks {
  private readonly closer = new AbortController();
  /** Aborts when these checks are closed. Work done on their behalf must stop with it. */
  readonly closed: AbortSignal = this.closer.signal;
  private readonly runs = new SharedRuns();
  private readonly jobs = new Map<string, Job>();
  private readonly latestStates = new WeakMap<CheckRecord, Job>();
  private readonly started = new Set<string>();
  /** The last selection that could not be read. It is not history, but the popup must not show an older check for it. */
  private refused: CheckRecord | null = null;
  private readonly recovered: Promise<void>;

  constructor(
    readonly isPrivate: boolean,
    private readonly store: CheckStore,
    private readonly events: CheckEvents,
  ) {
    this.recovered = this.recover();
  }

  get running(): number {
    return [...this.jobs.values()].filter((job) => !job.ended).length;
  }

  /** Returns at once; the check goes on by itself. */
  start(request: CheckRequest): CheckRecord {
    const record = newRecord(request, this.isPrivate);
    const kept = !request.trial && record.input.claim !== '' && !this.closed.aborted;
    const job = new Job(record, kept ? this.store : null, this.events.changed);
    this.jobs.set(record.id, job);
    this.started.add(record.id);
    keepingAlive(job.done).then(() => {
      this.jobs.delete(record.id);
      this.events.stored(job.record);
    });
    const refusal = this.refusalOf(request);
    if (refusal) job.fail(refusal);
    else this.run(job, request).catch((error) => failToStart(job, toFailure(error)));
    if (!record.input.claim) this.refused = job.record;
    this.latestStates.set(job.record, job);
    return job.record;
  }

  /** Opens the claim's thread where it stands, or begins one. */
  async open(request: CheckRequest): Promise<CheckRecord> {
    const key = threadKey(request);
    const stored = await this.store.standing(key);
    // A check that an earlier worker left running has to end first.
    const found = stored && (await this.find(stored.id));
    const standing = lastTouched([found, ...this.jobsOf(key).map(({ record }) => record)]);
    if (!standing || request.refusal) return this.start(request);
    if (await stillStands(standing, request.loading)) return this.returnTo(standing);
    const {
      id: previousId,
      input,
      before,
      assessment: { outcome, reason },
    } = standing;
    // An article's claim has context that this reader has not asked to send.
    if (!before)
      return this.start({ ...request, input: { ...request.input, given: input.given }, previousId });
    const steers = lastingSteers(standing);
    return this.start({
      ...request,
      input,
      steers,
      previousId,
      before: { outcome, reason, cause: 'again', steers },
    });
  }

  /** Counts a request that belongs to no single check, whatever becomes of it. */
  countRequest({ id, usage }: Pick<RequestStep, 'id' | 'usage'>, model: string): void {
    if (usage) keepingAlive(this.store.saveRequest({ id, usage, model }));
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
    this.jobs.get(id)?.fail(failure('cancelled'));
  }

  async find(id: string): Promise<CheckRecord | null> {
    await this.recovered;
    return this.jobs.get(id)?.record ?? this.store.find(id);
  }

  async latest(): Promise<CheckRecord | null> {
    await this.recovered;
    const stored = await this.store.latest();
    return lastTouched([stored && this.current(stored), this.refused]);
  }

  /** Newest first. */
  ofArticle(id: string): Promise<CheckRecord[]> {
    return this.store.ofArticle(id);
  }

  /** Every check of this one's claim on its page, oldest first. */
  async threadOf(record: CheckRecord): Promise<CheckRecord[]> {
    const key = threadKey(record);
    const all = [record, ...(await this.store.ofThread(key)), ...this.jobsOf(key).map((job) => job.record)];
    return [...new Map(all.map((one) => [one.id, one])).values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  /** Makes an earlier check the one that its thread stands at. */
  async returnTo(earlier: CheckRecord): Promise<CheckRecord> {
    const standing = await this.store.standing(threadKey(earlier));
    const now = this.current(earlier);
    if (!now.assessment.outcome) return now;
    const record = { ...now, returnedAt: Math.max(Date.now(), touchedAt(standing ?? now) + 1) };
    await this.store.save(record);
    this.events.stored(record);
    return record;
  }

  /** Resolves with the ids of the checks that went. */
  async removeThread(record: CheckRecord): Promise<string[]> {
    const key = threadKey(record);
    const checks = await this.threadOf(record);
    for (const job of this.jobsOf(key)) job.discard();
    await this.store.removeThread(key);
    return checks.map(({ id }) => id);
  }

  async clear(): Promise<void> {
    this.refused = null;
    for (const job of this.jobs.values()) job.discard();
    await this.store.clear();
  }

  /** Stops and forgets everything. A check that is started later is cancelled at once, and not kept. */
  close(): Promise<void> {
    this.closer.abort();
    return this.clear();
  }

  private jobsOf(key: string): Job[] {
    return [...this.jobs.values()].filter(({ record, isKept }) => isKept && threadKey(record) === key);
  }

  private refusalOf({ input, refusal }: CheckRequest): Failure | undefined {
    if (this.closed.aborted) return failure('cancelled');
    try {
      if (!refusal) assertCheckable(input.claim);
      return refusal;
    } catch (error) {
      return toFailure(error);
    }
  }

  /** Ends the checks that an earlier worker left running. */
  private async recover(): Promise<void> {
    const abandoned = (await this.store.running()).filter(({ id }) => !this.started.has(id));
    const ended = abandoned.map((record) =>
      record.assessment.outcome ? record : withCheck(record, endCheck(record, failure('interrupted'))),
    );
    await Promise.all(ended.map((record) => this.store.save(record)));
    ended.forEach(this.events.stored);
  }

  private async run(job: Job, { fresh, trial, loading, steers = [], resumes }: CheckRequest): Promise<void> {
    const setup = await (trial ? loadTrialSetup(trial) : (loading ?? loadSetup()));
    const { settings, checker } = setup;
    const { input, page, createdAt, id } = job.record;
    const resumed = resumes?.model === checker.model && resumes.assessment.rule ? resumes : undefined;
    if (!resumed && steers.at(-1)?.action === 'ask' && resumes)
      throw new Error(t('Another model made this check. Check it again, and then ask.'));
    const { rule, trackRecord } = ruleOf(checker, input, steers, resumed);
    const fingerprint = await fingerprintOf(job.record, setup, steers);
    const alike = fresh || trial ? [] : await this.store.alike(fingerprint);
    const earlier = alike.find((record) => isReusable(record, createdAt));
    const about = {
      editedPrompts: Boolean(settings.prompts.gate ?? settings.prompts.explain),
      model: checker.model,
      fingerprint,
      trackRecord,
      noRegion: !checker.options.region,
      autoContext: settings.autoContext,
    };
    if (earlier)
      return job.update(earlier, { ...about, reusedFrom: earlier.reusedFrom ?? earlier.createdAt });
    if (job.ended) return;

    job.update(newCheck(input, { ...checker.options, rule }), about);
    this.runs.join(
      trial || resumed ? id : fingerprint,
      (signal, onProgress) =>
        checker.check(input, {
          rule,
          steers,
          earlier: resumed?.steps,
          pageUrl: page?.url,
          pageLanguage: page?.language,
          signal,
          onProgress,
        }),
      (check) => job.update(check),
      job.controller.signal,
    );
    await job.save();
    this.events.stored(job.record);
  }
}
