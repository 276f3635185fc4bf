import { browser } from 'wxt/browser';
import { CheckError } from '@/lib/check/errors';
import { reachOfIp } from '@/lib/evidence/pages/addresses';
import type { PageRequest } from '@/lib/evidence/pages/download';
import { hostPattern } from './host-pattern';
import { type Report, watchRequest } from './watch-request';

const BARE = {
  redirect: 'manual',
  credentials: 'omit',
  referrerPolicy: 'no-referrer',
  // The cache is that of the normal windows, also for a private check.
  cache: 'no-store',
} as const;

/**
 * Chromium reports a proxy's address as the page's, with no sign of the proxy. But it refuses, unsent, a request
 * whose connection is not in the `targetAddressSpace` named, and a connection through a proxy is in none.
 */
async function isProxied(url: URL, { proxyInfo }: Report, signal: AbortSignal): Promise<boolean> {
  if (proxyInfo !== undefined) return proxyInfo !== null && proxyInfo.type !== 'direct';
  for (const targetAddressSpace of ['loopback', 'local']) {
    const request = { ...BARE, method: 'HEAD', targetAddressSpace, signal };
    const { report } = await watchRequest(url, request);
    if (report?.error !== 'net::ERR_FAILED') return false;
  }
  return true;
}

export const mayAsk = (origin: string): Promise<boolean> =>
  browser.permissions.contains({ origins: [hostPattern(origin)] });

/** Asks only a host that the user has allowed. A browser tells what a name resolved to only once it has answered. */
export const requestPage: PageRequest = async (url, reach, signal) => {
  if (!(await mayAsk(url.origin))) throw new CheckError('page-not-allowed', { origin: url.origin });
  const headers = { Accept: 'text/html, application/xhtml+xml, text/plain;q=0.8' };
  const { response, report } = await watchRequest(url, { ...BARE, method: 'GET', headers, signal });
  if (!response) throw new CheckError('page-unreachable');
  const isRedirect = response.type === 'opaqueredirect';
  if (!report) throw new CheckError(isRedirect ? 'page-bad-address' : 'page-unreachable');
  if (report.ip && reachOfIp(report.ip) !== reach && !(await isProxied(url, report, signal)))
    throw new CheckError('page-private');
  if (!isRedirect) return response;
  const location =
    report.redirectUrl ?? report.responseHeaders?.find(({ name }) => /^location$/i.test(name))?.value;
  if (!location) throw new CheckError('page-bad-address');
  return { status: 302, headers: { get: (name) => (name === 'location' ? location : null) }, body: null };
};
