import { browser } from 'wxt/browser';

/** Firefox ignores a pattern with a port, so access is asked for by host. */
export function originPattern(url: string): string {
  const { protocol, hostname } = new URL(url);
  return `${protocol}//${hostname}/*`;
}

/** Shows the browser's prompt. It needs a user's gesture, so call it before any `await`. */
export function requestAccess(...urls: string[]): Promise<boolean> {
  return browser.permissions.request({ origins: [...new Set(urls.map(originPattern))] }).catch(() => false);
}
