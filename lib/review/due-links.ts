import { domainOf } from '@/lib/evidence/sites';
import { plainWebUrl } from '@/lib/text/links';
import { CROSSREF, citedDoi } from './cited-dois';
import { pagesOf } from './claims';
import { pageKey } from './linked-pages';
import type { Entry } from './standing';

/** Those that the links name, those that a redirect led to, and Crossref where a link has a DOI. */
export function originsOf(entries: Entry[]): string[] {
  const addresses = entries.flatMap(({ claim, finding }) => [
    ...pagesOf(claim).map(pageKey),
    ...(pagesOf(claim).some((url) => citedDoi(url)) ? [CROSSREF] : []),
    ...(finding?.citations.flatMap(({ failure }) =>
      failure?.code === 'page-not-allowed' ? String(failure.params.origin) : [],
    ) ?? []),
  ]);
  return [...new Set(addresses.flatMap((address) => plainWebUrl(address)?.origin ?? []))];
}

/** A site often redirects between its name with and without `www`, so one prompt covers both. */
export function withTwin(origin: string): string[] {
  const { hostname } = new URL(origin);
  if (hostname.startsWith('www.')) return [origin, origin.replace('//www.', '//')];
  const isBare = /\.[a-z]+$/.test(hostname) && domainOf(origin) === hostname;
  return isBare ? [origin, origin.replace('//', '//www.')] : [origin];
}

/** The sentences that their links or the attached files have yet to settle, or with none left, those whose pages could not be read. */
export function dueOf<One extends Entry>(entries: One[], hasFiles = false): { due: One[]; isRetry: boolean } {
  const unchecked = entries.filter(
    ({ claim, finding, stale }) =>
      (hasFiles || pagesOf(claim).length > 0) && (!finding || stale || finding.standing === 'not-checked'),
  );
  if (unchecked.length > 0) return { due: unchecked, isRetry: false };
  const isUnread = ({ dismissed, finding }: Entry): unknown =>
    !dismissed && finding?.citations.some(({ support }) => support === 'unreadable');
  return { due: entries.filter(isUnread), isRetry: true };
}
