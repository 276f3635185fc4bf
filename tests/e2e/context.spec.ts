import { fieldOf, steer } from '../support/browser';

import { expect, test } from '../support/fixtures';

const CLAIM = 'She voted against the toll twice.';
const RESOLVED = 'She [Mayor Roe] voted against the toll twice.';
const asksForReferences = (prompt) => prompt.includes('may refer to');
const referencesPrompt = (model) => model.prompts('other').find(asksForReferences);

/** Abstains until the claim names somebody. */
function knowsOnlyByName(model, references = 'She = Mayor Roe') {
  model.script = {
    gate: ({ claim }) => (claim.includes('Mayor') ? '1' : '0.5'),
    explain: 'The minutes record it. | 90',
    other: ({ prompt }) =>
      asksForReferences(prompt) ? references : 'Kind: impossible\nMissing: subject\nQuestion: Which woman?',
  };
}

const STORY = `<article><p>Mayor Roe is standing again.</p><p><span id="claim">${CLAIM}</span> Her rival disagrees.</p></article>`;

test('page context is sent on a click, and the bracketed claim is checked, edited and kept', async ({
  caveat,
  model,
  visit,
}) => {
  knowsOnlyByName(model);
  const card = await caveat.check(await visit(STORY));
  await expect(card.getByRole('status')).toContainText('Needs context: which woman?');
  expect(JSON.stringify(model.requests)).not.toContain('standing again');

  await card.getByRole('button', { name: 'Use page context' }).click();
  await expect(card.locator('blockquote')).toHaveText(RESOLVED);
  expect((await card.innerText()).split('against the toll')).toHaveLength(2);
  await expect(card).toContainText('Likely true');
  expect(referencesPrompt(model)).toContain(
    'Text before: Mayor Roe is standing again.\nText after: Her rival disagrees.',
  );
  await expect.poll(() => caveat.outcomes()).toEqual(['abstain', 'true']);
  expect((await caveat.records())[1]).toMatchObject({
    input: { claim: CLAIM, page: { site: 'news.localhost' } },
    assessment: { checkedAs: RESOLVED },
  });

  await card.getByRole('button', { name: 'Edit' }).click();
  await card.getByLabel('Check it as').fill('Mayor Doe voted against the toll once.');
  await card.getByRole('button', { name: 'Check', exact: true }).click();
  await expect(card).toContainText(/Mayor Doe.*Checked in other words.*Likely true/);
  await card.getByRole('button', { name: 'The original' }).click();
  await expect(card).toContainText(CLAIM);
  expect(model.requests.at(-1).claim).toBe('Mayor Doe voted against the toll once.');
});

test('a bracket can be removed, and stays away', async ({ caveat, model, visit }) => {
  knowsOnlyByName(model);
  const card = await caveat.check(await visit(STORY));
  await card.getByRole('button', { name: 'Use page context' }).click();
  await expect(card).toContainText('Likely true');
  await card.getByRole('button', { name: 'Remove “Mayor Roe”' }).click();
  await expect.poll(() => caveat.outcomes()).toEqual(['abstain', 'true', 'abstain']);
  await card.getByRole('button', { name: 'Check again' }).click();
  await expect.poll(() => caveat.outcomes()).toEqual(['abstain', 'true', 'abstain', 'abstain']);
  await expect(card.locator('blockquote')).toHaveText(CLAIM);
});

test('with no home region, the country is asked for; the answer is shown, changed and brought back', async ({
  caveat,
  model,
  visit,
}) => {
  model.script.gate = ({ prompt }) => (prompt.includes('Place: Ireland') ? '0' : '0.5');
  const page = await visit();
  const card = await caveat.menu(page, 'The minimum wage is 12 an hour.');
  await steer(card, 'Which country?');
  await card.getByLabel('Which country?').fill('Ireland');
  await card.getByRole('button', { name: 'Answer' }).click();
  await expect(card).toContainText(/Place: Ireland.*Likely false/);

  await card.getByRole('button', { name: 'Change your answer “Ireland”' }).click();
  await card.getByRole('textbox', { name: 'Change your answer “Ireland”' }).fill('France');
  await page.keyboard.press('Enter');
  await expect(card).toContainText(/Place: France.*Cannot tell/);
  expect(model.prompts('gate').at(-1)).not.toContain('Ireland');
  await card.getByText('Set aside (1)').click();
  await card.getByRole('button', { name: 'Bring back' }).click();
  await expect(card).toContainText(/Place: Ireland.*Likely false.*Set aside.*Place: France/);
  await card.getByRole('button', { name: 'Remove “Ireland”' }).click();
  await expect(card).toContainText(/Cannot tell.*Set aside \(2\)/);
});

test('where the page does not help, the card asks one question', async ({ caveat, model, visit }) => {
  knowsOnlyByName(model, 'Mayor Roe never voted against the toll twice.');
  const page = await visit(STORY);
  const card = await caveat.check(page);
  await card.getByRole('button', { name: 'Use page context' }).click();
  await expect(card).toContainText('Needs context');
  await expect.poll(() => caveat.outcomes()).toEqual(['abstain', 'abstain']);
  expect(model.prompts('gate').join()).not.toContain('never voted');

  knowsOnlyByName(model);
  await fieldOf(card).fill('The mayor, Roe');
  const sent = model.requests.length;
  await card.locator('form').evaluate((form) => form.requestSubmit());
  await page.keyboard.press('Enter');
  await expect(card).toContainText('Likely true');
  expect(model.requests).toHaveLength(sent + 3);
  expect(model.requests[sent].prompt).toContain('The mayor, Roe');
});

test('a setting makes page context automatic, and a home region is assumed', async ({
  caveat,
  model,
  visit,
}) => {
  knowsOnlyByName(model);
  const options = await caveat.options();
  await options.getByLabel('Home region').fill('Ireland');
  await options.getByLabel('Use page context without asking').click();
  await expect(options.getByLabel('Use page context without asking')).toBeChecked();
  await expect(await caveat.check(await visit(STORY))).toContainText(/She \[Mayor Roe\].*Likely true/);
  expect(model.prompts('explain')[0]).toMatch(
    /about Ireland[\s\S]*If you assume a country or a date, say which/,
  );
});

const linkedData = JSON.stringify({
  '@graph': [
    {
      '@type': 'NewsArticle',
      headline: 'Toll fight',
      datePublished: '2024-05-01T23:30:00-05:00',
      author: [{ name: 'Desk Writer' }],
    },
  ],
});
const post = (author, day, text) =>
  `<article><header><a class="author">${author}</a> <time datetime="${day}">1h</time></header><p>${text}</p><button>Like</button></article>`;
const claim = `<span id="claim">${CLAIM}</span>`;

for (const [shape, body, head, present, absent] of [
  [
    'a news story',
    `<nav>MENU</nav><main><h2>Tolls</h2><p>${'Filler goes here. '.repeat(400)}Roe spoke.</p><p hidden>HIDDEN</p><p id="claim">${CLAIM}</p><textarea>DRAFT</textarea><p>${'More follows. '.repeat(400)}</p></main>`,
    `<script type="application/ld+json">{broken</script><script type="application/ld+json">${linkedData}</script><meta property="og:site_name" content="The Gazette">`,
    /by: Desk Writer\nDate: 2024-05-01\nPage title: Toll fight\nSite: The Gazette\nLanguage: en\nSection: Tolls\nText before: Filler.*Roe spoke\.\nText after: More.*follows\.\n/,
    /MENU|HIDDEN|DRAFT/,
  ],
  [
    'a social feed',
    post('@first', '2024-01-01', 'OTHER POST') +
      post('@second', '2024-02-02', `Big news. ${claim}`) +
      post('@third', '2024-03-03', 'OTHER POST'),
    '',
    /by: @second\nDate: 2024-02-02[\s\S]*Big news/,
    /OTHER|@first|@third|Like/,
  ],
  [
    'a forum thread',
    `<div class="comment"><div class="comment"><b class="username">replier</b><p>A REPLY</p></div><b class="username">starter</b><p>${claim}</p></div>`,
    '',
    /by: starter/,
    /replier|A REPLY/,
  ],
  [
    'an interview',
    `<article><p><b>Interviewer:</b> And the mayor?</p><p><b>Councillor Doe:</b> Well.</p><p>${claim}</p></article>`,
    '<meta name="author" content="Desk Writer">',
    /by: Councillor Doe/,
    /Desk Writer/,
  ],
  [
    'a quotation',
    `<figure><blockquote>${claim}</blockquote><figcaption>— Councillor Doe</figcaption></figure>`,
    '<meta name="author" content="Desk Writer">',
    /by: Councillor Doe/,
    /Desk Writer/,
  ],
]) {
  test(`gathers the context of ${shape}`, async ({ caveat, model, visit }) => {
    const card = await caveat.check(await visit(body, { head }));
    await card.getByRole('button', { name: 'Use page context' }).click();
    await expect.poll(() => referencesPrompt(model)).toMatch(present);
    const [, context] = /<context>\n([\s\S]*)\n<\/context>/.exec(referencesPrompt(model));
    expect(context).not.toMatch(absent);
    expect(context).not.toContain(CLAIM);
    expect(context.length).toBeLessThanOrEqual(2000);
  });
}

test('a selection with several claims is split, each with its own verdict', async ({
  caveat,
  model,
  visit,
}) => {
  model.script = {
    gate: ({ claim }) => (claim.includes('Bats') ? '0' : '1'),
    explain: ({ claim }) => (claim.includes('Bats') ? 'They see well. | 5' : 'They do. | 95'),
    other: 'Owls hunt at night.\nBats are blind.',
  };
  const card = await caveat.menu(await visit(), 'Owls hunt at night. Bats are blind.');
  await card.getByRole('button', { name: 'Split into claims' }).click();
  await expect(card.getByRole('listitem')).toHaveText([
    'Owls hunt at night.Likely true',
    'Bats are blind.Likely false',
  ]);
  await card.getByRole('button', { name: /Bats are blind/ }).click();
  await card.getByRole('button', { name: 'Check again' }).click();
  await expect.poll(() => caveat.outcomes()).toEqual(['false', 'true', 'false', 'false']);
  await expect(card).toContainText(/Likely false.*They see well/);
  await card.getByRole('button', { name: 'All 2 claims' }).click();
  await expect(card.getByRole('listitem')).toHaveText([/Likely true/, /Likely false/]);
});
