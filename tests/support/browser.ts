import { resolve } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { findChromium } from '../../cli/dev/chromium.mjs';
import { newProfile } from './profile';

export const EXTENSION = resolve('.output/chrome-mv3');
export const KEY = 'sk-test-0123456789abcdefghij';

const patternOf = (host) => (host.includes(':') ? host : `http://${host}/*`);

export function browserFlags(extension = EXTENSION, hosts = [], proxy = null) {
  const rules = [
    ...hosts,
    'MAP *.localhost 127.0.0.1',
    'MAP * ~NOTFOUND',
    'EXCLUDE localhost',
    'EXCLUDE 127.0.0.1',
  ];
  return [
    `--disable-extensions-except=${extension}`,
    `--load-extension=${extension}`,
    // No name resolves but loopback, so saved pages cannot reach the network.
    `--host-resolver-rules=${rules.join(',')}`,
    proxy ? `--proxy-server=${proxy}` : '--no-proxy-server',
    '--disable-quic',
  ];
}

export function select(target, selector = '#claim') {
  return target.locator(selector).evaluate((element) => {
    const selection = element.ownerDocument.getSelection();
    element.ownerDocument.defaultView.focus();
    selection.selectAllChildren(element);
    return selection.toString().replace(/\n/g, ' ');
  });
}

/** What the card's frame holds. */
export const cardOf = (page) => page.frameLocator('caveat-card iframe').getByRole('dialog');

/** Presses a control under "Other steps", which it opens first. */
export async function steer(view, name) {
  const fold = view.locator('details', { hasText: 'Other steps' });
  if (!(await fold.evaluate(({ open }) => open))) await fold.getByText('Other steps').click();
  if (name) await view.getByRole('button', { name, exact: true }).click();
}

/** A check's one field. */
export const fieldOf = (view) =>
  view.getByRole('textbox', { name: /paste a link|^Answer here|^Which country/ });

/** Types in that field and presses Enter. `use` overrules the field's guess. */
export async function send(view, text, use) {
  await fieldOf(view).fill(text);
  if (use) await view.getByLabel('Use it as').selectOption(use);
  await expect(view.locator('form', { hasText: 'Words to search for' }).getByRole('button')).toBeEnabled();
  await fieldOf(view).press('Enter');
}

/** Chromium with the production build loaded, and the things that a user does with it. */
export class Extension {
  static async launch({
    extension = EXTENSION,
    allowed = [],
    profile = newProfile(extension, allowed.map(patternOf)),
    args = [],
    hosts,
    proxyOrigin,
    ...options
  } = {}) {
    const context = await chromium.launchPersistentContext(profile, {
      executablePath: findChromium(),
      args: [...browserFlags(extension, hosts, proxyOrigin), ...args],
      viewport: { width: 1100, height: 800 },
      // A spinner is drawn sixty times a second, with no GPU.
      reducedMotion: 'reduce',
      ...options,
    });
    const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'));
    return Object.assign(new Extension(), {
      context,
      worker,
      profile,
      id: new URL(worker.url()).host,
    }).ready();
  }

  /** A first start with access to these hosts. It ends with the welcome page open, so that no test's tab loses the focus to it. */
  static async install(allowed, options) {
    const extension = await Extension.launch({ allowed, ...options });
    await (await extension.opened('')).waitForLoadState();
    const isAllowed = (origins) => chrome.permissions.contains({ origins });
    // Outside Linux, Chromium ignores preferences that it did not sign.
    if (!(await extension.worker.evaluate(isAllowed, allowed.map(patternOf))))
      await extension.grant(...allowed);
    return Object.assign(extension, { granted: true });
  }

  async ready() {
    const listening = () =>
      this.worker.evaluate(() => globalThis.chrome?.contextMenus?.onClicked.hasListeners());
    await expect.poll(listening).toBe(true);
    return this;
  }

  close() {
    return this.context.close();
  }

  /** Writes entries into a store of the settings database. */
  store(name, entries) {
    return this.worker.evaluate(
      ([name, entries]) =>
        new Promise((resolve) => {
          indexedDB.open('caveat-settings').onsuccess = ({ target: { result: database } }) => {
            const transaction = database.transaction(name, 'readwrite');
            if (!entries) transaction.objectStore(name).clear();
            for (const [key, value] of Object.entries(entries ?? {}))
              transaction.objectStore(name).put(value, key);
            transaction.oncomplete = () => resolve(database.close());
          };
        }),
      [name, entries],
    );
  }

  async reset() {
    // The smallest page that belongs to the extension.
    const page = await this.pageAt('manifest.json');
    for (const other of this.context.pages()) if (other !== page) await other.close();
    await this.context.unrouteAll();
    await page.evaluate(async () => {
      for (const popup of chrome.extension.getViews({ type: 'popup' })) popup.close();
      for (const name of ['clear', 'seen']) await chrome.runtime.sendMessage({ name, body: {} });
    });
    for (const name of ['settings', 'keys', 'models']) await this.store(name, null);
  }

  /** One of the extension's pages, opened if it is not open. */
  async pageAt(path) {
    return this.context.pages().find((page) => page.url() === this.url(path)) ?? this.open(path);
  }

  options() {
    return this.pageAt('options.html');
  }

  url(path) {
    return `chrome-extension://${this.id}/${path}`;
  }

  async open(url) {
    const page = await this.context.newPage();
    await page.goto(url.includes(':') ? url : this.url(url));
    return page;
  }

  /** Waits for the extension to open one of its pages by itself. */
  async opened(path) {
    const find = () => this.context.pages().find((page) => page.url().startsWith(this.url(path)));
    await expect.poll(find).toBeTruthy();
    return find();
  }

  welcome() {
    return this.opened('welcome.html');
  }

  async onExtensionsPage(action, argument) {
    const page = await this.open('chrome://extensions');
    await page.evaluate(action, argument);
    await page.close();
  }

  /** Stands in for the permission prompt, and for the access that a real menu click grants. */
  async grant(...hosts) {
    const origins = hosts.map(patternOf);
    const options = await (this.granted ? this.options() : this.opened(''));
    this.granted = true;
    await this.onExtensionsPage(
      async ([id, origins]) => {
        for (const origin of origins) await chrome.developerPrivate.addHostPermission(id, origin);
      },
      [this.id, origins],
    );
    await options.waitForLoadState();
    await options.evaluate((origins) => chrome.permissions.request({ origins }), origins);
  }

  async configure(baseUrl, { provider = 'Custom', key = KEY, model = 'scripted-small' } = {}) {
    const page = await this.options();
    await page.getByLabel('Provider').selectOption({ label: provider });
    if (baseUrl) await page.getByLabel('Base URL').fill(baseUrl);
    await page.getByLabel('API key').fill(key);
    await page.getByLabel('Model').fill(model);
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    return page;
  }

  /** Fires a listener of the background for the page's tab, as the browser would. */
  async fire(page, source, detail, tabChange = {}) {
    await page.bringToFront();
    await this.worker.evaluate(
      async ([source, detail, tabChange]) => {
        const [active] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
        const target = source === 'menu' ? chrome.contextMenus.onClicked : chrome.commands.onCommand;
        target.dispatch(detail, { ...active, ...tabChange });
      },
      [source, detail, tabChange],
    );
    return cardOf(page);
  }

  menu(page, selectionText, info = {}, tab = {}) {
    return this.fire(
      page,
      'menu',
      { menuItemId: 'check-selection', frameId: 0, pageUrl: page.url(), selectionText, ...info },
      tab,
    );
  }

  checkPage(page) {
    return this.fire(page, 'menu', { menuItemId: 'check-page', frameId: 0, pageUrl: page.url() });
  }

  shortcut(page) {
    return this.fire(page, 'command', 'check-selection');
  }

  /** Highlights an element, and chooses Caveat in the menu. Returns the card. */
  async check(page, selector = '#claim') {
    return this.menu(page, await select(page, selector));
  }

  /** Every stored check, oldest first. */
  records() {
    return this.worker.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open('caveat-history').onsuccess = ({ target: { result: database } }) => {
            database.transaction('checks').objectStore('checks').getAll().onsuccess = ({ target }) => {
              database.close();
              resolve(target.result);
            };
          };
        }),
    );
  }

  async outcomes() {
    return (await this.records()).map(({ assessment }) => assessment?.failure?.kind ?? assessment?.outcome);
  }

  badge() {
    return this.worker.evaluate(() => chrome.action.getBadgeText({}));
  }

  async stopWorker(page) {
    const session = await this.context.newCDPSession(page);
    await session.send('ServiceWorker.enable');
    await session.send('ServiceWorker.stopAllWorkers');
    await session.detach();
  }

  /** The text of the toolbar's popup, which Playwright does not list. `page` is another of the extension's. */
  popupText(page) {
    return page.evaluate(
      () => chrome.extension.getViews({ type: 'popup' })[0]?.document.body?.textContent ?? '',
    );
  }
}
