import { cardIsClearOf } from '../support/card-place';
import { expect, test } from '../support/fixtures';
import { latch } from '../support/server';
import { CLAIM } from '../support/site';

const LONG = 'The records show otherwise. '.repeat(12);

/** A running check, and a function that makes its card grow. */
async function startCheck({ caveat, model, visit }, top = 0) {
  const more = latch();
  model.script.explain = ['So far. ', more, `${LONG} Last word. `, latch()];
  const page = await visit(`<p id="claim" style="margin-top: ${top}px">${CLAIM}</p>`);
  const card = await caveat.check(page);
  await expect(card).toContainText(/Early reading.*So far/);
  const shellHeight = () => page.locator('caveat-card').evaluate(({ offsetHeight }) => offsetHeight);
  async function grow() {
    more.open();
    await expect(card).toContainText('Last word');
    await expect.poll(shellHeight).toBe(await card.evaluate(({ offsetHeight }) => offsetHeight));
  }
  return { page, card, grow, cancel: card.getByRole('button', { name: 'Cancel' }) };
}

test('a press is a click though the card grows before the release', async ({ caveat, model, visit }) => {
  const { page, card, grow, cancel } = await startCheck({ caveat, model, visit });
  await cancel.hover();
  await page.mouse.down();
  await grow();
  await page.mouse.up();
  await expect(card).toContainText('Cancelled');

  await test.step('the card keeps off its sentence as a pane scrolls in a small window', async () => {
    await page.setViewportSize({ width: 420, height: 400 });
    await page.addStyleTag({
      content:
        'html { overflow: hidden } body { height: 100vh; overflow: auto } #claim { margin: 400px 0 !important }',
    });
    for (const top of [50, 150, 220, 300, 380]) {
      await page.evaluate((top) => document.body.scrollTo({ top }), top);
      await expect.poll(() => cardIsClearOf(page, '#claim')).toBe(true);
    }
  });
});

test('a press is a click though the card moves before the release', async ({ caveat, model, visit }) => {
  const { page, card, grow } = await startCheck({ caveat, model, visit }, 700);
  await card.getByRole('button', { name: 'Close' }).hover();
  await page.mouse.down();
  await grow();
  await page.mouse.up();
  await expect(page.locator('caveat-card')).toBeHidden();
});

test('a press that is dragged off its button is no click', async ({ caveat, model, visit }) => {
  const { page, card, cancel } = await startCheck({ caveat, model, visit });
  const clicks = await cancel.evaluateHandle((button) => {
    const clicks = [];
    button.addEventListener('click', ({ type }) => clicks.push(type));
    return clicks;
  });
  await cancel.hover();
  await page.mouse.down();
  const { x, y } = await card.getByRole('status').boundingBox();
  await page.mouse.move(x + 200, y, { steps: 3 });
  await page.mouse.up();
  await cancel.click();
  await expect(card).toContainText('Cancelled');
  expect(await clicks.jsonValue()).toEqual(['click']);

  await test.step('an Escape that a field has used leaves the card open', async () => {
    await card.evaluate((dialog) =>
      dialog.addEventListener('keydown', (event) => event.preventDefault(), { once: true }),
    );
    await card.press('Escape');
    await card.getByRole('button', { name: 'Check again' }).click();
    await card.press('Escape');
    await expect(page.locator('caveat-card')).toBeHidden();
  });
});

test('a growing card never scrolls its controls, and takes no click below its edge', async ({
  caveat,
  model,
  visit,
}) => {
  const { page, card, grow } = await startCheck({ caveat, model, visit });
  const overflows = await card.evaluateHandle((dialog) => {
    const [body, overflows] = [dialog.lastElementChild, new Set()];
    new MutationObserver(() => overflows.add(body.scrollHeight - body.clientHeight)).observe(dialog, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    return overflows;
  });
  await grow();
  expect(await overflows.evaluate((seen) => [...seen])).toEqual([0]);

  const { x, y, height } = await page.locator('caveat-card').boundingBox();
  await page.evaluate(() =>
    addEventListener('click', ({ target }) => Object.assign(document, { title: target.localName })),
  );
  await page.mouse.click(x + 50, y + height + 10);
  await expect(page).toHaveTitle('html');
});
