import { violationsIn } from '../support/axe';
import { cardOf } from '../support/browser';
import { cardIsClearOf } from '../support/card-place';
import { expect, test, testAlone } from '../support/fixtures';
import { playerOn, SAID } from '../support/recording';
import { json, latch } from '../support/server';
import { FACTS, marksOn, pickFigures, STORY, sentencesIn } from '../support/story';

const SCRIPT = {
  other: pickFigures,
  gate: ({ claim }) => (claim.includes('1931') ? '1' : claim.includes('tolls') ? '0.5' : '0'),
  explain: ({ claim }) => (claim.includes('1931') ? 'So it did. | 95' : 'Not so. | 5'),
};
const longStory = (count) =>
  `<article>${Array.from({ length: count }, (_, at) => `<p>The harbour handled ${at} ships on one day, as its log records.</p>`).join('')}</article>`;
const pickings = (model) => model.prompts('other').filter((prompt) => prompt.includes('<sentences>'));

test.beforeEach(({ model }) => {
  model.script = { ...SCRIPT };
});

test('checks the top five, marks them, and checks the rest on a click', async ({ caveat, model, visit }) => {
  const page = await visit(STORY, {
    headers: {
      'content-security-policy':
        "default-src 'none'; style-src 'unsafe-inline'; require-trusted-types-for 'script'",
    },
  });
  const before = await page.locator('body').innerHTML();
  const card = await caveat.checkPage(page);
  const more = card.getByRole('button', { name: 'Check the remaining 2 claims' });
  await expect(more).toBeVisible();
  expect(sentencesIn(pickings(model)[0])).toEqual(
    FACTS.toSpliced(1, 0, 'What a sight it is in the morning!'),
  );
  await expect(card.getByRole('status')).toHaveText(
    '7 claims worth checkingLikely false: 3Likely true: 1No verdict: 1Not checked: 2',
  );
  expect(model.prompts('gate')).toHaveLength(5);
  expect(model.prompts('gate').join()).toContain('It [The Orla Bridge] carries 40,000 cars');
  expect(await marksOn(page)).toEqual({
    true: [FACTS[0]],
    false: [FACTS[1], FACTS[3].replace('⁶', '6'), FACTS[4]],
    abstain: [FACTS[2]],
    unchecked: FACTS.slice(5),
  });
  expect(await page.locator('body').innerHTML()).toBe(before);
  const lineOf = (name) =>
    page
      .locator('#first')
      .evaluate((p, name) => getComputedStyle(p, `::highlight(caveat-${name})`).textDecorationStyle, name);
  expect(await Promise.all(['true', 'false', 'abstain', 'unchecked'].map(lineOf))).toEqual([
    'solid',
    'wavy',
    'dashed',
    'dotted',
  ]);

  await page.locator('#first').click({ position: { x: 20, y: 8 } });
  await expect(card.getByRole('article')).toContainText(/opened in 1931.*Likely true.*So it did/);
  await expect(card.getByText(FACTS[0])).toHaveCount(1);
  await card.getByRole('button', { name: 'Check again' }).click();
  await expect.poll(() => model.prompts('gate').length).toBe(6);
  await card.getByRole('button', { name: 'All claims' }).click();
  await expect(card.getByRole('button', { name: FACTS[0] })).toBeFocused();
  await card.getByRole('button', { name: FACTS[4] }).click();
  await expect(page.locator('#far')).toBeInViewport();
  await page.addStyleTag({ content: '#far { margin-left: auto; width: 300px }' });
  await expect.poll(() => cardIsClearOf(page, '#far')).toBe(true);
  await card.getByRole('button', { name: 'All claims' }).click();

  await more.click();
  await expect(card.getByRole('status')).toHaveText(
    '7 claims worth checkingLikely false: 5Likely true: 1No verdict: 1',
  );
  await page.keyboard.press('Escape');
  await expect.poll(() => marksOn(page)).toEqual({});
  expect(new Set((await caveat.records()).map(({ article }) => article.id)).size).toBe(1);

  const asked = model.requests.length;
  await caveat.checkPage(page);
  await expect(card.getByRole('status')).toContainText('Likely false: 5');
  expect(await caveat.records()).toHaveLength(8);
  expect(pickings(model)).toHaveLength(1);
  expect(model.requests.length - asked).toBe(0);
});

test('a video beside an article is read on a click, and a claim leads to its moment', async ({
  caveat,
  model,
  site,
  visit,
}) => {
  const page = await visit(`${STORY}${playerOn(site)}`);
  const card = await caveat.checkPage(page);
  const video = page.locator('video');
  await expect(card.getByRole('button', { name: 'Check the remaining' })).toBeVisible();
  expect(JSON.stringify(model.requests)).not.toContain('400 homes');

  await card.getByRole('button', { name: 'Check what is said in the video' }).click();
  await expect(card.getByRole('status')).toContainText('Likely false: 2');
  expect(sentencesIn(pickings(model)[1])).toEqual(['Good evening to you all.', ...SAID]);
  expect(model.prompts('gate').find((prompt) => prompt.includes(SAID[1]))).toContain('Ben Oak');
  expect(await video.evaluate(({ textTracks }) => [...textTracks].map(({ mode }) => mode))).toEqual([
    'disabled',
    'disabled',
  ]);
  expect(await marksOn(page)).toEqual({});
  const frame = page.frames().find((one) => one !== page.mainFrame());
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await violationsIn(frame, '[role=dialog]')).toEqual([]);
  }

  await card.getByRole('button', { name: `00:01:05 · Ben Oak ${SAID[1]}` }).click();
  await expect(video).toBeInViewport();
  await expect(video).toHaveJSProperty('currentTime', 65.5);
  const { page: where } = (await caveat.records()).find(({ input }) => input.claim === SAID[1]);
  expect(where.moment).toEqual({ seconds: 65.5, file: await video.getAttribute('src') });
  await video.evaluate((one) => one.remove());
  await card.getByRole('button', { name: 'Go to 00:01:05' }).click();
  await expect(card.getByText('This recording is no longer on the page.')).toBeVisible();

  const asked = model.requests.length;
  await card.getByRole('button', { name: 'All claims' }).click();
  await card.getByRole('button', { name: 'Check the article' }).click();
  await expect(card.getByRole('button', { name: 'Check the remaining 2' })).toBeVisible();
  expect(model.requests).toHaveLength(asked);
});

test('a page with only a recording goes straight to it, and says what it could not read', async ({
  caveat,
  model,
  site,
  visit,
}) => {
  const page = await visit(
    `<div><template shadowrootmode="open">${playerOn(site, 'audio')}</template></div>`,
  );
  const card = await caveat.checkPage(page);
  const again = () => card.getByRole('button', { name: 'Look for claims again' }).click();
  await expect(card.getByRole('button', { name: `00:00:05 · Ada Roe ${SAID[0]}` })).toContainText(
    'Likely false',
  );

  await page.locator('audio').evaluate((audio) => {
    const track = audio.addTextTrack('captions', '', 'de');
    track.addCue(new VTTCue(20, 24, 'Wir haben 90 Schulen gebaut.'));
    track.mode = 'showing';
  });
  await again();
  await expect(card.getByText('loaded captions from 00:00:20 to 00:00:20')).toBeVisible();
  await expect.poll(() => pickings(model).at(-1)).toContain('90 Schulen');

  await page.evaluate(() => {
    document.body.innerHTML = '<video controls><track kind="captions" src="/missing.vtt"></video>';
  });
  await again();
  await expect(card.getByRole('alert')).toContainText('The captions could not be read.');
});

test('a changed figure loses its mark, and text that comes back regains it', async ({ caveat, visit }) => {
  const page = await visit(STORY);
  const card = await caveat.checkPage(page);
  await card.getByRole('button', { name: 'Check the remaining' }).click();
  const row = card.getByRole('button', { name: FACTS[5] });
  await expect(row).toContainText('Likely false');
  const write = (text) => page.locator('#far').evaluate((p, text) => p.replaceChildren(text), text);
  await write(`${FACTS[4]}\n  1${FACTS[5]}`);
  await expect(row).toContainText('no longer on the page');
  expect((await marksOn(page)).false.join()).toMatch(/^(?!.*workers).*Repairs cost/);
  await write(FACTS[5]);
  await expect(row).not.toContainText('no longer');
  expect((await marksOn(page)).false).toContain(FACTS[5]);
});

test('a figure that the reader changed gives the page’s sentence no verdict, and Escape in the page keeps the list', async ({
  caveat,
  visit,
}) => {
  const page = await visit(STORY);
  const card = await caveat.checkPage(page);
  await card.getByRole('button', { name: FACTS[1] }).click();
  await card.getByRole('button', { name: 'Edit' }).click();
  await card.getByLabel('Check it as').fill('The Orla Bridge carries 1931 cars.');
  await card.getByRole('button', { name: 'Check', exact: true }).click();
  await expect(card).toContainText('Likely true');
  await page.getByRole('heading', { name: 'The old bridge' }).click({ position: { x: 5, y: 5 } });
  await page.keyboard.press('Escape');
  await card.getByRole('button', { name: 'All claims' }).click();
  await expect(card.getByRole('button', { name: FACTS[1] })).toContainText(
    'Checked as: The Orla Bridge carries 1931',
  );
  expect((await marksOn(page)).abstain).toContain(FACTS[1]);
});

test('“Check the remaining” goes on with the evidence of a check that failed', async ({
  caveat,
  model,
  visit,
}) => {
  const card = await caveat.checkPage(await visit(longStory(3)));
  await expect(card.getByRole('status')).toContainText('Likely false: 3');
  const [{ id }] = await caveat.records();
  model.script.all = (_, response) => json(response, { error: { message: 'Incorrect API key' } }, 401);
  const body = { id, evidence: 'The log lists no ships.', answer: 'Place: Orla' };
  const { value: failed } = await (await caveat.pageAt('manifest.json')).evaluate(
    (body) => chrome.runtime.sendMessage({ name: 'followUp', body }),
    body,
  );
  const remaining = card.getByRole('button', { name: 'Check the remaining claim' });
  await remaining.waitFor();
  model.script.all = undefined;
  await remaining.click();
  await expect
    .poll(() => caveat.outcomes())
    .toEqual(['false', 'false', 'false', 'auth', expect.stringMatching(/false|abstain/)]);
  expect((await caveat.records()).at(-1)).toMatchObject({
    previousId: failed.id,
    input: { context: body.answer },
  });
  expect(model.prompts('explain').at(-1)).toContain(body.evidence);
  await expect(card.getByRole('listitem')).toHaveCount(3);
  await expect(remaining).toHaveCount(0);
});

test('a long article goes in parts, and Stop keeps what was found', async ({ caveat, model, visit }) => {
  model.script.other = (call) => (call.prompt.includes('handled 0 ships') ? '2, 1' : [latch()]);
  const card = await caveat.checkPage(await visit(longStory(200)));
  await expect(card).toContainText('1 of 8 parts read');
  await card.getByRole('button', { name: 'Stop' }).click();
  await expect(card).toContainText(/2 claims worth checking.*Not all of the article was read/);
  await expect.poll(() => model.open).toBe(0);
  expect(model.prompts('gate')).toEqual([]);
  expect(pickings(model).length).toBeLessThanOrEqual(4);

  model.script.other = (call) => (call.prompt.includes('handled 0 ships') ? '3, 2, 1' : 'None');
  await card.getByRole('button', { name: 'Look for claims again' }).click();
  await expect(card).toContainText('3 claims worth checking');
  await expect(card).not.toContainText('Not all of the article');
});

test('Stop, or closing the card, starts no further checks', async ({ caveat, model, visit }) => {
  const page = await visit(longStory(20));
  const card = await caveat.checkPage(page);
  await expect(card.getByRole('button', { name: 'Check the remaining 15' })).toBeVisible();
  const held = latch();
  model.script.explain = [held, 'Not so. | 5'];
  await card.getByRole('button', { name: 'Check the remaining 15' }).click();
  await expect(card.getByRole('listitem')).toHaveCount(6);
  await card.getByRole('button', { name: 'Stop' }).click();
  await card.getByRole('button', { name: 'Check the remaining 15' }).click();
  await expect(card.getByText('Checking…')).toHaveCount(1);
  await page.keyboard.press('Escape');
  held.open();
  await expect.poll(() => caveat.badge()).toBe('✕');
  await expect.poll(() => caveat.outcomes()).toEqual(Array(6).fill('false').toSpliced(5, 0, 'cancelled'));
});

test('says so when there is no article, too much of one, nothing to check, or a failure', async ({
  caveat,
  model,
  visit,
}) => {
  await expect(
    await caveat.checkPage(await visit('<nav><a href="/">Home</a></nav><p>Sign in</p>')),
  ).toContainText('No article was found');
  await expect(await caveat.checkPage(await visit(longStory(9000)))).toContainText('the limit is 500,000');
  expect(model.requests).toEqual([]);
  model.script.other = 'None';
  await expect(await caveat.checkPage(await visit(STORY))).toContainText(
    /no model chose.*Check the remaining 7 claims/,
  );
  await expect(
    await caveat.checkPage(await visit(STORY.replace(/\d+/g, 'x').replace(/doubled|million/g, 'y'))),
  ).toContainText('No sentence stood out');
  expect(model.prompts('gate')).toEqual([]);
  model.script.all = (_, response) => json(response, { error: { message: 'Incorrect API key' } }, 401);
  const refused = await caveat.checkPage(await visit(longStory(3)));
  await expect(refused.getByRole('alert')).toContainText(/key.*Open settings/);

  const options = await caveat.options();
  await caveat.checkPage(await caveat.open('chrome://version'));
  await expect
    .poll(() =>
      options.evaluate(() =>
        chrome.runtime
          .sendMessage({ name: 'latest', body: {} })
          .then(({ value }) => value?.assessment.failure.code),
      ),
    )
    .toBe('unreadable-article');
  await expect((await caveat.open('popup.html')).getByRole('article')).toContainText('cannot read this page');
});

test('a local server is given the claims in turn, so that the first result comes early', async ({
  caveat,
  model,
  visit,
}) => {
  await caveat.store('settings', {
    provider: 'lmstudio',
    connections: { lmstudio: { baseUrl: model.baseUrl, model: 'scripted-small' } },
  });
  await expect(
    (await caveat.checkPage(await visit(STORY))).getByRole('button', { name: 'Check the remaining 2' }),
  ).toBeVisible();
  expect(model.mostOpen).toBeLessThanOrEqual(2);
});

test('the popup starts it too', async ({ caveat, visit }) => {
  const [popup, page] = [await caveat.open('popup.html'), await visit(STORY)];
  await page.bringToFront();
  await popup.getByRole('button', { name: 'Check this page' }).dispatchEvent('click');
  await expect(cardOf(page)).toContainText('7 claims worth checking');
});

testAlone('the list outlives the worker', async ({ caveat, model, visit }) => {
  const page = await visit(STORY);
  model.script = { ...SCRIPT, explain: [latch()] };
  const card = await caveat.checkPage(page);
  await expect.poll(() => model.prompts('explain').length).toBe(1);
  await expect.poll(() => caveat.outcomes()).toHaveLength(1);
  await caveat.stopWorker(page);
  await expect(card.getByText('Interrupted')).toHaveCount(1);
  model.script = SCRIPT;
  await card.getByRole('button', { name: 'Check the remaining 7 claims' }).click();
  await expect(card.getByRole('status')).toContainText('Likely false: 5');
});
