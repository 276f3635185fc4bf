import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { browser } from 'wxt/browser';
import { ask, connect } from '@/lib/messaging/client';
import type { CardCommand } from '@/lib/messaging/protocol';
import { CardHost, removeStaleCards } from '@/lib/page/card-host';
import { findSelection } from '@/lib/page/selection';
import type { CheckRecord } from '@/lib/storage/check-record';
import { useCard } from '../stores/card-store';
import { Card } from './Card';
import css from './card.css?inline';

function display(record: CheckRecord | null): void {
  flushSync(() => useCard.setState({ record }));
}

/** While a check runs, notices the worker stopping, and wakes it to learn what became of the check. */
function watchWorker(onOrphaned: () => void): void {
  let hangUp: (() => void) | null = null;
  async function onStopped(): Promise<void> {
    hangUp = null;
    const id = useCard.getState().record?.id;
    try {
      const record = id && (await ask('get', { id }));
      if (record && useCard.getState().record?.id === id) display(record);
    } catch {
      // The extension was updated or removed.
      if (useCard.getState().record?.id === id) onOrphaned();
    }
  }
  useCard.subscribe(({ record }) => {
    if (record && !record.result.outcome) {
      hangUp ??= connect(onStopped);
    } else {
      hangUp?.();
      hangUp = null;
    }
  });
}

export function runCard(): void {
  removeStaleCards();
  const close = (): void => {
    host.close();
    display(null);
  };
  const host = new CardHost(css, close);
  flushSync(() => createRoot(host.mount).render(<Card onClose={close} onRefocus={() => host.focus()} />));
  watchWorker(close);
  // A page kept for the Back button would return with a card that missed its updates.
  window.addEventListener('pagehide', close);

  browser.runtime.onMessage.addListener((command: CardCommand, _sender, respond) => {
    const shown = useCard.getState().record;
    if (command.type === 'readSelection') return respond(findSelection().reading);
    if (command.type === 'show') {
      const selection = findSelection();
      display(command.record);
      host.open(selection);
    } else if (shown && (shown.id === command.record.id || shown.id === command.previousId)) {
      display(command.record);
    }
    respond();
  });
}
