import { Extension, select } from '../support/browser';
import { hasDesktop, screenPoint, startDesktop } from '../support/desktop';
import { test as base, closing, expect } from '../support/fixtures';
import { article, CLAIM } from '../support/site';

const test = base.extend({
  desktop: closing(startDesktop),
  // The page is granted nothing: its only access is what the click or the key press gives.
  fresh: async ({ desktop }, use) => {
    const extension = await Extension.launch(desktop.launchOptions);
    await extension.grant('127.0.0.1');
    await use(extension);
    await extension.context.close();
  },
});

test.skip(!hasDesktop, 'Needs Xvfb and xdotool.');

test('the native context menu checks the highlighted sentence', async ({ caveat, desktop, site, model }) => {
  const page = await caveat.open(site.add(article()));
  await select(page);
  await desktop.chooseInMenu(await screenPoint(page.locator('#claim')), 'Up', 'Up', 'Return');
  await expect(page.locator('caveat-card')).toContainText('Likely false');
  expect(model.requests.map(({ claim }) => claim)).toEqual([CLAIM, CLAIM]);
});

test('the real shortcut checks the highlighted sentence', async ({ caveat, desktop, site }) => {
  const page = await caveat.open(site.add(article()));
  const { x, y } = await screenPoint(page.locator('#claim'));
  await desktop.xdotool('mousemove', x, y, 'click', '--repeat', 3, '--delay', 40, 1);
  await expect.poll(() => page.evaluate(() => getSelection().toString().trim())).toBe(CLAIM);
  await desktop.xdotool('key', 'alt+shift+k');
  await expect(page.locator('caveat-card')).toContainText('Likely false');
});
