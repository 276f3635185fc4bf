import { browser } from 'wxt/browser';
import { create } from 'zustand';
import { toError, toFailure } from '@/lib/check/errors';
import { isBlockedBy } from '@/lib/check/site-lists';
import { concurrencyFor, runBatch } from '@/lib/connect/batch';
import type { Checker } from '@/lib/connect/create-checker';
import { hostPattern } from '@/lib/connect/host-pattern';
import { reachOf } from '@/lib/evidence/pages/addresses';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import type { CitingSentence } from '@/lib/messaging/sources';
import { ON_DEVICE } from '@/lib/models/presets';
import { DOWNLOADS } from '@/lib/on-device/download-requests';
import { megabytes, sizeOf } from '@/lib/on-device/model-files';
import { originsOf } from '@/lib/review/due-links';
import { reviewJob } from '@/lib/review/review';
import { loadSetup, MOST_CHECKS_AT_ONCE } from '@/lib/storage/from-settings';
import { loadSettings } from '@/lib/storage/settings';
import { siteListsOf } from '@/lib/storage/site-settings';
import { messageOf } from '@/lib/wording/failures';
import { useDownloads } from '../stores/downloads';
import { type CardPort, connectToCard } from './card-port';

/** What the reader must agree to first. */
export interface Question {
  /** The sites that are not allowed yet. */
  origins: string[];
  /** Null if the on-device checker must be downloaded. */
  checker: Checker | null;
  answer(agreed: boolean): void;
}

export const useQuestion = create<Question | null>(() => null);

async function bringToFront(tabId?: number): Promise<void> {
  const tab = await browser.tabs.update(tabId ?? (await browser.tabs.getCurrent())?.id ?? -1, {
    active: true,
  });
  if (tab) await browser.windows.update(tab.windowId, { focused: true });
}

/** The reader's own, or where none is set up, the on-device one. Null if that has not been downloaded. */
async function findChecker(): Promise<Checker | null> {
  for (const change of [{}, { provider: ON_DEVICE, trackRecords: [], hasErrorRate: false }]) {
    try {
      return (await loadSetup(change)).checker;
    } catch (error) {
      if (toFailure(error).kind !== 'not-configured') throw error;
    }
  }
  return null;
}

async function downloadChecker(card: CardPort): Promise<Checker> {
  const total = megabytes(DOWNLOADS.checker.reduce((sum, model) => sum + sizeOf(model), 0));
  const { promise: ended, resolve, reject } = Promise.withResolvers<void>();
  const unsubscribe = useDownloads.subscribe(({ checker }, before) => {
    if (!checker || checker === before.checker) return;
    if (checker.share !== null)
      card.tell({ work: { stage: 'downloading', done: Math.floor(checker.share * total), total } });
    else if (checker.failure) reject(toError(checker.failure));
    else resolve();
  });
  const cancel = (): unknown => ask('cancelDownload', { name: 'checker' });
  card.stopped.addEventListener('abort', cancel);
  card.tell({ work: { stage: 'downloading', done: 0, total } });
  // It becomes the reader's checker only if they have chosen none, and searching stays off.
  await ask('download', { name: 'checker', thenUse: { from: '', withSearch: false } });
  await ended.finally(unsubscribe);
  card.stopped.removeEventListener('abort', cancel);
  return (await findChecker()) ?? Promise.reject(new Error(t('The download was cancelled.')));
}

/** The sites that may be read at all, and those of them that the reader has yet to allow. */
async function sitesOf(sentences: CitingSentence[], allowLoopback: boolean): Promise<[string[], string[]]> {
  const lists = siteListsOf(await loadSettings());
  const reachable = originsOf(sentences).filter((origin) => {
    const reach = reachOf(new URL(origin));
    return !isBlockedBy(lists, origin) && (reach === 'public' || (reach === 'loopback' && allowLoopback));
  });
  const allowed = await Promise.all(
    reachable.map((origin) => browser.permissions.contains({ origins: [hostPattern(origin)] })),
  );
  return [reachable, reachable.filter((_, at) => !allowed[at])];
}

async function review(card: CardPort, tabId: number): Promise<void> {
  const sentences = await card.sentences;
  // The browser says where the card stands, and not the card.
  const { url, incognito } = await browser.tabs.get(tabId);
  const allowLoopback = Boolean(url?.startsWith('http')) && reachOf(new URL(url as string)) === 'loopback';
  const [[reachable, unallowed], found] = await Promise.all([
    sitesOf(sentences, allowLoopback),
    findChecker(),
  ]);
  // The browser would list the sites in every window, and keep them after the private one has closed.
  if (incognito && unallowed.length > 0 && unallowed.length === reachable.length)
    throw new Error(t('In a private window, Caveat reads only the sites that you have already allowed.'));
  const origins = incognito ? [] : unallowed;
  if (origins.length > 0 || !found) {
    card.tell({ work: { stage: 'asking' } });
    const { promise: answered, resolve: answer } = Promise.withResolvers<boolean>();
    useQuestion.setState({ origins, checker: found, answer }, true);
    await bringToFront();
    const agreed = await answered;
    useQuestion.setState(null, true);
    await bringToFront(tabId);
    if (!agreed) return;
  }

  const checker = found ?? (await downloadChecker(card));
  const claims = sentences.map(({ claim }) => claim);
  const job = await reviewJob(claims, checker, { pagesOnly: true, allowLoopback }, card.closed);
  const onProgress = (done: number, total: number): void =>
    card.tell({ work: { stage: 'checking', done, total } });
  onProgress(0, claims.length);
  const gaveUp = await runBatch(
    sentences,
    {
      keyOf: ({ claim }) => job.keyOf(claim),
      ask: ({ claim }) => job.ask(claim),
      failureOf: job.failureOf,
      // The card shows no steps, and is sent all its findings again with each new one.
      onResult: ({ key }, { check, ...finding }) =>
        card.tell({ key, finding: { ...finding, check: check && { ...check, steps: [] } } }),
    },
    { concurrency: concurrencyFor(checker.endpoint, MOST_CHECKS_AT_ONCE), abort: card.closed, onProgress },
  );
  if (gaveUp) throw toError(gaveUp);
}

/** Reviews the sentences that a tab's card hands over, and stores nothing. This tab closes when the card hangs up. */
export async function serveCard(tabId: number): Promise<void> {
  const card = connectToCard(tabId);
  card.closed.addEventListener('abort', async () =>
    browser.tabs.remove((await browser.tabs.getCurrent())?.id ?? -1),
  );
  // A browser freezes no hidden tab that holds a lock.
  const problem = await navigator.locks.request(`sources ${tabId}`, () =>
    review(card, tabId).then(() => null, messageOf),
  );
  card.tell({ ended: true, problem });
}
