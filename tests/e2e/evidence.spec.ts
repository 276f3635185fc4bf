import { send } from '../support/browser';
import { test as base, closing, expect } from '../support/fixtures';
import { routeSearches, SEARCH_KEY, startSearch, WALL } from '../support/search-services';
import { json, latch } from '../support/server';
import { CLAIM } from '../support/site';

const test = base.extend({
  services: closing(() => startSearch([WALL])),
  search: async ({ caveat, services }, use) => {
    await routeSearches(caveat.context, services);
    await use(services);
  },
});

const byEvidence =
  (withPassages, fromMemory) =>
  ({ prompt }) =>
    prompt.includes('<passages>') ? withPassages : fromMemory;
const SCRIPT = {
  other: 'None',
  gate: byEvidence('0', '1'),
  explain: byEvidence(
    'Too narrow [2 contradicts] [9], see https://invented.example. | 3',
    'I recall so. | 80',
  ),
};

test('any result offers a search, whose source is quoted, linked and kept', async ({
  caveat,
  model,
  search,
  visit,
}) => {
  model.script = SCRIPT;
  const card = await caveat.check(await visit());
  await expect(card).toContainText(/Likely true.*model’s memory/);
  expect(search.requests).toEqual([]);

  await card.getByRole('button', { name: 'Search for evidence' }).click();
  await expect(card).toContainText(
    /Likely false.*The evidence overturned that.*Too narrow \[2\], see.*Based on the source cited/,
  );
  const sources = card.getByRole('list', { name: 'Sources' });
  await expect(sources).toHaveText(/Great Wall of China.*Contradicts.*Wikipedia.*not visible from the Moon/);
  await expect(card.getByRole('link')).toHaveAttribute(
    'href',
    new RegExp(`^${WALL.url}#:~:text=The%20.*,.*orbit\\.$`),
  );
  await card.getByText('Details and what was sent').click();
  await expect(card).toContainText(/Wikipedia: Great OR China OR .*Wikipedia: Great Wall of China/s);

  await search.close();
  const popup = await caveat.open('popup.html');
  await expect(popup.getByRole('list', { name: 'Sources' })).toContainText('not visible from the Moon');
});

test('with searching always on, the early reading comes before the search ends', async ({
  caveat,
  model,
  search,
  visit,
}) => {
  const answered = latch();
  search.fault = () => answered;
  model.script = SCRIPT;
  const options = await caveat.options();
  await options.getByLabel('Always (recommended)').click();
  await expect(options.getByLabel('Always (recommended)')).toBeChecked();
  const card = await caveat.menu(await visit(), 'La muraille est visible de la Lune.');
  await expect(card).toContainText(/Searching for evidence.*Early reading: true/);
  answered.open();
  await expect(card).toContainText(/Likely (true|false)/);
  expect(new Set(search.hosts)).toEqual(new Set(['fr.wikipedia.org']));
});

test('each source is switched on and tested, and one that fails costs no other', async ({
  caveat,
  model,
  search,
  visit,
}) => {
  model.script = SCRIPT;
  search.documents = [
    WALL,
    { title: 'No, it is not', url: 'https://desk.example/wall', text: CLAIM, rating: 'Pants on Fire' },
  ];
  const options = await caveat.options();
  await options.evaluate(() => {
    window.asked = [];
    chrome.permissions.request = async ({ origins }) => asked.push(...origins) > 0;
  });
  await options.getByLabel('Always (recommended)').click();
  await options.getByText('Sources: Wikipedia').click();
  await options.getByRole('checkbox', { name: 'Google Fact Check Tools' }).click();
  await options.getByLabel('Google Fact Check Tools key').fill('wrong');
  await options.getByRole('button', { name: 'Test Google' }).click();
  await expect(options.getByRole('alert')).toContainText('did not accept the key');
  await options.getByLabel('Google Fact Check Tools key').fill(SEARCH_KEY);
  await options.getByRole('button', { name: 'Test Google' }).click();
  await expect(options.getByText('It works: 2 results.')).toBeVisible();
  await options.getByRole('checkbox', { name: 'SearXNG' }).click();
  await options.getByLabel('SearXNG address').fill(`${search.origin}/absent`);
  await options.getByRole('button', { name: 'Test SearXNG' }).click();
  await expect(options.getByRole('alert')).toContainText('404');
  expect(new Set(await options.evaluate(() => asked))).toEqual(
    new Set(['https://factchecktools.googleapis.com/*', 'http://127.0.0.1/*']),
  );

  const card = await caveat.check(await visit());
  await expect(card).toContainText(
    /Already fact-checked.*Desk Check rated it: Pants on Fire.*Likely false.*Search failed at SearXNG/,
  );
  expect((await card.innerText()).split(CLAIM)).toHaveLength(2);
  expect(JSON.stringify(await caveat.records())).not.toContain(SEARCH_KEY);
});

test('a failed search and an empty one are told apart, and neither is an error', async ({
  caveat,
  search,
  visit,
}) => {
  await caveat.store('settings', { searchMode: 'always' });
  search.fault = (response) => json(response, {}, 500);
  const page = await visit();
  await expect(await caveat.menu(page, 'Zebras fly.')).toContainText(/Likely false.*The search failed/);
  await expect.poll(() => caveat.outcomes()).toEqual(['false']);
  search.fault = null;
  await expect(await caveat.menu(page, 'Zebras fly.')).toContainText(
    /Likely false.*Nothing relevant was found/,
  );
});

test('pasted evidence is judged by and quoted', async ({ caveat, model, search, visit }) => {
  model.script = { ...SCRIPT, explain: byEvidence('Nobody has [1 contradicts]. | 3', 'I recall so. | 80') };
  const card = await caveat.check(await visit());
  await send(card, 'No astronaut has <b>seen</b> it.');
  await expect(card.getByRole('list', { name: 'Sources' })).toHaveText(
    /Your evidence.*No astronaut has <b>seen<\/b> it\./,
  );
  expect(search.requests).toEqual([]);
});

test('a wrong figure is related and not support, and a false claim gets a correction to copy', async ({
  caveat,
  model,
  visit,
}) => {
  const page = await visit();
  const claim = 'Norland’s economy grew by 9.2% in 2025.';
  Object.assign(model.script, { gate: '1', explain: 'It holds [1 supports]. | 95' });
  const card = await caveat.menu(page, claim);
  await expect(card).toContainText(/Likely true.*Based on the model’s memory.*It holds/);
  await send(card, 'Norland’s economy grew by 7.2% in 2025, the central bank reported.');
  await expect(card).toContainText(/Cannot tell.*Related.*The claim says 9.2%; the source says 7.2%./);

  const corrected = latch();
  Object.assign(model.script, {
    gate: '0',
    explain: 'The bank gives less [1 contradicts]. | 4',
    other: [corrected, claim.replace('9.2', '7.2')],
  });
  await card.getByRole('button', { name: 'Check again' }).click();
  await expect(card).toContainText(/Likely false.*Looking for a correction/);
  corrected.open();
  await expect(card.locator('ins')).toHaveText('7.2');
  await card.getByRole('button', { name: 'Copy correction' }).click();
  await expect(card.getByRole('button', { name: 'Copied' })).toBeVisible();
  await expect(card.locator('blockquote')).toHaveText(claim);
});
