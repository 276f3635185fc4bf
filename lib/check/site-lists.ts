import { digest } from '@/lib/locale/digest';

/** The reader's lists. Each site is an ASCII host name, and covers its subdomains. Blocking wins over preferring. */
export interface SiteLists {
  preferred: string[];
  blocked: string[];
  /** Searches keep to the preferred sites. Evidence that the reader gives is not held to them. */
  onlyPreferred: boolean;
}

export const SITE_LIST_NAMES = ['preferred', 'blocked'] as const;
export type SiteListName = (typeof SITE_LIST_NAMES)[number];

export const NO_LISTS: SiteLists = { preferred: [], blocked: [], onlyPreferred: false };

const ARCHIVE = /(?:^|\.)archive\.(?:org|today|ph|is|md)$/;
const ARCHIVED_PATH = /^\/(?:web\/)?(?:\d[^/]*|newest|oldest)\/(.+)|\/(https?:\/\/.+)/;

/** An address may lack its scheme, as one in a user's file often does. */
function parsed(address: string): URL | null {
  const whole = address.trim().replace(/^(?:[a-z]+:\/+|\/\/)?/i, 'http://');
  return URL.canParse(whole) ? new URL(whole) : null;
}

/** In ASCII and lower case. Empty if there is none. */
export const hostOf = (address: string): string => parsed(address)?.hostname.replace(/\.+$/, '') ?? '';

/** The address's host, followed for an archived copy by that of the original. */
export function hostsOf(address: string): string[] {
  const host = hostOf(address);
  const match = ARCHIVE.test(host) ? ARCHIVED_PATH.exec(parsed(address)?.pathname ?? '') : null;
  const original = match?.[1] ?? match?.[2];
  return [host, ...(original ? hostsOf(original) : [])].filter(Boolean);
}

/** The one of `sites` that covers the address. */
export function siteCovering(sites: string[], address: string | undefined): string | undefined {
  const hosts = address && sites.length > 0 ? hostsOf(address) : [];
  return sites.find((site) => hosts.some((host) => host === site || host.endsWith(`.${site}`)));
}

export const isBlockedBy = ({ blocked }: SiteLists, address: string | undefined): boolean =>
  siteCovering(blocked, address) !== undefined;

export const isPreferredBy = (lists: SiteLists, address: string | undefined): boolean =>
  siteCovering(lists.preferred, address) !== undefined && !isBlockedBy(lists, address);

/** Whether a search may bring in this address. */
export const admitsResult = (lists: SiteLists, address: string | undefined): boolean =>
  lists.onlyPreferred ? isPreferredBy(lists, address) : !isBlockedBy(lists, address);

/** Names the lists, in whatever order, without giving them away. Undefined for none, so that older names still hold. */
export async function listsMark(lists: SiteLists = NO_LISTS): Promise<string | undefined> {
  const { preferred, blocked, onlyPreferred } = lists;
  if (preferred.length + blocked.length === 0 && !onlyPreferred) return undefined;
  return digest([...[preferred, blocked].map((sites) => [...new Set(sites)].sort()), onlyPreferred]);
}
