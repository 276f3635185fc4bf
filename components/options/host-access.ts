import { browser } from 'wxt/browser';
import { hostPattern } from '@/lib/connect/host-pattern';

/** Shows the browser's prompt. It needs a user's gesture, so call it before any `await`. */
export function requestAccess(...urls: string[]): Promise<boolean> {
  return browser.permissions.request({ origins: [...new Set(urls.map(hostPattern))] }).catch(() => false);
}

const LONGEST_PROMPT_WAIT_MS = 4_000;

/** Many servers answer without the permission, so an ignored prompt holds nothing up for long. */
export function accessSettled(access: Promise<boolean>): Promise<unknown> {
  return Promise.race([access, new Promise((resolve) => setTimeout(resolve, LONGEST_PROMPT_WAIT_MS))]);
}
