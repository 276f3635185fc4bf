import { browser } from 'wxt/browser';
import { type CitingSentence, type SourcesReport, sourcesOrder } from '@/lib/messaging/sources';

export interface CardPort {
  /** Never settles if the card asked for nothing. */
  sentences: Promise<CitingSentence[]>;
  /** Aborts when the reader presses Stop. */
  stopped: AbortSignal;
  /** Aborts then too, and when the card goes. */
  closed: AbortSignal;
  tell(report: SourcesReport): void;
}

/** This tab's end of the port to a card. */
export function connectToCard(tabId: number): CardPort {
  const port = browser.tabs.connect(tabId, { frameId: 0 });
  const [stopper, closer] = [new AbortController(), new AbortController()];
  const { promise: sentences, resolve } = Promise.withResolvers<CitingSentence[]>();
  port.onMessage.addListener((message: unknown) => {
    if (!sourcesOrder.safeParse(message).success) closer.abort();
    else if (message === 'stop') stopper.abort();
    else resolve(message as CitingSentence[]);
  });
  port.onDisconnect.addListener(() => {
    // Reading the error marks it as handled.
    void browser.runtime.lastError;
    closer.abort();
  });
  const closed = AbortSignal.any([stopper.signal, closer.signal]);
  return {
    sentences,
    stopped: stopper.signal,
    closed,
    tell: (report) => closed.aborted || port.postMessage(report),
  };
}
