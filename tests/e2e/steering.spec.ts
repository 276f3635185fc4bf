import { readFileSync } from 'node:fs';
import { fieldOf, send, steer } from '../support/browser';
import { test as base, closing, expect } from '../support/fixtures';
import { routeSearches, startSearch } from '../support/search-services';
import { json, latch } from '../support/server';
import { DECIDING, startSourcesSite } from '../support/sources-site';

const CLAIM = 'Barn owls hunt mice at night.';
const found = (title, text) => ({ title, url: `https://en.wikipedia.org/wiki/${title}`, text });
const VAGUE = found('farms', 'Barn owls live near farms.');
const FOR = found('birds', 'Tyto alba is the name of barn owls that hunt mice at night, after dark.');
const AGAINST = found('myths', 'It is a myth that barn owls hunt mice at night.');

/** Cites the sentences that decide, by their numbers in the prompt. */
function judge({ prompt }) {
  const numberOf = (words) => new RegExp(`^\\[(\\d+)\\].*(?:${words})`, 'm').exec(prompt)?.[1];
  const [support, denial] = [numberOf('after dark|by sound'), numberOf('a myth')];
  const citations = [support && `[${support} supports]`, denial && `[${denial} contradicts]`].filter(Boolean);
  return `So I read ${citations.join(' ')}. | ${50 + (support ? 45 : 0) - (denial ? 45 : 0)}`;
}

const test = base.extend({
  pages: closing(startSourcesSite),
  services: closing(startSearch),
  search: async ({ caveat, model, services }, use) => {
    Object.assign(model.script, { gate: '1', explain: judge });
    await caveat.store('settings', { searchMode: 'always' });
    await routeSearches(caveat.context, services);
    await use(Object.assign(services, { documents: [VAGUE, FOR] }));
  },
});
const status = (view) => view.getByRole('status').first();

test('another query settles an undecided claim; the step is stored, is exported, and can be undone', async ({
  caveat,
  search,
  visit,
}) => {
  search.documents = [VAGUE];
  const page = await visit();
  const card = await caveat.menu(page, CLAIM);
  await card.getByRole('button', { name: 'Try another search' }).click();
  await expect(card).toContainText('What was searched for');
  search.documents = [VAGUE, FOR];
  await page.keyboard.type('Tyto alba\n');
  await expect(status(card)).toContainText('Likely true');
  await expect(card).toContainText(/Changed from “.+”\. You searched for “Tyto alba”\./);
  expect(JSON.stringify(search.requests.map(({ query }) => query))).toMatch(/Tyto( OR)? alba/);
  await steer(card, 'Change “Tyto alba”');
  await expect(fieldOf(card)).toHaveValue('Tyto alba');
  await expect.poll(async () => (await caveat.outcomes()).at(-1)).toBe('true');

  const history = await caveat.open('record.html');
  await history.getByText('Export and import').click();
  const download = history.waitForEvent('download');
  await history.getByRole('button', { name: 'CSV' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('You searched for “Tyto alba”');
  await history.getByRole('button', { name: CLAIM }).first().click();
  await history.getByRole('button', { name: 'Undo' }).click();
  await expect(status(history.getByRole('article').first())).not.toContainText('Likely true');
});

test('a passage that is set aside stays away until it is brought back, and a source is added by its address', async ({
  caveat,
  model,
  pages,
  search,
  visit,
}) => {
  const card = await caveat.menu(await visit(), CLAIM);
  await expect(status(card)).toContainText('Likely true');
  await card.getByRole('list', { name: 'Sources' }).getByRole('button', { name: /aside/ }).click();
  await expect(card).toContainText('Changed from “Likely true”. You set a passage aside.');
  await send(card, 'Tyto alba');
  await expect(card).toContainText('Nothing new was found.');
  expect(JSON.stringify(search.requests.map(({ query }) => query))).toMatch(/Tyto( OR)? alba/);
  expect(model.prompts('explain').at(-1)).not.toContain(FOR.text);

  await send(card, `${pages.origin}/owls`);
  await expect(status(card)).toContainText('Likely true');
  await expect(card.getByRole('list', { name: 'Sources' })).toContainText(DECIDING);

  await card.getByText('Set aside (1)').click();
  await expect(card.getByRole('list', { name: 'Set aside' })).toContainText(FOR.text);
  await card.getByRole('button', { name: 'Bring back' }).click();
  await expect(card).toContainText('You brought a passage back.');
  expect(model.prompts('explain').at(-1)).toContain(FOR.text);
  await expect(card).not.toContainText('Set aside');
});

test('the other side: finding nothing is said, and a denial is shown beside the support', async ({
  caveat,
  search,
  visit,
}) => {
  const card = await caveat.menu(await visit(), CLAIM);
  await card.getByRole('button', { name: 'Look for the other side' }).click();
  await expect(card).toContainText(
    'Nothing was found against this verdict. That is no further evidence for it.',
  );
  await card.getByRole('button', { name: 'Undo' }).click();
  search.documents.push(AGAINST);
  await card.getByRole('button', { name: 'Look for the other side' }).click();
  await expect(card).toContainText('Changed from “Likely true”. You looked for the other side.');
  await expect(card.getByRole('list', { name: 'Sources' })).toContainText(/(?=.*Supports)(?=.*Contradicts)/);
});

test('an answer streams, cites the check’s passages, and leaves the verdict alone', async ({
  caveat,
  model,
  search: _,
  visit,
}) => {
  const card = await caveat.menu(await visit(), CLAIM);
  await expect(card.getByRole('button', { name: 'Check again' })).toBeVisible();
  const rest = latch();
  model.script.all = ({ prompt }) =>
    prompt.includes('Do they eat voles?') ? ['It is false', rest, ' that they do [1] [9]. | 0'] : undefined;
  await send(card, 'Do they eat voles?');
  await expect(card).toContainText('Do they eat voles?It is false');
  await expect(status(card)).toContainText('Likely true');
  rest.open();
  await expect(card).toContainText('that they do [1]');
  await expect(card).not.toContainText('[9]');
  await expect.poll(async () => (await caveat.outcomes()).at(-1)).toBe('true');
});

test('a failed question is asked again, and its answer outlasts “Check again” and repeats no quote', async ({
  caveat,
  model,
  search,
  visit,
}) => {
  search.documents = [FOR];
  const card = await caveat.menu(await visit(), CLAIM);
  const answers = (reply) => {
    model.script.all = (call, response) =>
      call.prompt.includes('A reader asks') ? reply(response) : undefined;
  };
  answers((response) => json(response, { error: { message: 'No.' } }, 400));
  await send(card, 'When do they hunt?');
  await card.getByRole('button', { name: 'Ask again' }).waitFor();
  answers(() => 'In the dark [1].');
  await card.getByRole('button', { name: 'Ask again' }).click();
  await expect(card).toContainText(/When do they hunt\?In the dark.*Quoted above/);
  await card.getByRole('button', { name: 'Check again' }).click();
  await expect(card).toContainText(/Likely true.*In the dark.*Answered in another check/);
  for (const once of ['When do they hunt?', FOR.text])
    expect((await card.innerText()).split(once)).toHaveLength(2);
});

test('typed evidence outlasts Escape, a reload, another step and a check that fails', async ({
  caveat,
  model,
  visit,
}) => {
  const evidence = 'The keeper saw them hunt.\nIt was midnight.';
  const page = await visit();
  const card = await caveat.menu(page, CLAIM);
  await fieldOf(card).fill(evidence);
  await expect(card.getByLabel('Use it as')).toHaveValue('evidence');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(page.locator('caveat-card')).toBeHidden();
  await page.reload();
  await expect(fieldOf(await caveat.menu(page, 'Bats are blind.'))).toHaveValue('');
  await expect(fieldOf(await caveat.menu(page, CLAIM))).toHaveValue(evidence);

  model.script.all = (_, response) => json(response, { error: { message: 'No.' } }, 400);
  await card.getByRole('button', { name: 'Check again' }).click();
  await expect(status(card)).toContainText('Check failed');
  await card.getByLabel('Use it as').selectOption('source');
  await fieldOf(card).press('Enter');
  await expect(card.getByRole('alert')).toBeVisible();
  await expect(fieldOf(card)).toHaveValue(evidence);

  await card.getByLabel('Use it as').selectOption('evidence');
  await fieldOf(card).press('Enter');
  await card.getByText('What you pasted (1)').click();
  await expect(fieldOf(card)).toHaveValue('');
  await card.getByRole('button', { name: 'Remove', exact: true }).click();
  await card.getByText('Set aside (1)').click();
  model.script.all = undefined;
  await card.getByRole('button', { name: 'Bring back' }).click();
  await expect(status(card)).toContainText('Likely false');
  expect(model.prompts('explain').at(-1)).toContain('It was midnight.');
});

test('the popup takes an own verdict, and copies for an editor without the note', async ({
  caveat,
  search: _,
  visit,
}) => {
  await caveat.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const page = await visit();
  await expect(await caveat.menu(page, CLAIM)).toContainText('Look for the other side');
  const popup = await caveat.open('popup.html');
  await popup.getByText('Add my verdict or a note').click();
  await popup.getByLabel('My verdict').selectOption({ label: 'True' });
  await popup.getByLabel('My note').fill('My source is the keeper.');
  await popup.getByRole('button', { name: 'Copy for an editor' }).click();
  await expect(popup.getByRole('button', { name: 'Copied' })).toBeVisible();
  await page.bringToFront();
  const [markdown, html] = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return Promise.all(['text/plain', 'text/html'].map(async (type) => (await item.getType(type)).text()));
  });
  expect(markdown).toMatch(
    /Barn owls.*news\.localhost.*\*\*My verdict: True\*\*.*A model’s verdict.*> Tyto alba.*en\.wikipedia\.org.*read on \d{4}/s,
  );
  expect(html).toMatch(/<blockquote[^>]*>Tyto alba.*<a href="https:\/\/en\.wikipedia\.org/s);
  expect(markdown + html).not.toContain('keeper');
});
