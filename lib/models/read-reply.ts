import { APIError, type OpenAI } from 'openai';
import { Stream } from 'openai/core/streaming';
import { CheckError } from '@/lib/check/errors';
import type { FailureCode } from '@/lib/check/failure-codes';
import type { Reply, Token } from '@/lib/check/interfaces';
import { unwrap, unwrapSoFar } from '@/lib/check/replies';
import type { Usage } from '@/lib/check/schema';
import { parseJson } from '@/lib/locale/json';
import { tokensIn } from './logprobs';
import { Rejection } from './rejection';
import { MAX_REPLY_BYTES, readLimited } from './transport';
import type { Watchdog } from './watchdog';

const TAIL_LENGTH = 256;
const MOST_TOKENS = 50_000;

interface Message {
  content?: string | { type?: string; text?: string }[] | null;
  refusal?: string | null;
  reasoning?: string | null;
  reasoning_content?: string | null;
}

export interface ChatUsage {
  prompt_tokens?: number;
  completion_tokens?: number;
  total_tokens?: number;
}

export function tokensOf(usage: ChatUsage): Usage {
  const input = Number(usage.prompt_tokens) || 0;
  // Gemini bills its thinking, and counts it only in the total.
  return {
    input,
    output: Math.max(Number(usage.completion_tokens) || 0, (Number(usage.total_tokens) || 0) - input),
  };
}

/** A streamed chunk or a whole completion, with the variations that providers add. */
interface Chunk {
  choices?: {
    delta?: Message;
    message?: Message;
    finish_reason?: string | null;
    logprobs?: unknown;
    error?: unknown;
  }[];
  usage?: ChatUsage | null;
  error?: unknown;
}

function textOf({ content }: Message): string {
  if (!Array.isArray(content)) return typeof content === 'string' ? content : '';
  return content.map((part) => (part?.type === 'text' ? (part.text ?? '') : '')).join('');
}

/** Builds a reply from chunks, and tells a finished one from every other kind. */
class ReplyBuilder {
  finishReason: string | null = null;
  private text = '';
  private refused = false;
  private readonly tokens: Token[] = [];
  private usage: Usage | null = null;
  private done = false;
  private bytes = 0;
  private answering = false;
  private reported = 0;
  private chatChunks = 0;
  private foreignChunks = 0;

  constructor(
    private readonly watchdog: Watchdog,
    private readonly onText?: (text: string) => void,
  ) {}

  add(chunk: Chunk | null): void {
    const choice = chunk?.choices?.[0];
    this[chunk?.choices ? 'chatChunks' : 'foreignChunks'] += 1;
    if (choice?.error) throw new Rejection(0, choice.error);
    if (chunk?.usage) this.usage = tokensOf(chunk.usage);
    if (choice?.logprobs && this.tokens.length < MOST_TOKENS)
      for (const token of tokensIn(choice.logprobs)) this.tokens.push(token);
    const message = choice?.delta ?? choice?.message ?? {};
    const text = textOf(message) + (message.refusal ?? '');
    const thought = message.reasoning || message.reasoning_content || '';
    if (text || thought || Array.isArray(message.content)) {
      this.bytes += new TextEncoder().encode(text + thought).length;
      if (this.bytes > MAX_REPLY_BYTES) throw new CheckError('reply-too-large');
      this.text += text;
      this.refused ||= Boolean(message.refusal);
      this.report();
      this.watchdog.heardText(this.answering);
    }
    if (choice?.finish_reason) {
      this.finishReason = String(choice.finish_reason).toLowerCase();
      this.watchdog.heardFinish();
    }
  }

  /** Listeners read the whole text, so a very long reply is reported in growing steps. */
  private report(): void {
    if (this.text.length > 8_000 && this.text.length < this.reported * 1.05) return;
    this.reported = this.text.length;
    // A model may fall silent while it thinks, and before its answer.
    this.answering ||= Boolean(unwrapSoFar(this.text));
    this.onText?.(this.text);
  }

  /** Some servers end a reply with `[DONE]` alone. */
  heardDone(): void {
    this.done = true;
    this.watchdog.heardFinish();
  }

  private billed(code: FailureCode): CheckError {
    return Object.assign(new CheckError(code), { usage: this.usage });
  }

  finish(): Reply {
    const reason = this.finishReason ?? (this.done && this.chatChunks > 0 ? 'stop' : null);
    if (!reason) throw this.billed(this.foreignChunks > 1 && !this.chatChunks ? 'sent-other-api' : 'cut-off');
    if (/length|max_tokens/.test(reason))
      throw this.billed(unwrap(this.text) ? 'output-limit' : 'output-limit-while-reasoning');
    if (/content_filter|safety|recitation|prohibited/.test(reason)) throw this.billed('content-filter');
    if (/error|abort|insufficient/.test(reason)) throw new Rejection(0, '');
    return {
      text: this.text,
      refused: this.refused || reason === 'refusal',
      usage: this.usage,
      ...(this.tokens.length > 0 && this.tokens.length < MOST_TOKENS && { tokens: this.tokens }),
    };
  }
}

async function readEvents(response: Response, builder: ReplyBuilder, client: OpenAI): Promise<void> {
  // The SDK would buffer an event that never ends.
  let unparsed = 0;
  // It also keeps the closing event to itself.
  let tail = '\n';
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, stream) {
      if (unparsed > MAX_REPLY_BYTES) throw new CheckError('reply-too-large');
      unparsed += bytes.length;
      tail = (tail + new TextDecoder().decode(bytes.subarray(-TAIL_LENGTH))).slice(-TAIL_LENGTH);
      if (/[\r\n]data: ?\[DONE\]/.test(tail)) builder.heardDone();
      stream.enqueue(bytes);
    },
  });
  const limited = new Response(response.body?.pipeThrough(limit));
  try {
    for await (const chunk of Stream.fromSSEResponse<Chunk>(limited, new AbortController(), client)) {
      unparsed = 0;
      builder.add(chunk);
    }
  } catch (error) {
    if (error instanceof APIError) throw new Rejection(0, error.error);
    if (error instanceof CheckError || error instanceof Rejection) throw error;
    // Otherwise the connection broke, or broke off inside an event: `finish` tells whether that matters.
  }
}

export async function readReply(
  response: Response,
  client: OpenAI,
  watchdog: Watchdog,
  onText?: (text: string) => void,
): Promise<Reply> {
  const builder = new ReplyBuilder(watchdog, onText);
  if (response.headers.get('content-type')?.includes('event-stream')) {
    await readEvents(response, builder, client);
    return builder.finish();
  }

  const text = await readLimited(response).catch((error: unknown) => {
    throw error instanceof CheckError ? error : new CheckError('cut-off');
  });
  if (/^\s*(?:data|event|id)?:/.test(text)) {
    await readEvents(new Response(text), builder, client);
    return builder.finish();
  }
  const body = parseJson(text) as Chunk | Chunk[] | undefined;
  const completion = Array.isArray(body) ? body[0] : body;
  if (completion?.error) throw new Rejection(0, completion);
  if (!Array.isArray(completion?.choices)) {
    if (body === undefined && text.trimStart().startsWith('{')) throw new CheckError('cut-off');
    throw new CheckError(text.trimStart().startsWith('<') ? 'sent-web-page' : 'sent-unreadable');
  }
  builder.add(completion);
  // JSON that parses is whole, whether or not it says why it ended.
  builder.finishReason ??= 'stop';
  return builder.finish();
}
