import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { showBadge } from '@/lib/jobs/badge';
import { Cards } from '@/lib/jobs/cards';
import { Checks } from '@/lib/jobs/checks';
import { createHandlers } from '@/lib/jobs/handlers';
import { SelectionCheck } from '@/lib/jobs/selection-check';
import { openBroadcast, serve } from '@/lib/messaging/server';
import type { CheckRecord } from '@/lib/storage/check-record';

async function createMenus(): Promise<void> {
  await browser.contextMenus.removeAll();
  browser.contextMenus.create({
    id: 'check-selection',
    title: 'Check this claim with Caveat',
    contexts: ['selection'],
  });
}

export default defineBackground(() => {
  const broadcast = openBroadcast();
  const cards = new Cards();
  const checks: Checks = new Checks({
    changed(record) {
      cards.update(record);
      broadcast({ type: 'changed', record });
    },
    stored(record) {
      broadcast({ type: 'stored', record });
      showBadge(checks.running, record.result);
      if (record.result.error?.kind === 'not-configured') browser.runtime.openOptionsPage();
    },
  });
  const selection = new SelectionCheck(checks, cards);
  serve(createHandlers(checks, cards, broadcast), (tabId) => cards.shownIn(tabId));

  browser.runtime.onInstalled.addListener(async ({ reason }) => {
    await createMenus();
    if (reason === 'install') await browser.runtime.openOptionsPage();
  });
  // Listening also wakes the worker with the browser, to mark the checks that were interrupted.
  browser.runtime.onStartup.addListener(createMenus);

  browser.contextMenus.onClicked.addListener((info, tab) => {
    if (info.menuItemId === 'check-selection') selection.fromMenu(info, tab);
  });
  browser.commands.onCommand.addListener((command, tab) => {
    if (command === 'check-selection') selection.fromShortcut(tab);
  });

  browser.tabs.onRemoved.addListener((tabId) => cards.forget(tabId));
  browser.windows.onRemoved.addListener(async () => {
    if ((await browser.windows.getAll()).some((window) => window.incognito)) return;
    const isPrivate = (record: CheckRecord): boolean => record.private;
    checks.discard(isPrivate);
    await checks.ledger.forget(isPrivate);
  });
});
