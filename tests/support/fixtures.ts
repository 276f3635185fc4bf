import { test as base } from '@playwright/test';
import { Extension, KEY } from './browser';
import { hasDesktop, startDesktop } from './desktop';
import { startModel } from './scripted-model';
import { article, startSite } from './site';

export { expect } from '@playwright/test';

/** Makes a fixture of something that must be closed after the test. */
export const closing =
  (start) =>
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async ({}, use) => {
    const started = await start();
    await use(started);
    await started.close();
  };

export const install = (options) => Extension.install(['news.localhost', '127.0.0.1'], options);

export const test = base.extend({
  model: closing(startModel),
  site: closing(startSite),
  sharedBrowser: [closing(install), { scope: 'worker' }],

  /** With nothing set or stored. Tests share the browser, since starting one takes seconds. */
  fresh: async ({ sharedBrowser }, use) => {
    await use(sharedBrowser);
    await sharedBrowser.reset();
  },
  caveat: async ({ fresh, model }, use) => {
    await fresh.store('settings', {
      provider: 'custom',
      connections: { custom: { baseUrl: model.baseUrl, model: 'scripted-small' } },
    });
    await fresh.store('keys', { custom: { origin: model.origin, key: KEY } });
    await use(fresh);
  },
  /** Opens a page with the given body. */
  visit: async ({ fresh, site }, use) => {
    await use((body, { head, ...options } = {}) => fresh.open(site.add(article(body, head), options)));
  },
});

/** For tests that kill, patch or reload the browser or its worker. No route reaches a worker that was restarted. */
export const testAlone = test.extend({ fresh: closing(install) });

/** In a real window. The page is granted nothing: its only access is what a click or a key press gives. */
export const testOnDesktop = test.extend({
  desktop: closing(() => {
    base.skip(!hasDesktop, 'Needs Xvfb and xdotool.');
    return startDesktop();
  }),
  fresh: async ({ desktop }, use) => {
    const extension = await Extension.install(['127.0.0.1'], desktop.launchOptions);
    await use(extension);
    await extension.close();
  },
});
