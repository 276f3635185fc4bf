import { isBlockedBy, type SiteLists } from '@/lib/check/site-lists';
import { InputError } from '@/lib/documents/decode';
import { type SiteSettings, siteListsOf } from '@/lib/storage/site-settings';
import type { CheckerOptions } from './caveat';
import { readInput } from './input';

type SiteFlags = Pick<CheckerOptions, 'prefer' | 'block' | 'onlyPreferred' | 'siteLists'>;

async function sitesIn(flag: string, typed: string | string[] | undefined): Promise<string[]> {
  if (typed === undefined) return [];
  // The list of public suffixes is large, and loads only when needed.
  const { notSitesText, readSites } = await import('@/lib/evidence/typed-sites');
  const { sites, bad } = readSites([typed].flat().join('\n'));
  if (bad.length > 0) throw new InputError(`${flag}: ${notSitesText(bad)}`);
  return sites;
}

async function listsInFile(path: string): Promise<Partial<SiteSettings>> {
  const { readSettingsFile } = await import('@/lib/sharing/settings-file');
  return readInput(path, readSettingsFile);
}

/** The lists of the exported settings, if a file is named, with the sites of the flags added. */
export async function chooseSites({
  prefer,
  block,
  onlyPreferred,
  siteLists,
}: SiteFlags): Promise<SiteLists> {
  const file = siteLists ? await listsInFile(siteLists) : {};
  const lists = siteListsOf({
    preferredSites: [...(file.preferredSites ?? []), ...(await sitesIn('--prefer', prefer))],
    blockedSites: [...(file.blockedSites ?? []), ...(await sitesIn('--block', block))],
    onlyPreferred: onlyPreferred ?? file.onlyPreferred ?? false,
  });
  if (lists.onlyPreferred && lists.preferred.every((site) => isBlockedBy(lists, site)))
    throw new InputError(
      '--only-preferred needs a preferred site that is not blocked. Name one with --prefer.',
    );
  return lists;
}
