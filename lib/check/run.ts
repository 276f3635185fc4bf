import { newId } from '@/lib/locale/id';
import type { Document } from '@/lib/support/schema';
import { assess } from './assess/assess';
import type { CheckControl, CheckOptions } from './options';
import { type Request, sendRequest } from './request';
import type { Assessment, Check, CheckInput, Failure, Progress, RequestStep, Rule, Step } from './schema';
import { checkedAsOf, roundOf } from './select-steps';
import { endCheck, newCheck } from './state';

/** One check while it runs. Steps read it, and can only append to it. */
export class Run {
  readonly signal: AbortSignal;
  /** All that passages were chosen from. It is not stored. */
  readonly documents = new Set<Document>();
  private readonly stopper = new AbortController();
  private check: Check;
  private progress: Progress = { stage: null, requests: [] };

  constructor(
    readonly input: CheckInput,
    readonly options: CheckOptions & CheckControl,
  ) {
    this.signal = AbortSignal.any([this.stopper.signal, ...(options.signal ? [options.signal] : [])]);
    // The earlier check was billed for its own requests.
    const steps = (options.earlier ?? []).flatMap((step): Step[] =>
      step.type === 'end' ? [] : ['usage' in step ? { ...step, usage: null } : step],
    );
    this.check = { ...newCheck(input, options), steps };
  }

  get steps(): Step[] {
    return this.check.steps;
  }

  /** The wording to judge. */
  get statement(): string {
    return checkedAsOf(this.input, this.steps) ?? this.input.claim;
  }

  /** The assessment that the check would have if it ended now. */
  get provisional(): Assessment {
    return this.assessUnder(this.options.rule);
  }

  assessUnder(rule: Rule): Assessment {
    return assess(
      this.input,
      [...this.steps, { type: 'end', failure: null }],
      this.check.assessment.judge,
      rule,
    );
  }

  /** Throws once the check is cancelled or over, so that no step follows its end. */
  append(step: Step): void {
    this.signal.throwIfAborted();
    const steps = [...this.steps, step];
    const assessment = assess(this.input, steps, this.check.assessment.judge, this.options.rule);
    this.check = { input: this.input, steps, assessment };
    this.report({});
  }

  /** Tells the reader what is under way, until `work` ends. */
  async during<Result>(stage: Progress['stage'], work: () => Promise<Result>): Promise<Result> {
    this.report({ stage });
    const result = await work();
    this.report({ stage: null });
    return result;
  }

  /** The same for work that cannot change the verdict, which the reader sees meanwhile. */
  afterVerdict(stage: Progress['stage'], work: () => Promise<void>): Promise<void> {
    this.report({ settled: this.provisional });
    return this.during(stage, work);
  }

  /** Asks the language model and appends the request, failed or not. */
  async ask(request: Omit<Request, 'id' | 'round' | 'onText'>): Promise<RequestStep> {
    const { languageModel } = this.options;
    if (!languageModel) throw new Error('This step needs a language model.');
    this.signal.throwIfAborted();
    const sent = {
      id: newId(),
      round: roundOf(this.steps),
      purpose: request.purpose,
      prompt: request.prompt,
    };
    const others = (): Progress['requests'] => this.progress.requests.filter(({ id }) => id !== sent.id);
    const show = (reply: string, begun: boolean): void =>
      this.report({ requests: [...others(), { ...sent, reply, begun }] });
    show('', false);
    const step = await sendRequest(languageModel, {
      ...request,
      ...sent,
      signal: AbortSignal.any([this.signal, ...(request.signal ? [request.signal] : [])]),
      onText: (reply) => show(reply, true),
    });
    this.signal.throwIfAborted();
    this.progress = { ...this.progress, requests: others() };
    this.append(step);
    return step;
  }

  /** Also aborts the requests still under way, so that they cost no more. */
  end(failure: Failure | null): Check {
    this.stopper.abort();
    return endCheck({ ...this.check, progress: this.progress }, failure);
  }

  private report(change: Partial<Progress>): void {
    if (this.signal.aborted) return;
    this.progress = { ...this.progress, ...change };
    this.options.onProgress?.({ ...this.check, progress: this.progress });
  }
}
