import { expect, test } from '../support/fixtures';
import { latch } from '../support/server';
import { CLAIM } from '../support/site';

test('checks a typed claim, live', async ({ caveat, model }) => {
  const rest = latch();
  model.script = { gate: '1', explain: ['Measured often', rest, '. | 97'] };
  const popup = await caveat.open('popup.html');
  await popup.getByRole('button', { name: 'Check', exact: true }).click();
  await expect(popup.getByRole('alert')).toContainText('The claim is empty');
  await popup.getByLabel('Claim').fill('x'.repeat(20_001));
  await popup.keyboard.press('Enter');
  await expect(popup.getByRole('alert')).toContainText('20,000');
  await expect(popup.getByLabel('Claim')).toHaveValue('x'.repeat(20_001));

  await popup.getByLabel('Claim').fill('Water boils at 100 °C at sea level.');
  await popup.keyboard.press('Enter');
  await expect(popup.getByRole('article')).toContainText(/Early reading: true.*Measured often/);
  rest.open();
  await expect(popup.getByRole('article')).toContainText('Likely true');
  await expect(popup.getByRole('listitem')).toContainText('Likely true');
});

test('history: search, filter, open, go to the page, delete and clear', async ({ caveat, model, visit }) => {
  const page = await visit();
  await expect(await caveat.check(page)).toContainText('Likely false');
  Object.assign(model.script, { gate: '1', explain: 'Well known. | 95' });
  for (const claim of ['Zürich lies in Switzerland.', 'The Moon orbits the Earth.']) {
    await expect(await caveat.menu(page, claim)).toContainText(`${claim}Likely true`);
  }
  await expect.poll(() => caveat.badge()).toBe('✓');
  const popup = await caveat.open('popup.html');
  const rows = popup.getByRole('listitem');
  await expect(rows).toContainText(['orbits', 'Zürich', 'Great Wall']);
  await expect.poll(() => caveat.badge()).toBe('');

  await popup.getByLabel('Search history').fill('zuri');
  await expect(rows).toHaveText([/Zürich/]);
  await popup.getByLabel('Search history').fill('moon');
  await expect(rows).toHaveCount(2);
  await popup.getByLabel('Filter by outcome').selectOption('false');
  await expect(rows).toHaveText([/Great Wall/]);
  await rows.getByText(CLAIM).click();
  await expect(popup.getByRole('article')).toContainText('The records show otherwise.');
  await expect(popup.getByRole('link', { name: 'Go to news.localhost' })).toHaveAttribute(
    'href',
    new RegExp(`^${page.url()}`),
  );

  await rows.getByRole('button', { name: 'Delete' }).click();
  await expect(popup.getByText('No check matches')).toBeVisible();
  await expect(popup.getByRole('article')).toContainText('orbits');
  expect(await caveat.outcomes()).toEqual(['true', 'true']);
  await popup.getByRole('button', { name: 'Clear all' }).click();
  await popup.getByRole('button', { name: 'Delete all' }).click();
  await expect(popup.getByRole('article')).toHaveCount(0);
  expect(await caveat.records()).toEqual([]);
});

test('a check deleted while it runs stops and does not come back', async ({ caveat, model, visit }) => {
  model.script.explain = ['So far', latch()];
  const card = await caveat.check(await visit());
  await expect(card).toContainText('So far');
  const popup = await caveat.open('popup.html');
  await popup.getByRole('button', { name: 'Delete' }).click();
  await expect(card).toContainText('Cancelled');
  await expect.poll(() => model.open).toBe(0);
  expect(await caveat.records()).toEqual([]);
});
