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

function replace({ store }: Shell, id: string, next: CheckRecord[]): void {
  store.setState(({ records }) => ({
    records: records.flatMap((record) => (record.id === id ? next : record)),
  }));
}

/** While a check runs, notices the worker stopping, and wakes it to learn what became of the check. */
function watchWorker(shell: Shell): void {
  let hangUp: (() => void) | null = null;
  const running = (): string[] =>
    shell.store
      .getState()
      .records.filter(({ result }) => !result.outcome)
      .map(({ id }) => id);
  async function catchUp(id: string): Promise<void> {
    // This fails when the extension was updated or removed.
    const record = await ask('get', { id }).catch(() => null);
    if (!running().includes(id)) return;
    if (record) replace(shell, id, [record]);
    else shell.close();
  }
  shell.store.subscribe(() => {
    if (running().length > 0) {
      hangUp ??= connect(() => {
        hangUp = null;
        running().forEach(catchUp);
      });
    } else {
      hangUp?.();
      hangUp = null;
    }
  });
}

async function show(shell: Shell, record: CheckRecord): Promise<CardReply> {
  const { store, host, hasView } = shell;
  const selection = findSelection();
  shell.selection = selection;
  store.setState({ records: [record] });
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
  const store: Shell['store'] = createStore(() => ({ records: [] as CheckRecord[] }));
  const close = (): void => {
    shell.host.close();
    store.setState({ records: [] });
  };
  const shell: Shell = { store, host: new CardHost(css, close), close, selection: null, hasView: false };
  shared.caveatShell = shell;
  watchWorker(shell);
  // A page kept for the Back button would return with a card that missed its updates.
  window.addEventListener('pagehide', close);

  browser.runtime.onMessage.addListener((command: CardCommand, _sender, respond) => {
    if (command.type === 'show') {
      show(shell, command.record).then(respond);
      return true;
    }
    replace(shell, command.id, command.records);
    respond();
  });
}
