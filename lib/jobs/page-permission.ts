import { browser } from 'wxt/browser';
import { originsToAllow, sinceSteer } from '@/lib/check/select-steps';
import { t } from '@/lib/locale/translate';
import type { Asker } from '@/lib/messaging/server';
import type { CheckRecord } from '@/lib/storage/check-record';
import type { Scopes } from './scopes';

async function openBeside(tabId: number | null, url: string, active: boolean): Promise<void> {
  const opener = tabId === null ? null : await browser.tabs.get(tabId);
  const beside = opener && { openerTabId: opener.id, windowId: opener.windowId, index: opener.index + 1 };
  // A pop-up window takes no second tab, and Chromium's private window no page of an extension.
  await browser.tabs.create({ url, active, ...beside }).catch(() => browser.tabs.create({ url, active }));
}

/** Opens the page that asks for a check's sites, which a card cannot do. Its address holds only the check's id. */
export async function openPagePermission(
  id: string,
  { cardTab, isPrivate }: Asker,
  scopes: Scopes,
): Promise<undefined> {
  // The browser would list the sites in every window, and keep them after the private one has closed.
  if (isPrivate || (await scopes.find(id))?.record.private)
    throw new Error(t('In a private window, Caveat reads only the sites that you have already allowed.'));
  await openBeside(cardTab, `${browser.runtime.getURL('/read-pages.html')}#${id}`, true);
}

/** Opens the page that checks a highlight's sources. It comes to the front only if it must ask for something. */
export function openSourcesTab(cardTab: number): Promise<void> {
  return openBeside(cardTab, `${browser.runtime.getURL('/check-sources.html')}#${cardTab}`, false);
}

/** Opens that page unasked, if the page that the reader just chose turns out to need it. */
export async function askIfNeeded(
  { id, private: isPrivate }: CheckRecord,
  asker: Asker,
  scopes: Scopes,
): Promise<void> {
  if (isPrivate) return;
  await scopes.of(false).finished(id);
  const steps = (await scopes.find(id))?.record.steps ?? [];
  if (originsToAllow(sinceSteer(steps)).length > 0) await openPagePermission(id, asker, scopes);
}
