import { stepsOf } from '@/lib/check/select-steps';
import { hostsOf, type SiteListName, siteCovering } from '@/lib/check/site-lists';
import { t } from '@/lib/locale/translate';
import type { SiteStanding } from '@/lib/messaging/follow-up-requests';
import type { CheckRecord } from '@/lib/storage/check-record';
import { loadSettings, saveSettings, tellPages } from '@/lib/storage/settings';
import { listing, siteListsOf } from '@/lib/storage/site-settings';

/** Answers only for a source of this check, so that a card has no say over other sites. */
export async function standingOf({ steps }: CheckRecord, url: string): Promise<SiteStanding> {
  const isSource = stepsOf(steps, 'passages').some(({ passages }) => passages.some((one) => one.url === url));
  const host = hostsOf(url).at(-1);
  if (!isSource || !host) throw new Error(t('That page is not a source of this check.'));
  const lists = siteListsOf(await loadSettings());
  for (const list of ['blocked', 'preferred'] as const) {
    const site = siteCovering(lists[list], url);
    if (site) return { site, list };
  }
  const { domainOf } = await import('@/lib/evidence/sites');
  return { site: domainOf(`http://${host}`), list: null };
}

/** Stores the change, and has every open page show it. */
export async function listSite(site: string, list: SiteListName | null): Promise<void> {
  await saveSettings((stored) => listing(stored, [site], list));
  tellPages();
}
