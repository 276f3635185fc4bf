import { expect, test } from '../support/fixtures';
import { delta, FINISH, openStream } from '../support/scripted-model';
import { json, latch } from '../support/server';
import { CLAIM } from '../support/site';

test('shows the claim, the early reading, the stream and then the verdict', async ({
  caveat,
  model,
  visit,
}) => {
  const [gate, rest] = [latch(), latch()];
  model.script = { gate: [gate, '0'], explain: ['It is too narrow ', rest, 'to see. | 4'] };
  const page = await visit(`<p>Private remark.</p><p id="claim">${CLAIM}</p>`);
  const card = await caveat.check(page);
  await expect(card).toContainText(CLAIM);
  await expect(card).toContainText('It is too narrow');
  await expect(card).not.toContainText('Early reading');
  await expect.poll(() => caveat.badge()).toBe('…');

  gate.open();
  await expect(card).toContainText('Early reading: false');
  await expect(card).not.toContainText('Likely');
  rest.open();
  await expect(card.getByRole('status')).toHaveText('Likely falseScore 4/100');
  await expect(card).toContainText('It is too narrow to see.');
  await expect(card).toContainText('model’s memory');
  await expect(card).not.toContainText('scripted-small');
  await expect.poll(() => caveat.badge()).toBe('✕');

  const [claim, box] = [await page.locator('#claim').boundingBox(), await card.boundingBox()];
  expect(box.y - (claim.y + claim.height)).toBeGreaterThanOrEqual(0);
  expect(box.y - (claim.y + claim.height)).toBeLessThan(20);
  expect(JSON.stringify(model.requests)).not.toMatch(/Private remark|Harbour Gazette|news\.localhost/);
  await card.getByText('Details and what was sent').click();
  await expect(card).toContainText('scripted-small · 240 tokens');
  await expect(card.locator('pre').first()).toHaveText(model.prompts('gate')[0]);
});

test('an abstention gives its reason and no score', async ({ caveat, model, visit }) => {
  const page = await visit();
  for (const [gate, explain, claim, title, reason] of [
    ['0.5', 'Too recent. | 83', 'Inflation in Chile fell in May 2026.', 'Cannot tell', 'doesn’t know'],
    ['1', 'Partly. | 53', 'Coffee prevents cancer.', 'Mixed or unclear', 'too close to call'],
    ['1', 'Invented. | 13', 'Tea prevents cancer.', 'Cannot tell', 'disagree'],
    ['NOT TRUE', 'NOT TRUE', 'Milk prevents cancer.', 'Cannot tell', 'no readable rating'],
    ['0.5', 'Who? | 53', 'He voted against it twice.', 'Needs context', 'who'],
    ['0.5', 'A question. | 53', 'What time is it?', 'Nothing to check', 'does not state a fact'],
  ]) {
    const other = title === 'Nothing to check' ? 'Kind: impossible\nMissing: claim' : '';
    Object.assign(model.script, { gate, explain, other });
    const card = await caveat.menu(page, claim);
    await expect(card).toContainText(claim);
    await expect(card.getByRole('status')).toContainText(title);
    await expect(card.getByRole('status')).toContainText(reason);
    await expect(card).not.toContainText(/Likely|Score|\d3/);
  }
});

test('follows the system’s dark scheme', async ({ caveat, visit }) => {
  const page = await visit();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(await caveat.check(page)).toHaveCSS('background-color', 'rgb(29, 32, 38)');
});

test('warns of unseen media and of missing context beside a verdict', async ({ caveat, visit }) => {
  const card = await caveat.menu(await visit(), 'He appears in a video of the flood.');
  await expect(card).toContainText('Likely false');
  await expect(card).toContainText('mentions a video, which the model has not seen');
  await expect(card).toContainText('Needs context');
});

test('cancel, check again, copy and Escape', async ({ caveat, model, visit }) => {
  model.script.explain = ['So far', latch()];
  const page = await visit(`<button id="before">Before</button><p id="claim">${CLAIM}</p>`);
  await caveat.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.focus('#before');
  const card = await caveat.check(page);
  await expect(card).toContainText('So far');
  await card.getByRole('button', { name: 'Cancel' }).click();
  await expect(card.getByRole('status')).toContainText('Cancelled');
  await expect.poll(() => model.open).toBe(0);

  model.script.explain = 'Far too narrow. | 2';
  await card.getByRole('button', { name: 'Check again' }).click();
  await expect(card).toContainText('Likely false');
  await card.getByRole('button', { name: 'Copy' }).click();
  await expect(card).toContainText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /Great Wall[\s\S]*Likely false \(score 2\/100\)\n.*memory.*\nAnalysis: Far too narrow\.[\s\S]*scripted-small/,
  );
  await page.keyboard.press('Escape');
  await expect(card).toHaveCount(0);
  await expect(page.locator('#before')).toBeFocused();
});

test('an empty or oversized selection is refused, and nothing is sent', async ({ caveat, model, visit }) => {
  const page = await visit();
  await expect(await caveat.shortcut(page)).toContainText('The claim is empty');
  await expect(await caveat.menu(page, 'word '.repeat(5000))).toContainText('the limit is 20,000');
  expect(model.requests).toEqual([]);
});

test('a failed request is an error that keeps the claim and what had arrived', async ({
  caveat,
  model,
  visit,
}) => {
  const page = await visit();
  model.script.all = (_, response) =>
    json(response, { error: { message: 'Bad key sk-test-012***ghij' } }, 401);
  const card = await caveat.check(page);
  await expect(card.getByRole('status')).toContainText(/Check failed.*did not accept the API key/);
  await expect(card).not.toContainText(/Likely|Cannot tell|sk-test/);

  model.script = {
    gate: '1',
    explain: (_, response) => openStream(response).end(delta({ content: 'Sound. | 8' })),
  };
  await card.getByRole('button', { name: 'Check again' }).click();
  await expect(card.getByRole('status')).toContainText(/Check failed.*cut off/);
  await expect(card).toContainText('Sound.');

  await model.close();
  await card.getByRole('button', { name: 'Check again' }).click();
  await expect(card.getByRole('status')).toContainText(/Could not reach.*server is running/);
  await expect(card).toContainText(CLAIM);
});

test('markup from a page or a model stays text', async ({ caveat, model, site, visit }) => {
  const markup = `<img src="${site.origin}/x" onerror="window.ran=1"> [a](javascript:alert(1)) ![b](${site.origin}/y)`;
  model.script.explain = `${markup} | 5`;
  const page = await visit();
  const loads = [];
  page.on('request', (request) => /\/[xy]$/.test(request.url()) && loads.push(request.url()));
  const card = await caveat.menu(page, '<script>window.ran=1</script> is <b>safe</b>.');
  await expect(card).toContainText('Likely false');
  await expect(card).toContainText(markup);
  const popup = await caveat.open('popup.html');
  await expect(popup.getByRole('article')).toContainText(markup);
  for (const view of [card, popup.getByRole('article')]) {
    await expect(view.locator('img, b, script, a[href^="javascript"]')).toHaveCount(0);
  }
  expect([await page.evaluate(() => window.ran), loads]).toEqual([undefined, []]);
});

for (const [where, thought] of [
  ['a think tag', { content: '<think>Surely | 99' }],
  ['a separate field', { reasoning_content: 'Surely | 99' }],
]) {
  test(`shows Thinking while the model reasons in ${where}`, async ({ caveat, model, visit }) => {
    const thoughtOver = latch();
    model.script.explain = async (_, response) => {
      openStream(response).write(delta(thought));
      await thoughtOver;
      response.end(delta({ content: `${thought.content ? '</think>' : ''}Not so. | 3` }) + FINISH);
    };
    const card = await caveat.check(await visit());
    await expect(card).toContainText('Thinking');
    thoughtOver.open();
    await expect(card).toContainText('Score 3/100');
    await expect(card).not.toContainText(/Surely|Thinking/);
  });
}

test('the signals warn even where no model is set up', async ({ fresh, visit }) => {
  await expect(await fresh.menu(await visit(), 'This photo shows the mayor of Orla.')).toContainText(
    /Set-up needed.*mentions an image/,
  );
});
