import { createStore, type StoreApi } from 'zustand/vanilla';
import { failure } from '@/lib/check/errors';
import type { CardState } from '@/lib/messaging/card';
import { ask, connect } from '@/lib/messaging/client';
import type { CheckRecord } from '@/lib/storage/check-record';

export type CardStore = StoreApi<CardState>;

export const EMPTY = { records: [], article: null, sources: null, lost: [], clicked: null };

export const createCardStore = (): CardStore =>
  createStore<CardState>(() => ({ ...EMPTY, opening: 0, hasSelection: false }));

export function replace(store: CardStore, id: string, next: CheckRecord[]): void {
  store.setState(({ records }) => ({
    records: records.flatMap((record) => (record.id === id ? next : record)),
  }));
}

/** While a check runs, notices the worker stopping, and wakes it to learn what became of the check. */
export function watchWorker(store: CardStore, close: () => void): void {
  let hangUp: (() => void) | null = null;
  const running = (): string[] =>
    store
      .getState()
      .records.filter(({ assessment }) => !assessment.outcome)
      .map(({ id }) => id);
  async function catchUp(id: string): Promise<void> {
    // This fails when the extension was updated or removed.
    const record = await ask('get', { id }).catch(() => null);
    if (!running().includes(id)) return;
    if (record) replace(store, id, [record]);
    else close();
  }
  function onStopped(): void {
    hangUp = null;
    running().forEach(catchUp);
    const { article } = store.getState();
    if (article?.work)
      store.setState({ article: { ...article, work: null, failure: failure('interrupted') } });
  }
  store.subscribe(({ article }, before) => {
    if (before.article?.work && !article) ask('stopArticle', { running: false }).catch(() => undefined);
    if (running().length > 0 || article?.work) {
      hangUp ??= connect(onStopped);
    } else {
      hangUp?.();
      hangUp = null;
    }
  });
}
