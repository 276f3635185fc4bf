export type ErrorKind =
  | 'not-configured'
  | 'invalid-input'
  | 'invalid-prompt'
  | 'auth'
  | 'no-credit'
  | 'rate-limit'
  | 'server'
  | 'network'
  | 'origin-refused'
  | 'model-not-found'
  | 'context-length'
  | 'no-images'
  | 'bad-request'
  | 'bad-response'
  | 'stalled'
  | 'cut-off'
  | 'output-limit'
  | 'content-filter'
  | 'empty-reply'
  | 'too-large'
  | 'on-device'
  | 'cancelled'
  | 'interrupted'
  | 'unexpected';

export interface Failure {
  kind: ErrorKind;
  /** Names the cause and the remedy. Never holds a key. */
  message: string;
}

export class CheckError extends Error {
  constructor(
    readonly kind: ErrorKind,
    message: string,
  ) {
    super(message);
  }
}

export const CANCELLED: Failure = { kind: 'cancelled', message: 'You cancelled this check.' };

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function toFailure(error: unknown): Failure {
  return { kind: error instanceof CheckError ? error.kind : 'unexpected', message: messageOf(error) };
}
