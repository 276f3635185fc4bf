import { originsOf } from './due-links';
import { siteOf } from './linked-pages';
import type { Entry } from './standing';

/** What a check sends and fetches. A review keeps what the user has agreed to. */
export interface Agreement {
  /** The provider, with its server and model. */
  judge: string;
  sites: string[];
  fileIds: string[];
}

export const sitesOf = (entries: Entry[]): string[] => [
  ...new Set(originsOf(entries).flatMap((origin) => siteOf(origin) ?? [])),
];

export const covers = (agreed: Agreement | undefined, { judge, sites, fileIds }: Agreement): boolean =>
  agreed?.judge === judge &&
  sites.every((site) => agreed.sites.includes(site)) &&
  fileIds.every((id) => agreed.fileIds.includes(id));

/** What was agreed for another model does not carry over, and a site that is unticked now is taken back. */
export function widened(agreed: Agreement | undefined, now: Agreement, unticked: string[]): Agreement {
  const sites = new Set([...(agreed?.judge === now.judge ? agreed.sites : []), ...now.sites]);
  return { ...now, sites: [...sites].filter((site) => !unticked.includes(site)) };
}
