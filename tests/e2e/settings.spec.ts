import { KEY } from '../support/browser';
import { scratchFile } from '../support/cli';
import { expect, test } from '../support/fixtures';
import { startModel } from '../support/scripted-model';
import { startSearch } from '../support/search-services';
import { json } from '../support/server';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('two tabs show each other’s changes, and erase none', async ({ caveat, model }) => {
  await caveat.store('settings', { sources: ['brave'] });
  const [one, two] = [
    await caveat.open('options.html#researchers'),
    await caveat.open('options.html#researchers'),
  ];
  for (const page of [one, two]) await page.getByText(/^Sources:/).click();
  await one.getByLabel('Brave Search key').fill('brave-key');
  await one.keyboard.press('Enter');
  await expect(two.getByLabel('Brave Search key')).toHaveValue('brave-key');

  await one.getByLabel('to', { exact: true }).fill('');
  await one.getByLabel('From', { exact: true }).fill('');
  await one.keyboard.type('6');
  await one.getByLabel('to', { exact: true }).fill('70');
  await one.getByLabel('From', { exact: true }).press('End');
  await expect(two.getByLabel('From', { exact: true })).toHaveValue('40');
  await one.keyboard.type('5\n');
  await expect(two.getByLabel('From', { exact: true })).toHaveValue('65');
  await one.getByLabel('From', { exact: true }).fill('30');
  await two.getByLabel('to', { exact: true }).fill('80');
  await two.keyboard.press('Enter');
  await expect(one.getByLabel('to', { exact: true })).toHaveValue('80');

  const other = await startModel();
  await two.getByLabel('Base URL').fill(other.baseUrl);
  await two.getByLabel('API key').fill('second-key');
  await press(two, 'Save');
  await expect(one.getByLabel('API key')).toHaveValue('second-key');
  await one.getByLabel('Base URL').fill(model.baseUrl);
  await expect(one.getByLabel('API key')).toHaveValue(KEY);
  await other.close();
});

test('a key saved in one tab leaves the model of another, and each server keeps its model', async ({
  caveat,
  model,
}) => {
  const [one, two] = [await caveat.open('options.html'), await caveat.open('options.html')];
  const save = async (page) => {
    await press(page, 'Save');
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  };
  await one.getByLabel('API key').fill('new-key');
  await two.getByLabel('Model').fill('scripted-large');
  await save(two);
  await save(one);
  await expect(two.getByLabel('API key')).toHaveValue('new-key');
  await expect(two.getByLabel('Model')).toHaveValue('scripted-large');

  const other = await startModel();
  await one.getByLabel('API key').fill('newer-key');
  await two.getByLabel('Base URL').fill(other.baseUrl);
  await two.getByLabel('Model').fill('other-model');
  await save(two);
  await press(one, 'Save');
  await expect(one.getByRole('alert')).toContainText(`Your change is kept for ${model.baseUrl}`);
  await expect(one.getByLabel('Model')).toHaveValue('other-model');
  await one.getByLabel('Base URL').fill(`${model.baseUrl}/`);
  await expect(one.getByLabel('Model')).toHaveValue('scripted-large');
  await expect(one.getByLabel('API key')).toHaveValue('newer-key');
  await other.close();
});

test('a typed key stays with its address, and a test changes nothing', async ({ caveat, model, visit }) => {
  const other = await startModel({ all: (_, response) => json(response, {}, 401) });
  const options = await caveat.open('options.html');
  await expect(options.getByText('Active')).toBeVisible();
  await options.getByLabel('API key').fill('typed-key');
  await options.getByLabel('Base URL').fill(other.baseUrl);
  await press(options, 'List models');
  await expect.poll(() => other.listings.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  await options.getByLabel('API key').fill('wrong-key');
  await press(options, 'Test connection');
  await expect(options.getByRole('article')).toContainText('did not accept the API key');
  await expect(options.getByText('Active')).toHaveCount(0);
  await expect(await caveat.check(await visit())).toContainText('Likely false');
  expect(model.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  await other.close();
});

test('a source that finds nothing does not work', async ({ caveat }) => {
  const search = await startSearch([]);
  await caveat.store('settings', { sources: ['searxng'], searxngUrl: `${search.origin}/` });
  const options = await caveat.open('options.html');
  await options.getByText(/^Sources:/).click();
  await press(options, 'Test SearXNG');
  await expect(options.getByRole('alert')).toContainText('found nothing');
  await search.close();
});

test('an import shows what it would change, and makes only the changes that are kept', async ({ caveat }) => {
  await caveat.store('settings', { reviewer: 'My desk' });
  const options = await caveat.open('options.html');
  await options.getByRole('heading', { name: 'Export and import' }).click();
  const settings = { reviewer: 'Their desk', searchMode: 'always', region: 'Peru' };
  await options
    .locator('input[accept=".json"]')
    .setInputFiles(
      scratchFile('a.json', JSON.stringify({ format: 'caveat-settings', version: 1, settings })),
    );
  const changes = options.getByRole('group', { name: /would change/ });
  await expect(changes).toContainText('My desk → Their desk');
  await expect(options.getByLabel('Only when I ask')).toBeChecked();
  await changes.getByLabel('When to search').uncheck();
  await press(options, 'Make these changes');
  await expect(options.getByText(/^Imported/)).toBeVisible();
  await expect(options.getByLabel('Only when I ask')).toBeChecked();
  await options.getByLabel('Home region').fill('Chile');
  await options.keyboard.press('Enter');
  await expect(options.getByText(/^Imported/)).toHaveCount(0);
});
