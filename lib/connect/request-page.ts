import { browser } from 'wxt/browser';
import { CheckError } from '@/lib/check/errors';
import type { PageRequest } from '@/lib/evidence/pages/download';
import { pause } from '@/lib/locale/timing';
import { hostPattern } from './host-pattern';

const LONGEST_REPORT_WAIT_MS = 3_000;

interface Report {
  url: string;
  /** Chromium's name for who sent the request. */
  initiator?: string;
  /** Firefox's. */
  originUrl?: string;
  redirectUrl?: string;
  responseHeaders?: { name: string; value?: string }[];
}

/** `fetch` hides where an unfollowed redirect leads, and `webRequest` reports it. Only Caveat's own request is heeded. */
function watchRedirect(url: URL): { target: Promise<string>; stop(): void } {
  const { onBeforeRedirect, onHeadersReceived } = browser.webRequest;
  const { promise: target, resolve } = Promise.withResolvers<string>();
  function hear({ url: asked, initiator, originUrl, redirectUrl, responseHeaders }: Report): undefined {
    const isOwn = `${initiator ?? originUrl}/`.startsWith(browser.runtime.getURL('/'));
    const location = redirectUrl ?? responseHeaders?.find(({ name }) => /^location$/i.test(name))?.value;
    if (isOwn && asked === url.href && location) resolve(location);
  }
  const filter = { urls: [hostPattern(url.origin)], types: ['xmlhttprequest' as const] };
  onHeadersReceived.addListener(hear, filter, ['responseHeaders']);
  // The browser's own move to https has no headers.
  onBeforeRedirect.addListener(hear, filter);
  return {
    target,
    stop() {
      onHeadersReceived.removeListener(hear);
      onBeforeRedirect.removeListener(hear);
    },
  };
}

/** Asks only a host that the user has allowed. A browser does not tell what a name resolves to. */
export const requestPage: PageRequest = async (url, _reach, signal) => {
  const isAllowed = (): Promise<boolean> =>
    browser.permissions.contains({ origins: [hostPattern(url.origin)] });
  if (!(await isAllowed())) throw new CheckError('page-not-allowed', { origin: url.origin });
  const redirect = watchRedirect(url);
  try {
    // Listeners are added in the browser's process. After a round trip to it, they are in place.
    await isAllowed();
    const response = await fetch(url, {
      redirect: 'manual',
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      // The cache is that of the normal windows, also for a private check.
      cache: 'no-store',
      headers: { Accept: 'text/html, application/xhtml+xml, text/plain;q=0.8' },
      signal,
    });
    if (response.type !== 'opaqueredirect') return response;
    const location = await Promise.race([redirect.target, pause(LONGEST_REPORT_WAIT_MS, signal)]);
    if (!location) throw new CheckError('page-bad-address');
    return { status: 302, headers: { get: (name) => (name === 'location' ? location : null) }, body: null };
  } finally {
    redirect.stop();
  }
};
