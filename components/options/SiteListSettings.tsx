import type { ReactNode } from 'react';
import { isBlockedBy, type SiteLists, siteCovering } from '@/lib/check/site-lists';
import { WIKIPEDIA } from '@/lib/evidence/catalog';
import { t } from '@/lib/locale/translate';
import type { Settings } from '@/lib/storage/settings';
import { siteListsOf } from '@/lib/storage/site-settings';
import { changeSettings } from '../stores/settings-store';
import { Checkbox } from '../ui/Checkbox';
import { Notice } from '../ui/Notice';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { SiteList } from './SiteList';

/** Why a search could find nothing with these lists. */
function deadEnd(lists: SiteLists, sources: string[]): string | null {
  const usable = lists.preferred.filter((site) => !isBlockedBy(lists, site));
  if (lists.onlyPreferred && usable.length === 0)
    return t('Searches will find nothing until you add a preferred site.');
  const leavesWikipediaOut =
    isBlockedBy(lists, 'wikipedia.org') ||
    (lists.onlyPreferred && !usable.some((site) => siteCovering(['wikipedia.org'], site)));
  return leavesWikipediaOut && sources.every((id) => id === WIKIPEDIA.id)
    ? t('Wikipedia is your only source, and your lists leave it out. Switch on a web search under Evidence.')
    : null;
}

export function SiteListSettings({ settings }: { settings: Settings }): ReactNode {
  const { run, problem } = useAction();
  const lists = siteListsOf(settings);
  const overruled = settings.preferredSites.filter((site) => isBlockedBy(lists, site));
  const warning = deadEnd(lists, settings.sources);
  return (
    <>
      <p className="text-muted">
        {t(
          'Type or paste sites, one a line or with commas. A site covers its subdomains. A search service that can filter by site is sent your lists.',
        )}
      </p>
      <div className="grid gap-4 wide:grid-cols-2">
        <SiteList
          list="preferred"
          label={t('Preferred sites')}
          hint={t('Their passages rank ahead of equally relevant ones.')}
          action={t('Prefer')}
          sites={settings.preferredSites}
        />
        <SiteList
          list="blocked"
          label={t('Blocked sites')}
          hint={t('Their pages are neither fetched nor shown to the model.')}
          action={t('Block')}
          sites={settings.blockedSites}
        />
      </div>
      {overruled.length > 0 && (
        <Notice>
          {t('Preferred, but covered by a blocked site: {sites}', { sites: overruled.join(', ') })}
        </Notice>
      )}
      <Checkbox
        label={t('Search only my preferred sites')}
        hint={t('Evidence and sources that you add yourself still count.')}
        checked={settings.onlyPreferred}
        onChange={(onlyPreferred) => run(() => changeSettings({ onlyPreferred }))}
      />
      {warning && <Notice>{warning}</Notice>}
      <Problem text={problem} />
    </>
  );
}
