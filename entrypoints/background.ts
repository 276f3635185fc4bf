import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { ArticleChecks } from '@/lib/jobs/article-checks';
import { showBadge } from '@/lib/jobs/badge';
import { Cards } from '@/lib/jobs/cards';
import type { CheckEvents } from '@/lib/jobs/checks';
import { Downloads } from '@/lib/jobs/downloads';
import { createHandlers } from '@/lib/jobs/handlers';
import { Scopes } from '@/lib/jobs/scopes';
import { SelectionCheck } from '@/lib/jobs/selection-check';
import { openSetUp, realTab } from '@/lib/jobs/tabs';
import { localise } from '@/lib/locale/localise';
import { t } from '@/lib/locale/translate';
import { type Broadcast, openBroadcast, serve } from '@/lib/messaging/server';
import { pruneNowAndThen } from '@/lib/storage/retention';
import { loadSettings } from '@/lib/storage/settings';

async function createMenus(): Promise<void> {
  await browser.contextMenus.removeAll();
  browser.contextMenus.create({
    id: 'check-selection',
    title: t('Check this claim with Caveat'),
    contexts: ['selection'],
  });
  browser.contextMenus.create({
    id: 'check-page',
    title: t('Check this page with Caveat'),
    contexts: ['page', 'video', 'audio'],
  });
}

export default defineBackground(() => {
  localise();
  const broadcast = openBroadcast();
  const cards = new Cards();
  const eventsFor = (tellPages: Broadcast['toAll'], onStored?: CheckEvents['stored']): CheckEvents => ({
    changed(record) {
      cards.update(record);
      tellPages({ type: 'changed', record });
    },
    stored(record) {
      tellPages({ type: 'stored', record });
      onStored?.(record);
      // A highlight's sources can be checked with no model set up, so its reader stays on the card.
      if (record.assessment.failure?.kind === 'not-configured')
        cards.offersSources(record.id).then((stays) => stays || openSetUp());
    },
  });
  // The toolbar is the same in every window, so only normal checks show on it.
  const scopes: Scopes = new Scopes(
    eventsFor(broadcast.toAll, ({ assessment }) => {
      if (assessment.outcome) pruneNowAndThen();
      showBadge(scopes.normal.running, assessment);
    }),
    eventsFor(broadcast.toPrivate),
  );
  const selection = new SelectionCheck(scopes, cards);
  const articles = new ArticleChecks(scopes, cards);
  const downloads = new Downloads((download) => broadcast.toAll({ type: 'download', download }));
  serve(createHandlers(scopes, cards, articles, downloads, broadcast.toAll), (tabId) => cards.shownIn(tabId));

  browser.runtime.onInstalled.addListener(async ({ reason }) => {
    await createMenus();
    // An unpacked build that is loaded again counts as an install.
    if (reason === 'install' && !(await loadSettings()).provider)
      await browser.tabs.create({ url: browser.runtime.getURL('/welcome.html') });
  });
  // Listening also wakes the worker with the browser, to mark the checks that were interrupted.
  browser.runtime.onStartup.addListener(() =>
    Promise.all([createMenus(), pruneNowAndThen(), downloads.resume()]),
  );

  browser.contextMenus.onClicked.addListener((info, tab) => {
    if (info.menuItemId === 'check-selection') selection.fromMenu(info, tab);
    if (info.menuItemId === 'check-page') realTab(tab).then((real) => articles.fromMenu(real));
  });
  browser.commands.onCommand.addListener((command, tab) => {
    if (command === 'check-selection') selection.fromShortcut(tab);
  });

  browser.tabs.onRemoved.addListener((tabId) => Promise.all([cards.forget(tabId), articles.forget(tabId)]));
  browser.windows.onRemoved.addListener(() => scopes.windowClosed());
});
