import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { readDataset } from '@/lib/research/datasets/dataset';
import { KEY } from '../support/browser';
import { scratchFile } from '../support/cli';
import { expect, test } from '../support/fixtures';
import { checkRecord } from '../support/records';
import { seedHistory } from '../support/seed-history';
import { latch } from '../support/server';
import { CLAIM } from '../support/site';

const DAY = 86_400_000;
const inArticle = (position) => ({
  article: { id: 'story', position, exchange: null, usage: null },
  page: { url: 'https://post.example/bridge', title: 'The old bridge' },
});
const dated = (claim, createdAt, fields) =>
  checkRecord(
    claim,
    {},
    { id: `${(createdAt * 100).toString(36).padStart(11, '0')}-a`, createdAt, ...fields },
  );
const rowsOf = (page) => page.getByRole('list', { name: 'Checks' }).locator('button[id]');

async function saved(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name, exact: true }).click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}
const choose = (page, text) =>
  page
    .locator('input[type=file]')
    .last()
    .setInputFiles({ name: 'file.json', mimeType: 'application/json', buffer: Buffer.from(text) });

test('filters by outcome, site, model and date, and keeps an article together', async ({ caveat }) => {
  await seedHistory(caveat, [
    dated('An old claim.', new Date(2024, 4, 10, 23, 59).getTime(), { model: 'other-model' }),
    checkRecord('The bridge is old.', {}, inArticle(0)),
    ...Array.from({ length: 55 }, (_, at) => checkRecord(`Filler ${at}.`)),
    checkRecord('The bridge is long.', { outcome: 'true', score: 90 }, inArticle(1)),
  ]);
  const page = await caveat.open('record.html');
  const rows = rowsOf(page);
  await expect(page.getByRole('listitem').first()).toContainText(/The old bridge2 checks.*is old.*is long/);
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(rows).toHaveCount(58);
  for (const [label, value, found] of [
    ['Filter by outcome', 'true', [/is long/]],
    ['Filter by site', 'post.example', [/is old/, /is long/]],
    ['Filter by model', 'other-model', [/An old claim/]],
  ]) {
    await page.getByLabel(label).selectOption(value);
    await expect(rows).toHaveText(found);
    await page.getByLabel(label).selectOption('');
  }
  await page.getByLabel('Until').fill('2024-05-10');
  await expect(rows).toHaveText([/An old claim/]);
  await page.getByLabel('From').fill('2024-05-11');
  await expect(page.getByText('No check matches')).toBeVisible();
});

test('a check shows its grounds and cost, takes a note, and keeps it through a repeat', async ({
  caveat,
  model,
  visit,
}) => {
  const source = await visit();
  const card = await caveat.check(source);
  await expect(card).toContainText('Likely false');
  const page = await caveat.open('record.html');
  await page.getByText('Totals for the month').click();
  await page.getByLabel('Input price').fill('1000');
  await page.getByLabel('Output price').fill('5000');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status').filter({ hasText: 'tokens' })).toContainText(
    '1 check · 240 tokens · $0.40',
  );

  await rowsOf(page).click();
  await expect(page.getByText('Default prompts · $0.40')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Go to news.localhost' })).toHaveAttribute(
    'href',
    /#:~:text=The%20Great%20Wall/,
  );
  await page.getByText('Details and what was sent').click();
  await expect(page.getByRole('article')).toContainText(
    /Sent: Explain-then-Score.*<statement>.*The records show otherwise. \| 8/s,
  );
  await page.getByLabel('My verdict').selectOption('Mostly false');
  await page.getByLabel('My note').fill('Rang the museum.');
  await page.evaluate(() =>
    Object.assign(navigator.clipboard, {
      writeText: async (text) => Object.assign(window, { copied: text }),
    }),
  );
  await page.getByRole('button', { name: 'Copy as Markdown' }).click();
  await expect
    .poll(() => page.evaluate(() => window.copied))
    .toMatch(new RegExp(`^> ${CLAIM}.*Likely false.*My verdict: Mostly false.*Rang the museum`, 's'));

  Object.assign(model.script, { gate: '1', explain: 'On second thought. | 90' });
  await page.getByRole('button', { name: 'Check again' }).click();
  await expect(page.getByRole('article')).toContainText('On second thought');
  await expect(rowsOf(page)).toHaveText([/My verdict: Mostly false.*Likely true/]);
  expect(JSON.stringify([await caveat.records(), model.requests, await card.textContent()])).not.toContain(
    'museum',
  );

  await page.getByRole('button', { name: 'Delete', exact: true }).last().click();
  await expect(rowsOf(page)).toHaveCount(1);
  await expect(page.getByRole('button', { name: 'Undo', exact: true })).toBeFocused();
  await page.keyboard.press('Enter');
  await rowsOf(page).click();
  await expect(page.getByLabel('My note')).toHaveValue('Rang the museum.');
});

test('exports in each form, and an import loses nothing and doubles nothing', async ({ caveat }) => {
  const records = [
    checkRecord('=HYPERLINK("x")\nis a claim.', { usage: { input: 3, output: 4 } }),
    checkRecord('Tolls rose </script> in May.', {}, inArticle(0)),
  ];
  await seedHistory(caveat, records);
  const page = await caveat.open('record.html');
  await rowsOf(page).first().click();
  await page.getByLabel('My verdict').selectOption('Half true');
  await page.getByLabel('My note').fill('Private.');
  await page.getByRole('button', { name: 'Back to the list' }).click();
  await page.getByText('Export and import').click();
  await page.getByLabel('Your organisation').fill('Harbour Desk');

  const { data } = Papa.parse(await saved(page, 'CSV'), { header: true });
  expect(data).toMatchObject([
    { own_verdict: 'half-true', note: 'Private.' },
    { claim: `'${records[0].input.claim}`, input_tokens: '3' },
  ]);
  const dataset = readDataset(Buffer.from(await saved(page, 'Dataset for “Test this model”')), 'own.jsonl');
  expect(dataset.statements).toMatchObject([{ statement: records[1].input.claim, label: 'half-true' }]);
  const reviews = await saved(page, 'ClaimReview');
  expect(reviews).not.toMatch(/<|Private/);
  expect(JSON.parse(reviews)).toMatchObject([
    {
      '@type': 'ClaimReview',
      author: { name: 'Harbour Desk' },
      reviewRating: { ratingValue: 3, alternateName: 'Half true' },
    },
  ]);

  const exported = await saved(page, 'JSON');
  await page.evaluate(() => chrome.runtime.sendMessage({ name: 'clear', body: {} }));
  for (const [damaged, cause] of [
    [exported.slice(0, -40), 'cut short'],
    [exported.replace('"version":3', '"version":4'), 'newer Caveat'],
    [exported.replace('"input":3', '"input":"3"'), 'checks.1.record.steps.2.usage.input'],
  ]) {
    await choose(page, damaged);
    await expect(page.getByRole('alert')).toContainText(cause);
    expect(await caveat.records()).toEqual([]);
  }
  for (const counts of ['added: 2. Already here: 0', 'added: 0. Already here: 2']) {
    await choose(page, exported);
    await expect(page.getByText(counts)).toBeVisible();
  }
  await expect(rowsOf(page)).toHaveCount(2);
  expect(JSON.parse(await saved(page, 'JSON'))).toEqual(JSON.parse(exported));
});

test('a retention period asks first, and spares checks with a note', async ({ caveat }) => {
  await seedHistory(caveat, [
    dated('Old.', Date.now() - 41 * DAY),
    dated('Old, noted.', Date.now() - 40 * DAY),
    checkRecord('New.'),
  ]);
  const page = await caveat.open('record.html');
  await rowsOf(page).nth(1).click();
  await page.getByLabel('My note').fill('Keep this.');
  await page.getByRole('button', { name: 'Back to the list' }).click();
  await page.getByText('Deleting old checks').click();
  await expect(page.getByLabel('Keep checks')).toHaveValue('0');
  await page.getByLabel('Keep checks').selectOption('30');
  await page.getByRole('button', { name: 'Apply' }).click();
  await page
    .getByRole('group', { name: 'That deletes 1 check now.' })
    .getByRole('button', { name: 'Delete' })
    .click();
  await expect(rowsOf(page)).toHaveText([/New/, /Old, noted/]);
});

test('settings travel without keys', async ({ caveat, model }) => {
  await caveat.store('settings', { region: 'Ireland' });
  const page = await caveat.open('options.html');
  await page.getByRole('link', { name: 'Export and import' }).click();
  const exported = await saved(page, 'Export settings');
  expect(exported).not.toContain(KEY);
  await caveat.store('settings', null);
  await page.goto(caveat.url('options.html'));
  await page.getByRole('link', { name: 'Export and import' }).click();
  await choose(page, exported.replace('"custom": {', '"openai": {'));
  await expect(page.getByRole('alert')).toContainText('Nothing was changed');
  await choose(page, exported);
  await page.getByRole('button', { name: 'Make these changes' }).click();
  await expect(page.getByRole('textbox', { name: 'Home region' })).toHaveValue('Ireland');
  await expect(page.getByLabel('Base URL')).toHaveValue(model.baseUrl);
  expect(await saved(page, 'Export settings')).toBe(exported);
});

test('a second try keeps the verdict if it is cancelled, and the user’s own word if it is not', async ({
  caveat,
  model,
  visit,
}) => {
  const card = await caveat.check(await visit());
  await expect(card).toContainText('Likely false');
  const page = await caveat.open('record.html');
  await page
    .getByRole('button', { name: /Great Wall/ })
    .first()
    .click();
  await page.getByLabel('My note').fill('Asked the observatory.');
  await page.getByLabel('My verdict').selectOption('False');

  model.script.explain = [latch()];
  await card.page().bringToFront();
  await card.getByRole('button', { name: 'Check again' }).click();
  await card.getByRole('button', { name: 'Cancel' }).click();
  await expect(card).toContainText('Likely false');
  await expect.poll(() => caveat.outcomes()).toEqual(['false', 'cancelled']);

  model.script.explain = 'Still no. | 4';
  await page.getByRole('button', { name: 'Check again' }).click();
  await expect(page.getByRole('article').first()).toContainText('Still no');
  await expect(page.getByLabel('My note')).toHaveValue('Asked the observatory.');
  await page.getByRole('button', { name: 'Back to the list' }).click();
  await page.getByRole('searchbox').fill('observatory');
  await expect(page.getByRole('listitem')).toHaveText([/2 earlier checks/]);
});

test('an unreadable reply is not reused', async ({ caveat, model, visit }) => {
  const page = await visit();
  model.script.gate = 'Hm.';
  await expect(await caveat.check(page)).toContainText('no readable rating');
  await expect.poll(() => caveat.outcomes()).toEqual(['abstain']);
  model.script.gate = '0';
  await expect(await caveat.check(page)).toContainText('Likely false');
});

test('an import asks about the checks that the retention period would delete', async ({ caveat }) => {
  await caveat.store('settings', { keepDays: 7 });
  const page = await caveat.open('record.html');
  await page.getByRole('heading', { name: 'Export and import' }).click();
  await page
    .locator('input[accept=".json"]')
    .setInputFiles(
      scratchFile(
        'old.json',
        readFileSync('tests/frozen/0.1.0/history-export.json', 'utf8').replaceAll(
          /"createdAt":\d+/g,
          '"createdAt":1',
        ),
      ),
    );
  await expect(page.getByRole('alert')).toContainText('would be deleted');
  expect(await caveat.records()).toEqual([]);
  await page.getByRole('button', { name: /^Import all/ }).click();
  await expect(page.getByText(/Checks added: [1-9]/)).toBeVisible();
});
