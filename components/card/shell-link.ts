import { expose, type Remote, wrap } from 'comlink';
import { createContext } from 'react';
import { create } from 'zustand';
import type { CardState, FrameSide, PageSide } from '@/lib/messaging/card';
import { relayThrough } from '@/lib/messaging/client';

export const useCard = create<CardState>(() => ({
  records: [],
  article: null,
  sources: null,
  opening: 0,
  hasSelection: false,
  lost: [],
  clicked: null,
}));

/** Set in the card, which stands on the claim's page. The extension's own pages have none. */
export const PageAccess = createContext<{ page: Remote<PageSide> } | null>(null);

/** Takes a port only with the secret of this frame's address, which the page cannot read. */
export function awaitShell(): Promise<{ page: Remote<PageSide> }> {
  return new Promise((resolve) => {
    const heard = new AbortController();
    function onMessage({ data, ports: [port] }: MessageEvent): void {
      if (!port || !location.hash || data !== location.hash) return;
      heard.abort();
      const page = wrap<PageSide>(port);
      relayThrough((message) => page.relay(message));
      const frame: FrameSide = {
        show(state) {
          useCard.setState(state);
          resolve({ page });
        },
        claimsOf: async (html, address) =>
          (await import('@/lib/review/highlight')).claimsOfPassage(html, address),
      };
      expose(frame, port);
    }
    window.addEventListener('message', onMessage, { signal: heard.signal });
  });
}
