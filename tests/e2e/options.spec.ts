import { KEY } from '../support/browser';
import { expect, test, testAlone } from '../support/fixtures';
import { startModel } from '../support/scripted-model';
import { json } from '../support/server';
import { CLAIM } from '../support/site';

test('a sample runs a check, and the key is still there after a reload', async ({ fresh, model }) => {
  const page = await fresh.configure(model.baseUrl);
  await page.getByRole('button', { name: /Great Wall/ }).click();
  await expect(page.getByRole('article')).toContainText('Likely false');
  await page.reload();
  await expect(page.getByLabel('API key')).toHaveValue(KEY);
});

test('the first screen holds what is in use, and a link opens a section', async ({ fresh, model }) => {
  const page = await fresh.options();
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(page.getByText('No model is in use yet')).toBeInViewport();
  await expect(page.getByLabel('Provider')).toHaveValue('');
  await expect(page.getByLabel('API key')).toHaveCount(0);
  await page.getByRole('link', { name: 'Prompts' }).click();
  await expect(page.getByText('Only a language model is sent these')).toBeInViewport();
  await expect(page.getByText('In use', { exact: true })).toHaveCount(0);

  await fresh.configure(model.baseUrl);
  await page.goto(fresh.url('options.html'));
  for (const label of [
    'Provider',
    'API key',
    'Model',
    'Binary Uncertainty-Enabled prompt',
    'Explain-then-Score prompt',
  ])
    await expect(page.getByLabel(label, { exact: true })).toBeInViewport();
  const linked = await fresh.open('options.html#transfer');
  await expect(linked.getByRole('button', { name: 'Export' })).toBeInViewport();
});

test('lists models, and tests the connection with a real check that is not kept', async ({
  fresh,
  model,
}) => {
  const page = await fresh.configure(`${model.baseUrl}/chat/completions/`, {
    key: ` "Bearer ${KEY}" `,
    model: 'x',
  });
  await page.getByRole('button', { name: 'List models' }).click();
  await page.getByRole('button', { name: 'scripted-large' }).click();
  await expect(page.getByRole('button', { name: /embedding/ })).toHaveCount(0);
  Object.assign(model.script, { gate: '1', explain: 'It is. | 99' });
  await page.getByRole('button', { name: 'Test connection' }).click();
  await expect(page.getByRole('article')).toContainText('Likely true');
  expect(model.requests[0]).toMatchObject({
    headers: { authorization: `Bearer ${KEY}` },
    body: { model: 'scripted-large' },
  });
  expect(await fresh.records()).toEqual([]);
});

test('a missing key or a bad address is refused, and what was typed stays', async ({ fresh }) => {
  const page = await fresh.options();
  await page.getByLabel('Provider').selectOption('OpenAI');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('alert')).toHaveText('OpenAI needs an API key.');
  await page.getByLabel('Provider').selectOption('Custom');
  await page.getByLabel('Base URL').fill('ftp://example');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('alert')).toContainText('http or https');
  await expect(page.getByLabel('Base URL')).toHaveValue('ftp://example');
});

test('prompts are edited with a preview, validation and reset', async ({ caveat, model, visit }) => {
  const options = await caveat.options();
  const editor = options.getByLabel('Binary Uncertainty-Enabled prompt');
  const original = await editor.inputValue();
  await editor.fill('Reply 0, 0.5 or 1.');
  await expect(options.getByRole('alert')).toContainText('must contain {statement}');
  await expect(options.getByRole('button', { name: 'Apply' }).first()).toBeDisabled();

  await editor.fill('Reply 0, 0.5 or 1: {statement}');
  await options.getByText('Preview').first().click();
  await expect(options.locator('pre')).toHaveText('Reply 0, 0.5 or 1: Honey never spoils.');
  await options.getByRole('button', { name: 'Apply' }).first().click();
  await expect(options.getByText('In use', { exact: true })).toHaveCount(2);
  await expect(await caveat.check(await visit())).toContainText('Likely false');
  expect(model.prompts('gate')).toEqual([`Reply 0, 0.5 or 1: ${CLAIM}`]);

  await options.getByRole('button', { name: 'Reset' }).first().click();
  await expect(editor).toHaveValue(original);
  await options.getByRole('button', { name: 'Undo the reset' }).click();
  await expect(editor).toHaveValue('Reply 0, 0.5 or 1: {statement}');

  await editor.fill('0.5? {Statement} on {Date}');
  await expect(options.locator('pre')).toHaveText(/spoils\. on \d{4}-/);
  await editor.fill('0.5? {statement} {when}');
  await expect(options.getByRole('alert')).toContainText('{when} stands for nothing');
});

test('an edited prompt outlasts a reload, a reset with its undoing, and another tab', async ({ caveat }) => {
  const [one, two] = [await caveat.open('options.html'), await caveat.open('options.html')];
  const editor = (page) => page.getByLabel('Binary Uncertainty-Enabled prompt');
  const press = (name) => one.getByRole('button', { name, exact: true }).first().click();
  await editor(one).fill('First 0.5 {statement}');
  await one.getByLabel('Explain-then-Score prompt').fill('Half written |');
  await press('Save');
  await expect(one.getByText('Saved', { exact: true })).toBeVisible();
  await one.reload();
  await expect(editor(one)).toHaveValue('First 0.5 {statement}');
  await expect(one.getByLabel('Explain-then-Score prompt')).toHaveValue('Half written |');
  await expect(one.getByRole('status').filter({ hasText: /use|applied/ })).toHaveText([
    'In use',
    'Kept, but not applied',
  ]);

  await press('Reset');
  await expect(editor(one)).toHaveValue(/^Today/);
  await editor(one).fill('Second 0.5 {statement}');
  await one.getByText('Your earlier wording').click();
  await press('Bring it back');
  await expect(editor(one)).toHaveValue('First 0.5 {statement}');
  await expect(one.locator('pre')).toHaveText(['Second 0.5 {statement}']);

  await expect(editor(two)).toHaveValue('First 0.5 {statement}');
  await editor(one).fill('Third 0.5 {statement}');
  await editor(two).fill('Fourth 0.5 {statement}');
  await two.getByText('Your earlier wording').click();
  await expect(two.locator('pre')).toHaveText(['Third 0.5 {statement}']);
});

test('the band and the language apply to the next check', async ({ caveat, model, visit }) => {
  const options = await caveat.options();
  await options.getByRole('link', { name: 'For researchers' }).click();
  await options.getByLabel('From', { exact: true }).fill('70');
  await options.keyboard.press('Enter');
  await expect(options.getByRole('alert')).toContainText('the lower one first');
  await options.getByLabel('From', { exact: true }).fill('5');
  await options.keyboard.press('Enter');
  await options.getByLabel('Explanation language').selectOption('German');
  await expect(options.getByLabel('Explanation language')).toHaveValue('de');
  await expect(await caveat.check(await visit())).toContainText('Mixed or unclear');
  expect(model.prompts('explain')[0]).toContain('in German');
});

test('each provider keeps its own key, and a changed base URL does not inherit one', async ({
  caveat,
  model,
  visit,
}) => {
  const other = await startModel();
  const options = await caveat.configure(other.baseUrl, { provider: 'LM Studio', key: 'studio-key' });
  await options.getByLabel('Provider').selectOption('Custom');
  await expect(options.getByLabel('API key')).toHaveValue(KEY);
  await options.getByLabel('Base URL').fill(other.baseUrl);
  await expect(options.getByLabel('API key')).toHaveValue('');
  await options.getByRole('button', { name: 'Save' }).click();
  await expect(options.getByText('Saved', { exact: true })).toBeVisible();
  await expect(await caveat.check(await visit())).toContainText('Likely false');
  expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined]);
  expect(model.requests).toEqual([]);
  await other.close();
});

test('a retired model leads to the live list', async ({ caveat, model, visit }) => {
  model.script.all = (_, response) =>
    json(response, { error: { code: 'model_not_found', message: 'Gone.' } }, 404);
  const card = await caveat.check(await visit());
  await expect(card).toContainText('may be retired');
  await card.getByRole('button', { name: 'Choose from the live list' }).click();
  await expect(
    (await caveat.opened('options.html')).getByRole('button', { name: 'scripted-large' }),
  ).toBeVisible();
});

testAlone('a rejected parameter is remembered by the next worker', async ({ caveat, model, visit }) => {
  model.script.all = ({ body }, response) =>
    'temperature' in body
      ? json(response, { error: { message: 'No.', param: 'temperature' } }, 400)
      : undefined;
  await expect(await caveat.check(await visit())).toContainText('Likely false');
  await expect.poll(() => caveat.outcomes()).toEqual(['false']);
  const popup = await caveat.open('popup.html');
  await caveat.stopWorker(popup);
  model.requests.length = 0;
  await popup.getByRole('button', { name: 'Check again' }).click();
  await expect.poll(() => caveat.outcomes()).toEqual(['false', 'false']);
  expect(model.requests).toHaveLength(2);
});

test('a server that refuses extension origins works for Caveat, and not for websites', async ({
  fresh,
  model,
  visit,
}) => {
  model.refuse = ({ headers }) => 'origin' in headers;
  await fresh.configure(model.origin, { provider: 'Ollama', key: '' });
  const page = await visit();
  await expect(await fresh.check(page)).toContainText('Likely false');
  const status = await page.evaluate(
    (url) => fetch(url).then((reply) => reply.status),
    `${model.baseUrl}/models`,
  );
  expect(status).toBe(403);
});

test('a local server is looked for only when asked', async ({ fresh }) => {
  const asked = [];
  await fresh.context.route(/(?:localhost|127\.0\.0\.1):\d+\/v1\/models/, (route) => {
    asked.push(route.request().url());
    return asked.at(-1).includes(':1234')
      ? route.fulfill({ json: { data: [{ id: 'local-8b' }] } })
      : route.abort();
  });
  await fresh.grant('localhost');
  const page = await fresh.options();
  expect(asked).toEqual([]);
  await page.getByRole('button', { name: 'Look for a local server' }).click();
  await expect(page.getByLabel('Provider')).toHaveValue('lmstudio');
  await expect(page.getByLabel('Model')).toHaveValue('local-8b');
});
