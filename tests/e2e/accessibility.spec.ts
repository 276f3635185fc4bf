import { violationsIn } from '../support/axe';
import { cardOf, fieldOf, steer } from '../support/browser';
import { caveat as command, scratchFile, toJsonLines } from '../support/cli';
import { expect, test } from '../support/fixtures';
import { readsPassages } from '../support/linked-site';
import { latch } from '../support/server';
import { pickFigures, STORY } from '../support/story';

test.describe.configure({ timeout: 120_000 });

/** No violation in light or dark, and nothing cut off in 360 px, nor in 1280 × 720 at 200%. */
async function expectAccessible(page, within) {
  for (const [colorScheme, width, height] of [
    ['light', 640, 360],
    ['dark', 360, 640],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    const overflow = (root) => {
      const { left, right, bottom } = root.getBoundingClientRect();
      return root.shadowRoot
        ? Math.max(0, -left, right - innerWidth, bottom - innerHeight)
        : root.scrollWidth - root.clientWidth;
    };
    await expect.poll(() => page.locator(within ?? 'html').evaluate(overflow)).toBe(0);
    const frame = within
      ? await (await page.locator(`${within} iframe`).elementHandle()).contentFrame()
      : page;
    expect(await violationsIn(frame, within && '[role=dialog]'), colorScheme).toEqual([]);
  }
}

async function tabTo(page, control) {
  for (let presses = 0; presses < 40; presses++) {
    if (await control.evaluate((element) => element.matches(':focus'))) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`The keyboard does not reach ${control}.`);
}

test('the card, the popup and the history', async ({ caveat, model, visit }) => {
  const page = await visit(STORY);
  for (const [gate, claim, title] of [
    ['0', 'He appears in a video of the flood.', 'Likely false'],
    ['0.5', 'She voted twice. So did he.', 'Needs context'],
  ]) {
    model.script.gate = gate;
    await expect((await caveat.menu(page, claim)).getByRole('status')).toContainText(title);
    await steer(cardOf(page));
    await fieldOf(cardOf(page)).fill('Why?');
    await expectAccessible(page, 'caveat-card');
  }
  model.script.other = pickFigures;
  await (await caveat.checkPage(page)).getByRole('button', { name: 'Check the remaining' }).waitFor();
  await expectAccessible(page, 'caveat-card');

  const popup = await caveat.open('popup.html');
  await expect(popup.getByRole('listitem')).toHaveCount(7);
  await expectAccessible(popup);

  const history = await caveat.open('record.html');
  for (const title of ['Totals for the month', 'Export and import', 'Deleting old checks'])
    await history.getByText(title).click();
  await history.getByLabel('Input price').waitFor();
  await expectAccessible(history);
  await history.getByRole('button', { name: 'flood' }).click();
  await history.getByRole('button', { name: 'Check again' }).click();
  await history.getByText('1 earlier check').waitFor({ state: 'attached' });
  await expectAccessible(history);
  await history.getByRole('button', { name: 'Back to the list' }).click();
  await history.getByText('1 earlier check').click();
  await history.getByText('The first check').waitFor();
  await expectAccessible(history);
});

test('the options and the reports', async ({ caveat }) => {
  const rows = Array.from({ length: 12 }, (_, id) => ({
    id,
    statement: `Bridge ${id} is old.`,
    label: id % 2 === 0,
    reply: `${id * 8}`,
  }));
  const file = scratchFile('rows.jsonl', toJsonLines(rows));
  const options = await caveat.open('options.html');
  for (const title of ['Sources: Wikipedia', 'Export and import', 'Test this model', 'For researchers'])
    await options.locator('summary').getByText(title, { exact: true }).click();
  await options.locator('input[accept^=".csv"]').setInputFiles(file);
  await options.getByRole('button', { name: 'Start the test' }).click();
  await options.getByText('The full report').click();
  await options.getByText('Worst mistakes').waitFor();
  await expectAccessible(options);
  await expectAccessible(await caveat.open('welcome.html'));

  const html = scratchFile('report.html');
  await command(['report', file, '--method', 'score', '--html', html]);
  await expectAccessible(await caveat.open(`file://${html}`));
});

test('a review is read, stepped through and edited by keyboard', async ({ caveat, model }) => {
  model.script.all = readsPassages;
  const page = await caveat.open('review.html');
  const button = (name) => page.getByRole('button', { name });
  const editor = page.getByRole('region', { name: 'The draft' }).getByRole('textbox');
  await page
    .getByRole('textbox')
    .fill('# Tolls\n\nThe ferry toll is free. Trips went from 40 to 50, a rise of 35%.\n\n![A map](a.png)');
  await button('Read the draft').press('Enter');
  await page
    .locator('input[multiple]')
    .setInputFiles(scratchFile('notes.txt', 'Officials denied that the ferry toll is free.'));
  await tabTo(page, button('Check 2 sentences'));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText('Problems: 3.');
  const focused = page.locator('li:focus h3');
  await page.keyboard.press('F8');
  await expect(focused).toHaveText('Contradicted');
  await tabTo(page, page.getByText('Open the passage').first());
  await page.keyboard.press('Enter');
  await page.keyboard.press('F8');
  await expect(focused).toHaveText('The sum is off');
  await page.keyboard.press('Enter');
  await page.keyboard.type('Then ');
  await expect(editor).toContainText('free. Then Trips went');
  await page.keyboard.press('Control+k');
  await expectAccessible(page);
  await page.keyboard.type('https://ferry.example/\n');
  await expect(page.getByRole('checkbox', { name: 'ferry.example' })).toBeVisible();
  await expect(editor).toBeFocused();
});

test('the keyboard enters the card, stays in it through each step, and returns to the page', async ({
  caveat,
  visit,
}) => {
  const page = await visit(
    '<a href="/next" id="before">Next</a><p id="claim">The Moon is larger than the Earth.</p>',
  );
  await page.locator('#before').focus();
  const card = await caveat.menu(page, 'The Moon is larger than the Earth.');
  await expect(card).toBeFocused();
  await expect(card).toContainText('Likely false');
  await tabTo(page, fieldOf(card));
  await page.keyboard.type('The Moon is smaller.');
  await page.keyboard.press('Enter');
  await expect(card).toContainText('The 1 passage');
  await expect(card).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.locator('#before')).toBeFocused();

  const history = await caveat.open('record.html');
  const row = history.getByRole('button', { name: 'The Moon' }).first();
  await tabTo(history, row);
  await history.keyboard.press('Enter');
  await tabTo(history, history.getByLabel('My note'));
  await history.keyboard.type('Obviously.');
  await history.getByRole('button', { name: 'Back to the list' }).press('Enter');
  await expect(row).toBeFocused();
  await expect(row).toContainText('Obviously.');
});

test('reduced motion stops the spinner, and forced colours keep the card’s edge and the focus', async ({
  caveat,
  model,
  visit,
}) => {
  model.script.explain = [latch()];
  const page = await visit();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const card = await caveat.check(page);
  const moving = () => card.evaluate(() => document.getAnimations().length);
  await expect.poll(moving).toBe(1);
  await page.emulateMedia({ reducedMotion: 'reduce', forcedColors: 'active' });
  await expect.poll(moving).toBe(0);
  await expect(page.locator('caveat-card div')).toHaveCSS('outline-color', 'rgb(0, 0, 0)');
  await page.keyboard.press('Tab');
  await expect(card.getByRole('button', { name: 'Close' })).toHaveCSS('outline-style', 'solid');
});
