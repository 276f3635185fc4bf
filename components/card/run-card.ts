import { browser } from 'wxt/browser';
import { createStore } from 'zustand/vanilla';
import { ask, connect } from '@/lib/messaging/client';
import type { CardCommand, CardReply } from '@/lib/messaging/protocol';
import { CardHost, removeStaleCards } from '@/lib/page/card-host';
import { findSelection } from '@/lib/page/selection';
import type { CheckRecord } from '@/lib/storage/check-record';
import css from './card.css?inline';
import { placeholder, type Shell, shared } from './shell';

// A hidden tab paints no frames.
const LONGEST_PAINT_WAIT_MS = 50;

/** While a check runs, notices the worker stopping, and wakes it to learn what became of the check. */
function watchWorker({ store, close }: Shell): void {
  let hangUp: (() => void) | null = null;
  async function onStopped(): Promise<void> {
    hangUp = null;
    const id = store.getState().record?.id;
    try {
      const record = id && (await ask('get', { id }));
      if (record && store.getState().record?.id === id) store.setState({ record });
    } catch {
      // The extension was updated or removed.
      if (store.getState().record?.id === id) close();
    }
  }
  store.subscribe(({ record }) => {
    if (record && !record.result.outcome) {
      hangUp ??= connect(onStopped);
    } else {
      hangUp?.();
      hangUp = null;
    }
  });
}

async function show({ store, host, hasView }: Shell, record: CheckRecord): Promise<CardReply> {
  const selection = findSelection();
  store.setState({ record });
  if (!hasView) host.mount.replaceChildren(placeholder(record.result.claim));
  // React renders a store's change in a microtask.
  await Promise.resolve();
  host.open(selection);
  if (hasView) return { needsView: false };
  await new Promise((painted) => {
    requestAnimationFrame(painted);
    setTimeout(painted, LONGEST_PAINT_WAIT_MS);
  });
  return { needsView: true };
}

export function runCard(): void {
  removeStaleCards();
  const store: Shell['store'] = createStore(() => ({ record: null as CheckRecord | null }));
  const close = (): void => {
    shell.host.close();
    store.setState({ record: null });
  };
  const shell: Shell = { store, host: new CardHost(css, close), close, hasView: false };
  shared.caveatShell = shell;
  watchWorker(shell);
  // A page kept for the Back button would return with a card that missed its updates.
  window.addEventListener('pagehide', close);

  browser.runtime.onMessage.addListener((command: CardCommand, _sender, respond) => {
    if (command.type === 'show') {
      show(shell, command.record).then(respond);
      return true;
    }
    const shown = store.getState().record?.id;
    if (shown && (shown === command.record.id || shown === command.previousId))
      store.setState({ record: command.record });
    respond();
  });
}
