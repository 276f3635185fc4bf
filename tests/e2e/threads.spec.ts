import { expect, test } from '../support/fixtures';
import { checkRecord } from '../support/records';
import { seedHistory } from '../support/seed-history';

const rowsOf = (page) => page.getByRole('list', { name: 'Checks' }).locator('> li');

test('a thread is one row, led by my verdict, and two tabs on its note both keep their words', async ({
  caveat,
  model,
  visit,
}) => {
  const card = await caveat.check(await visit());
  await expect(card).toContainText('Likely false');
  Object.assign(model.script, { gate: '1', explain: 'On second thought. | 90' });
  await card.getByRole('button', { name: 'Check again' }).click();
  await expect(card).toContainText('Likely true');

  const [first, second] = [await caveat.open('record.html'), await caveat.open('record.html')];
  for (const page of [first, second]) await page.getByRole('button', { name: /Great Wall/ }).click();
  await first.getByLabel('My note').fill('Rang the museum.');
  await second.getByLabel('My note').pressSequentially(' Wrote to the archive. ');
  await second.getByLabel('My verdict').selectOption('Mostly false');
  for (const page of [first, second])
    await expect(page.getByLabel('My note')).toHaveValue(
      /^(?=.*Rang the museum\.)(?=.*Wrote to the archive\.).{38,41}$/s,
    );
  await expect(rowsOf(first)).toHaveText([
    /^My verdict: Mostly false.*Great Wall.*Likely true.*1 earlier check$/,
  ]);

  await second.getByText('1 earlier check').click();
  await second.getByRole('button', { name: /The first check/ }).click();
  await second.getByRole('button', { name: 'Make it the current one' }).click();
  await expect(rowsOf(first)).toHaveText([/^My verdict: Mostly false.*Likely false/]);
  await expect(await caveat.check(card.page())).toContainText('Likely false');
  expect(model.requests).toHaveLength(4);
});

test('a double click deletes one thread, and undoing that works past the retention period', async ({
  caveat,
}) => {
  await seedHistory(caveat, [checkRecord('Owls hunt.'), checkRecord('Bats fly.', {}, { createdAt: 1 })]);
  const page = await caveat.open('record.html');
  await expect(rowsOf(page)).toHaveCount(2);
  const { x, y } = await page.getByRole('button', { name: 'Delete' }).first().boundingBox();
  await caveat.store('settings', { keepDays: 7 });
  await page.mouse.click(x + 9, y + 9);
  await expect(rowsOf(page)).toHaveText([/Owls/]);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(rowsOf(page)).toHaveCount(2);
  await page.evaluate(() => chrome.runtime.sendMessage({ name: 'prune', body: {} }));
  expect(await caveat.records()).toHaveLength(2);
});

test('the real popup shows the latest verdict and the start of the history', async ({
  caveat,
  model,
  visit,
}) => {
  model.script.explain = `${'The records show otherwise. '.repeat(40)}| 8`;
  const claim = `${'The wall that was built long ago, and that runs far, '.repeat(6)}is visible.`;
  await expect(await caveat.menu(await visit(), claim)).toContainText('Likely false');
  const other = await caveat.pageAt('manifest.json');
  await other.bringToFront();
  await caveat.worker.evaluate(() => chrome.action.openPopup());
  const inView = () => {
    const [popup] = chrome.extension.getViews({ type: 'popup' });
    return ['article [role=status]', 'li button'].map((selector) => {
      const element = popup?.document.querySelector(selector);
      const { left, top, height } = element?.getBoundingClientRect() ?? {};
      return element?.contains(popup.document.elementFromPoint(left + 40, top + Math.min(height, 40) - 4));
    });
  };
  await expect.poll(() => other.evaluate(inView)).toEqual([true, true]);
});
