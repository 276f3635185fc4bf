import type { OpenAI } from 'openai';
import { CheckError, toFailure } from '@/lib/check/errors';
import type { LanguageModel, ModelRequest, Reply } from '@/lib/check/interfaces';
import { pause } from '@/lib/locale/timing';
import type { Endpoint } from './endpoint';
import { explainImageRejection, explainRejection } from './faults';
import { assertNotTruncated, assertSeesImages, isOllama } from './ollama';
import { blamedField, chooseParameters, isWorthRemembering, type Sampling, tooHighCap } from './parameters';
import { readReply } from './read-reply';
import { Rejection } from './rejection';
import { RetryBudget } from './retry';
import { createClient, underlyingFault } from './transport';
import { DEFAULT_TIMEOUTS, type Timeouts, Watchdog } from './watchdog';
import { budgetFor } from './window';

export interface ChatModelOptions extends Sampling {
  /** Request fields that this model is known to reject. */
  rejected?: string[];
  /** Called with the whole list when a request succeeds without a newly rejected field. */
  onLearned?: (rejected: string[]) => void;
  timeouts?: Timeouts;
  /** In tokens, as the user gave it. */
  contextWindow?: number;
}

function contentOf({ prompt, image }: ModelRequest): OpenAI.ChatCompletionUserMessageParam['content'] {
  return image
    ? [
        { type: 'text', text: prompt },
        { type: 'image_url', image_url: { url: image } },
      ]
    : prompt;
}

/** A model behind any OpenAI-compatible chat API. */
export class ChatModel implements LanguageModel {
  private readonly client: OpenAI;
  private readonly rejected: Set<string>;
  private readonly unheard = new Set<Watchdog>();

  constructor(
    private readonly endpoint: Endpoint,
    readonly id: string,
    private readonly options: ChatModelOptions = {},
  ) {
    this.client = createClient(endpoint);
    this.rejected = new Set(options.rejected);
  }

  async complete(request: ModelRequest): Promise<Reply> {
    if (request.image && isOllama(this.endpoint))
      await assertSeesImages(this.endpoint, this.id, request.signal);
    const budget = new RetryBudget();
    const suspected: string[] = [];
    // Probabilities or a schema are dropped on suspicion, and that is remembered only if it alone mended the request.
    const extra = request.json ? 'response_format' : 'logprobs';
    let withoutExtra: 'no' | 'suspected' | 'for-now' = 'no';
    let serverErrors = 0;
    let started = false;
    const onText = (text: string): void => {
      started = true;
      request.onText?.(text);
    };

    for (;;) {
      const rejected = new Set([...this.rejected, ...suspected]);
      const parameters = chooseParameters(this.endpoint.preset, this.id, rejected, {
        ...this.options,
        ...(withoutExtra === 'no' && { withTokens: request.withTokens, schema: request.json?.schema }),
      });
      const { prompt } = parameters.response_format && request.json ? request.json : request;
      request.onSent?.(prompt);
      try {
        const reply = await this.send({ ...request, prompt, onText }, parameters);
        this.learn([
          ...suspected.filter(isWorthRemembering),
          ...(withoutExtra === 'suspected' ? [extra] : []),
        ]);
        if (isOllama(this.endpoint)) assertNotTruncated(reply.usage, prompt);
        return reply;
      } catch (error) {
        request.signal?.throwIfAborted();
        const rejection = error instanceof Rejection ? error : null;
        const imageFault = rejection && request.image && explainImageRejection(rejection);
        if (imageFault) throw imageFault;
        const field = rejection && !started && blamedField(rejection, parameters);
        if (field) {
          suspected.push(field);
          continue;
        }
        const fault = rejection ? explainRejection(rejection, this.endpoint, this.id) : error;
        // A server may refuse probabilities, a schema or the output cap in any words.
        const cause = rejection && !started && toFailure(fault).code;
        if (cause === 'request-rejected' && parameters[extra]) {
          withoutExtra = 'suspected';
          continue;
        }
        const cap =
          (cause === 'request-rejected' || cause === 'too-long-for-model') && tooHighCap(parameters);
        if (cap && (cause === 'request-rejected' || !request.canShorten || isWorthRemembering(cap))) {
          suspected.push(cap);
          if (withoutExtra === 'suspected') withoutExtra = 'for-now';
          continue;
        }
        // A reply that had begun was billed, so asking again is the user's choice.
        const retryable = fault instanceof CheckError && !started;
        const wait = retryable ? budget.next(fault, rejection?.retryAfterMs ?? null) : null;
        if (wait === null) throw fault;
        if (cause === 'server-error' && ++serverErrors > 1) withoutExtra = 'for-now';
        await pause(wait, request.signal);
      }
    }
  }

  async evidenceBudget(): Promise<number> {
    const full = await budgetFor(this.endpoint, this.id, this.options.contextWindow);
    // A limit holds for the budget that it was learned under, so that a new setting is tried afresh.
    const limits = [...this.rejected].flatMap((id) =>
      id.startsWith(`evidence=${full}:`) ? Number(id.split(':')[1]) : [],
    );
    return Math.min(full, ...limits);
  }

  async limitEvidence(bytes: number): Promise<void> {
    this.learn([`evidence=${await budgetFor(this.endpoint, this.id, this.options.contextWindow)}:${bytes}`]);
  }

  private learn(fields: string[]): void {
    const known = this.rejected.size;
    for (const field of fields) this.rejected.add(field);
    if (this.rejected.size > known) this.options.onLearned?.([...this.rejected]);
  }

  private async send(request: ModelRequest, parameters: Record<string, unknown>): Promise<Reply> {
    const watchdog = new Watchdog(this.options.timeouts ?? DEFAULT_TIMEOUTS);
    const signal = AbortSignal.any([watchdog.controller.signal, ...(request.signal ? [request.signal] : [])]);
    this.unheard.add(watchdog);
    const onText = (text: string): void => {
      this.unheard.delete(watchdog);
      for (const other of this.unheard) other.heardOther();
      request.onText?.(text);
    };
    try {
      const response = await this.client.chat.completions
        .create(
          { model: this.id, messages: [{ role: 'user', content: contentOf(request) }], ...parameters },
          { signal },
        )
        .asResponse();
      return await readReply(response, this.client, watchdog, onText);
    } catch (error) {
      watchdog.controller.abort();
      throw watchdog.failure ?? underlyingFault(error, this.endpoint.baseUrl);
    } finally {
      this.unheard.delete(watchdog);
      watchdog.stop();
    }
  }
}
