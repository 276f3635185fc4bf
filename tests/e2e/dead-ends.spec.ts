import { cardOf, fieldOf, steer } from '../support/browser';
import { test as base, closing, expect } from '../support/fixtures';
import { startSearch } from '../support/search-services';
import { json, latch } from '../support/server';
import { CLAIM } from '../support/site';
import { FACTS, STORY, sentencesIn } from '../support/story';

const refuse = (status, code) => ({
  all: (_, response) => json(response, { error: { code, message: 'No.' } }, status),
});
const pickTheClaim = ({ prompt }) => String(sentencesIn(prompt).indexOf(CLAIM) + 1);
const STATES = {
  'Likely false': { explain: 'No [1 contradicts]. | 4' },
  'Mixed or unclear': { explain: 'Perhaps. | 50' },
  'Cannot tell': { gate: '0.5', explain: 'Who? | 50' },
  Cancel: { explain: ['Well', latch()] },
  'Open settings': refuse(401, 'invalid_api_key'),
  'Choose from the live list': refuse(404, 'model_not_found'),
};

/** Each starts a check, and returns the element that shows it. */
const PLACES = {
  async card({ caveat, page }) {
    return caveat.menu(page, CLAIM);
  },
  async article({ caveat, page }) {
    await caveat.checkPage(page);
    await cardOf(page).getByRole('listitem').getByRole('button').click();
    return cardOf(page);
  },
  async popup({ caveat, page }) {
    await page.goto(caveat.url('popup.html'));
    await page.getByRole('textbox').first().fill(CLAIM);
    await page.getByRole('button', { name: 'Check', exact: true }).click();
    return page.locator('body');
  },
  async history({ caveat, page }) {
    await page.goto(caveat.url('record.html'));
    await page.evaluate((claim) => chrome.runtime.sendMessage({ name: 'check', body: { claim } }), CLAIM);
    await page.getByRole('button', { name: CLAIM }).click();
    return page.locator('body');
  },
  async options({ caveat, page }) {
    await page.goto(caveat.url('options.html'));
    await page.getByRole('button', { name: /Great Wall/ }).click();
    return page.locator('body');
  },
};

const test = base.extend({ search: closing(startSearch) });
test.describe.configure({ timeout: 180_000 });

for (const [place, show] of Object.entries(PLACES)) {
  test(`in the ${place}, every button of every state does something and keeps the focus`, {
    tag: '@slow',
  }, async ({ caveat, model, search, visit }) => {
    search.documents = [
      { title: 'Wall', url: 'https://walls.example/', text: 'The Great Wall is not visible from the Moon.' },
    ];
    await caveat.store('settings', { searchMode: 'always', sources: ['searxng'], searxngUrl: search.origin });
    const [page, observer] = [
      await visit(STORY.replace(FACTS[0], CLAIM)),
      await caveat.open('manifest.json'),
    ];
    const pressed = new Set();
    for (const [sign, script] of Object.entries(STATES)) {
      for (;;) {
        await observer.evaluate(() => chrome.runtime.sendMessage({ name: 'clear', body: {} }));
        model.script = { gate: '0', other: pickTheClaim, ...script };
        if (place === 'article' && script.all)
          model.script.all = (call, response) =>
            call.step === 'other' ? undefined : script.all(call, response);
        await page.bringToFront();
        const view = await show({ caveat, page });
        const check = view.getByRole('article').first();
        await expect(check).toContainText(sign);
        if (sign !== 'Cancel') await check.getByRole('button', { name: 'Check again' }).waitFor();
        if (!script.all && sign !== 'Cancel') await steer(check);
        if (sign !== 'Cancel') await fieldOf(check).fill('https://walls.example/more');
        const buttons = await check
          .locator('button')
          .evaluateAll((all) => all.map((button) => button.ariaLabel ?? button.textContent.trim()));
        // A button that several states share is pressed in the first; "Check again" in each.
        const key = (name) => (name === 'Check again' ? `${name} ${sign}` : name);
        const at = buttons.findIndex((name) => !pressed.has(key(name)));
        if (at < 0) break;
        pressed.add(key(buttons[at]));

        const button = check.locator('button').nth(at);
        const state = async () =>
          JSON.stringify([
            await view.innerText(),
            await view.evaluate(() => document.activeElement.outerHTML.slice(0, 200)),
            model.requests.length,
            caveat.context.pages().length,
          ]);
        await button.focus();
        const before = await state();
        await page.keyboard.press('Enter');
        await expect.poll(state, `${sign}: ${buttons[at]}`).not.toBe(before);
        await expect(view).not.toContainText(/was deleted|not allowed to ask/);
        const opened = caveat.context
          .pages()
          .filter(
            (other) => other !== page && other !== observer && other.url() !== caveat.url('manifest.json'),
          );
        if (opened.length === 0)
          await expect
            .poll(() => view.evaluate(() => document.activeElement.localName), `focus after ${buttons[at]}`)
            .not.toBe('body');
        await Promise.all(opened.map((other) => other.close()));
      }
    }
    expect(pressed.size).toBeGreaterThan(14);
  });
}
