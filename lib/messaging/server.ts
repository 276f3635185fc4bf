import { type Browser, browser } from 'wxt/browser';
import { toFailure } from '@/lib/check/errors';
import { t } from '@/lib/locale/translate';
import {
  type PageEvent,
  PRIVATE_PORT,
  REQUESTS,
  type Replies,
  type RequestBody,
  type RequestName,
} from './protocol';
import type { Sender } from './shapes';

export interface Asker {
  /** The tab's id, when a card is asking. */
  cardTab: number | null;
  isPrivate: boolean;
}

export type Handlers = {
  [Name in RequestName]: (body: RequestBody<Name>, asker: Asker) => Promise<Replies[Name]>;
};

type ShownIn = (tabId: number) => Promise<string[]>;

function identify({ id, url, tab, frameId }: Browser.runtime.MessageSender): Sender | null {
  if (id !== browser.runtime.id) return null;
  // Any web page can embed the card's frame, so that is none of our own pages.
  if (url?.startsWith(browser.runtime.getURL('/')))
    return frameId || new URL(url).pathname === '/card-frame.html' ? null : 'page';
  return tab?.id !== undefined && frameId === 0 ? 'card' : null;
}

function refusal(): Error {
  return new Error(t('Caveat refused this request. Highlight the claim and check it again.'));
}

async function handle(
  message: { name?: unknown; body?: unknown; private?: unknown } | null,
  sender: Browser.runtime.MessageSender,
  handlers: Handlers,
  shownIn: ShownIn,
): Promise<unknown> {
  const from = identify(sender);
  if (!from || typeof message?.name !== 'string' || !Object.hasOwn(REQUESTS, message.name)) throw refusal();
  const name = message.name as RequestName;
  const { data: body } = REQUESTS[name].shape.safeParse(message.body);
  if (!body || !(REQUESTS[name].from as Sender[]).includes(from)) throw refusal();
  const cardTab = from === 'card' ? (sender.tab?.id as number) : null;
  if (cardTab !== null && 'id' in body && !(await shownIn(cardTab)).includes(body.id)) throw refusal();
  return handlers[name](body as never, {
    cardTab,
    isPrivate: message.private === true || sender.tab?.incognito === true,
  });
}

export function serve(handlers: Handlers, shownIn: ShownIn): void {
  browser.runtime.onMessage.addListener((message, sender, respond) => {
    handle(message, sender, handlers, shownIn).then(
      (value) => respond({ value }),
      (error: unknown) => respond({ failure: toFailure(error) }),
    );
    return true;
  });
}

export interface Broadcast {
  /** Tells every open page of the extension, and no card. */
  toAll(event: PageEvent): void;
  /** Tells only those that are in a private window. */
  toPrivate(event: PageEvent): void;
}

export function openBroadcast(): Broadcast {
  const pages = new Set<Browser.runtime.Port>();
  browser.runtime.onConnect.addListener((port) => {
    if (port.sender && identify(port.sender) === 'page') pages.add(port);
    port.onDisconnect.addListener(() => {
      void browser.runtime.lastError;
      pages.delete(port);
    });
  });
  return {
    toAll(event) {
      for (const port of pages) port.postMessage(event);
    },
    toPrivate(event) {
      for (const port of pages) if (port.name === PRIVATE_PORT) port.postMessage(event);
    },
  };
}
