import { createHash } from 'node:crypto';
import { EXTENSION, KEY } from '../support/browser';
import { expect, install, test, testAlone } from '../support/fixtures';
import { patchedCopy } from '../support/hub';
import { routeSearches, startSearch } from '../support/search-services';
import { json, serve } from '../support/server';
import { CLAIM } from '../support/site';

const press = (page, name) => page.getByRole('button', { name }).click();
const fits = (page) => page.evaluate(() => document.documentElement.scrollHeight <= innerHeight);

async function enterKey(page, model, key) {
  await page.getByLabel('Provider').selectOption('Custom');
  await page.getByLabel('Base URL').fill(model.baseUrl);
  await page.getByLabel('API key').fill(key);
  await page.getByLabel('Model').fill('scripted-small');
  await press(page, 'Test the connection and go on');
}

testAlone(
  'three steps lead from a key to a verdict with its quote, and each fits the window',
  async ({ fresh, model }) => {
    const text = 'The Statue of Liberty was a gift from the people of France.';
    const wikipedia = await startSearch([
      { title: 'Statue of Liberty', url: 'https://en.wikipedia.org/wiki/Statue', text },
    ]);
    await routeSearches(fresh.context, wikipedia);
    Object.assign(model.script, { gate: '1', explain: 'It was [1 supports]. | 97' });
    const page = await fresh.welcome();
    await page.setViewportSize({ width: 1280, height: 800 });
    await expect(page.getByRole('listitem')).toHaveCount(4);
    expect(await fits(page)).toBe(true);
    await press(page, 'I have a key');
    await enterKey(page, model, KEY);
    await expect(page.getByRole('heading', { name: 'Let it search?' })).toBeFocused();
    expect([await fits(page), wikipedia.requests]).toEqual([true, []]);
    await press(page, 'Search for evidence');
    await expect(page.getByRole('list', { name: 'Sources' })).toContainText(text);
    await expect(page.getByText(/pin Caveat/)).toBeInViewport();
    expect(await fits(page)).toBe(true);
    await wikipedia.close();
  },
);

test('a claim from before set-up waits in view, survives a wrong key, and is checked at the end', async ({
  fresh,
  model,
  visit,
}) => {
  model.script.all = ({ headers }, response) =>
    headers.authorization === `Bearer ${KEY}`
      ? undefined
      : json(response, { error: { message: 'Bad key.' } }, 401);
  const card = await fresh.check(await visit());
  const page = await fresh.welcome();
  await expect(page.getByText(CLAIM, { exact: true })).toBeVisible();
  await press(page, 'I have a key');
  await enterKey(page, model, 'sk-wrong');
  await expect(page.getByRole('article')).toContainText(/key/);
  await expect(page.getByText(CLAIM, { exact: true })).toBeVisible();
  await enterKey(page, model, KEY);
  await press(page, 'Only when I ask');
  await expect(page.getByRole('article')).toContainText(/Great Wall.*Likely false/);
  await expect(card).toContainText('Likely false');
  await expect.poll(async () => (await fresh.outcomes()).at(-1)).toBe('false');
  const outcomes = await fresh.outcomes();

  // Neither another tab's provider nor coming back to this step costs a check.
  model.requests.length = 0;
  await fresh.configure(model.baseUrl, { provider: 'LM Studio' });
  await press(page, 'Back');
  await press(page, 'Only when I ask');
  await expect(page.getByRole('article')).toContainText(/Great Wall.*Likely false/);
  expect([model.requests, await fresh.outcomes()]).toEqual([[], outcomes]);
});

test('a key’s prefix suggests its provider, and nothing is sent before the user confirms', async ({
  fresh,
}) => {
  const sent = [];
  await fresh.context.route(/^https:/, (route) => {
    sent.push(route.request().url());
    return route.abort();
  });
  const page = await fresh.open('welcome.html');
  await press(page, 'I have a key');
  for (const [key, provider] of [
    ['sk-ant-api03-x', 'anthropic'],
    ['gsk_x', 'groq'],
    ['sk-or-v1-x', 'openrouter'],
  ]) {
    await page.getByLabel('API key').fill(key);
    await expect(page.getByLabel('Provider')).toHaveValue(provider);
    await expect(page.getByLabel('API key')).toHaveValue(key);
  }
  expect(sent).toEqual([]);
});

test('OpenRouter’s sign-in proves its verifier, and a refusal names the way on', async () => {
  let [challenge, refuse] = ['', true];
  const router = await serve(({ url, body, method }, response) => {
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-allow-headers', '*');
    if (method === 'OPTIONS') return response.writeHead(204).end();
    if (url.pathname === '/auth') {
      challenge =
        url.searchParams.get('code_challenge_method') === 'S256' && url.searchParams.get('code_challenge');
      return response.writeHead(302, { location: `${url.searchParams.get('callback_url')}?code=once` }).end();
    }
    if (url.pathname !== '/api/v1/auth/keys') return json(response, { data: [] });
    const proved =
      body.code === 'once' &&
      createHash('sha256').update(body.code_verifier).digest('base64url') === challenge;
    return proved && !refuse ? json(response, { key: 'sk-or-v1-granted' }) : json(response, {}, 403);
  });
  const caveat = await install({
    extension: patchedCopy(EXTENSION, (code) => code.replaceAll('https://openrouter.ai', router.origin)),
  });
  const page = await caveat.welcome();
  await press(page, 'Sign in with OpenRouter');
  await expect(page.getByRole('alert')).toContainText('OpenRouter gave no key (403). Sign in again');
  refuse = false;
  await press(page, 'Sign in with OpenRouter');
  await expect(page.getByLabel('Provider')).toHaveValue('openrouter');
  await expect(page.getByLabel('API key')).toHaveValue('sk-or-v1-granted');
  await Promise.all([caveat.close(), router.close()]);
});
