import { browser } from 'wxt/browser';
import { toError } from '@/lib/check/errors';
import type { Answer, PageEvent, Replies, RequestBody, RequestName } from './protocol';

let privacy: Promise<boolean> | undefined;

/** False in a card, whose tab the background knows. */
export function inPrivateWindow(): Promise<boolean> {
  privacy ??= browser.windows?.getCurrent().then(({ incognito }) => incognito) ?? Promise.resolve(false);
  return privacy;
}

let send = async (message: object): Promise<unknown> =>
  browser.runtime.sendMessage({ ...message, private: await inPrivateWindow() });

/** For the card's frame, which may not ask the background itself. */
export function relayThrough(relay: typeof send): void {
  send = relay;
}

/** These change nothing, so they are sent again if the worker stops before it answers. That starts a new worker. */
const READS: ReadonlySet<RequestName> = new Set(['latest', 'get']);

export async function ask<Name extends RequestName>(
  name: Name,
  body: RequestBody<Name>,
): Promise<Replies[Name]> {
  const sent = send({ name, body });
  const answer = (await (READS.has(name) ? sent.catch(() => send({ name, body })) : sent)) as Answer<Name>;
  if ('failure' in answer) throw toError(answer.failure);
  return answer.value;
}

/**
 * Holds a port to the background, which closes when the worker stops. Only extension pages hear events.
 * Returns a function that hangs up.
 */
export function connect(onStopped: () => void, onEvent?: (event: PageEvent) => void, name = ''): () => void {
  const port = browser.runtime.connect({ name });
  if (onEvent) port.onMessage.addListener(onEvent);
  port.onDisconnect.addListener(() => {
    // Reading the error marks it as handled.
    void browser.runtime.lastError;
    onStopped();
  });
  return () => port.disconnect();
}
