import { parse } from 'tldts';
import { hostOf } from '@/lib/check/site-lists';
import { t } from '@/lib/locale/translate';

const HOST = /^(?:(?:[\w-]{1,63}\.)+[\w-]{1,63}|localhost)$/;
// These end real names, and the public suffix list lacks them.
const SPECIAL_USE = /(?:^|\.)(?:localhost|local|internal|intranet|lan|corp|home|test|example|invalid)$/;
const ENTRY = /^(?:site:)?(?:https?:\/\/|\/\/)?(?:\*?\.)?([^/?#:@\\]+?)\.?(?::\d+)?(?:[/?#].*)?$/;

/** The site that an entry names, as it is shown: an international name keeps its letters. */
function siteIn(entry: string): string | null {
  const plain = entry
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^[<("'“‘«]+|[>)"'”’»]+$/g, '');
  const typed = ENTRY.exec(plain)?.[1]?.replace(/^www\.(?=.+\.)/, '') ?? '';
  const host = hostOf(typed);
  const { isIcann, isIp } = parse(host);
  // `URL` would take a bare number for an IP address.
  const isSite = isIp ? host === typed : HOST.test(host) && (isIcann || SPECIAL_USE.test(host));
  if (!isSite) return null;
  return host.includes('xn--') ? typed : host;
}

/** Reads sites as people type them. `bad` holds the entries that name none. */
export function readSites(text: string): { sites: string[]; bad: string[] } {
  const entries = (text.match(/[^\s,;，、；]+/g) ?? []).map((entry) => ({ entry, site: siteIn(entry) }));
  const sites = entries.flatMap(({ site }) => site ?? []);
  return {
    sites: [...new Map(sites.map((site) => [hostOf(site), site])).values()],
    bad: entries.flatMap(({ entry, site }) => (site ? [] : entry)),
  };
}

export function notSitesText(bad: string[]): string {
  const shown = bad.slice(0, 5).map((entry) => entry.slice(0, 80));
  return t('Not a site: {entries}. Write a site as example.org, or paste the address of one of its pages.', {
    entries: [...shown, ...(bad.length > shown.length ? ['…'] : [])].join(', '),
  });
}
