import { browser } from 'wxt/browser';
import { pause } from '@/lib/locale/timing';
import { hostPattern } from './host-pattern';

const LONGEST_REPORT_WAIT_MS = 3_000;

/** What `webRequest` tells of a request, and `fetch` hides. */
export interface Report {
  url: string;
  method: string;
  /** Chromium's name for who sent the request. */
  initiator?: string;
  /** Firefox's. */
  originUrl?: string;
  /** The address that answered, which may be a proxy's. */
  ip?: string | null;
  /** Only Firefox has this. */
  proxyInfo?: { type: string } | null;
  redirectUrl?: string;
  responseHeaders?: { name: string; value?: string }[];
  error?: string;
}

/** Sends one request. There is no `response` if it failed, and no `report` if the browser gave none. */
export async function watchRequest(
  url: URL,
  request: RequestInit & { method: string; signal: AbortSignal },
): Promise<{ response?: Response; report?: Report }> {
  const { onBeforeRedirect, onErrorOccurred, onHeadersReceived, onResponseStarted } = browser.webRequest;
  // Kept apart, since another request for the same page may fail meanwhile.
  const [answer, failure] = [Promise.withResolvers<Report>(), Promise.withResolvers<Report>()];
  function hear(report: Report): undefined {
    const isOwn = `${report.initiator ?? report.originUrl}/`.startsWith(browser.runtime.getURL('/'));
    if (isOwn && report.url === url.href && report.method === request.method)
      (report.error ? failure : answer).resolve(report);
  }
  // Firefox gives the address with the headers, and Chromium with the event that follows them.
  const hearHeaders = (report: Report): undefined => ('ip' in report ? hear(report) : undefined);
  const filter = { urls: [hostPattern(url.origin)], types: ['xmlhttprequest' as const] };
  onHeadersReceived.addListener(hearHeaders, filter, ['responseHeaders']);
  onBeforeRedirect.addListener(hear, filter);
  onResponseStarted.addListener(hear, filter);
  onErrorOccurred.addListener(hear, filter);
  try {
    // Listeners are added in the browser's process. After a round trip to it, they are in place.
    await browser.permissions.contains({ origins: filter.urls });
    const response = await fetch(url, request).catch(() => undefined);
    request.signal.throwIfAborted();
    const report = await Promise.race([
      (response ? answer : failure).promise,
      pause(LONGEST_REPORT_WAIT_MS, request.signal),
    ]);
    return { response, report: report ?? undefined };
  } finally {
    onHeadersReceived.removeListener(hearHeaders);
    onBeforeRedirect.removeListener(hear);
    onResponseStarted.removeListener(hear);
    onErrorOccurred.removeListener(hear);
  }
}
