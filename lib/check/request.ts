import { newId } from '@/lib/locale/id';
import { CheckError, failure, toError, toFailure } from './errors';
import type { LanguageModel, ModelRequest } from './interfaces';
import { gateProbability } from './replies/gate-probability';
import { unwrap } from './replies/unwrap';
import type { RequestStep } from './schema';

export type Request = ModelRequest &
  Pick<RequestStep, 'purpose'> &
  Partial<Pick<RequestStep, 'id' | 'round'>>;

/** Asks the model once. Never rejects: a failure is noted in the step. */
export async function sendRequest(
  model: LanguageModel,
  { id = newId(), purpose, round = 0, onText, ...request }: Request,
): Promise<RequestStep> {
  const step = { type: 'request' as const, id, purpose, round, prompt: request.prompt };
  let arrived = '';
  try {
    const { text, refused, usage, tokens } = await model.complete({
      ...request,
      withTokens: purpose === 'gate',
      onSent(prompt) {
        step.prompt = prompt;
      },
      onText(text) {
        arrived = text;
        onText?.(text);
      },
    });
    const empty = !refused && !unwrap(text);
    const probability = tokens ? gateProbability(text, tokens) : null;
    return {
      ...step,
      reply: text,
      refused,
      usage,
      ...(probability !== null && { probability }),
      failure: empty ? failure('empty-reply') : null,
    };
  } catch (error) {
    const usage = error instanceof CheckError ? error.usage : null;
    return { ...step, reply: arrived, refused: false, usage, failure: toFailure(error) };
  }
}

/** The reply to a request that must succeed. */
export function requiredReply(request: RequestStep): string {
  if (request.failure) throw toError(request.failure);
  return request.reply;
}

/** Empty unless the model answered. */
export function answerIn(request: RequestStep | undefined): string {
  return request && !request.failure && !request.refused ? request.reply : '';
}
