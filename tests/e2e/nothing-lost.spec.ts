import { execFileSync } from 'node:child_process';
import { cardOf, Extension } from '../support/browser';
import { expect, test, testAlone } from '../support/fixtures';
import { latch } from '../support/server';
import { CLAIM } from '../support/site';

testAlone('a killed worker leaves the check interrupted, with a retry', async ({ caveat, model, visit }) => {
  model.script.explain = ['So far', latch()];
  const page = await visit();
  const card = await caveat.check(page);
  await expect.poll(async () => (await caveat.records())[0]?.progress?.requests.at(-1)?.reply).toBe('So far');
  await caveat.stopWorker(page);
  await expect(card.getByRole('status')).toContainText('Interrupted');
  await expect(card).toContainText('So far');
  expect(await caveat.outcomes()).toEqual(['interrupted']);
  expect(model.requests).toHaveLength(2);

  model.script.explain = 'No. | 5';
  await card.getByRole('button', { name: 'Check again' }).click();
  await expect(card).toContainText('Likely false');
});

testAlone('a popup whose worker stops before it answers still shows the check', async ({ caveat, visit }) => {
  await caveat.check(await visit());
  await expect.poll(() => caveat.outcomes()).toEqual(['false']);
  await caveat.worker.evaluate(() => {
    // No read of a database ends in this worker.
    IDBRequest.prototype.addEventListener = () => {};
    chrome.runtime.onMessage.addListener(({ name }) => {
      globalThis.asked ||= name === 'latest';
    });
  });
  const popup = await caveat.open('popup.html');
  await expect.poll(() => caveat.worker.evaluate(() => globalThis.asked)).toBe(true);
  await caveat.stopWorker(popup);
  await expect(popup.getByRole('article')).toContainText('Likely false');
});

testAlone('a killed browser leaves the check interrupted, with a retry', async ({ caveat, model, visit }) => {
  test.skip(process.platform === 'win32', 'Needs pkill.');
  model.script.explain = ['So far', latch()];
  await caveat.check(await visit());
  await expect.poll(async () => (await caveat.records())[0]?.progress?.requests.at(-1)?.reply).toBe('So far');
  const closed = caveat.context.waitForEvent('close');
  execFileSync('pkill', ['-9', '-f', `user-data-dir=${caveat.profile}`]);
  await closed;

  const again = await Extension.launch({ profile: caveat.profile });
  const popup = await again.open('popup.html');
  await expect(popup.getByRole('listitem')).toHaveText([/Great Wall.*Interrupted/]);
  expect(model.requests).toHaveLength(2);
  model.script.explain = 'No. | 5';
  await popup.getByRole('button', { name: 'Check again' }).click();
  await expect(popup.getByRole('article')).toContainText('Likely false');
  await again.context.close();
});

test('fifty checks from five tabs each end in their own record and card', { tag: '@slow' }, async ({
  caveat,
  model,
  visit,
}) => {
  const go = latch();
  model.script = { gate: [go, '0'], explain: ({ claim }) => [`About ${claim}`, go, ' | 5'] };
  const pages = [];
  for (let tab = 0; tab < 5; tab++) pages.push(await visit());
  const name = (tab, round) => `Planet ${tab}-${round} is flat.`;
  for (let round = 0; round < 10; round++) {
    for (const [tab, page] of pages.entries()) await caveat.menu(page, name(tab, round));
  }
  go.open();
  await expect.poll(() => caveat.outcomes()).toEqual(Array(50).fill('false'));
  for (const { input, assessment } of await caveat.records())
    expect(assessment.explanation).toBe(`About ${input.claim}`);
  for (const [tab, page] of pages.entries()) {
    await expect(cardOf(page)).toContainText(
      new RegExp(`${name(tab, 9)}Likely false.*About ${name(tab, 9)}`),
    );
  }
  expect(model.requests).toHaveLength(100);
  expect(model.mostOpen).toBeLessThanOrEqual(6);
});

test('equal checks in flight share their requests, and one can be cancelled alone', async ({
  caveat,
  model,
  visit,
}) => {
  const rest = latch();
  model.script.explain = ['So far', rest, ' | 5'];
  const first = await caveat.check(await visit());
  const second = await caveat.menu(await visit(), CLAIM, { pageUrl: 'https://other.example/' });
  // Only a check that has joined the other shows its text.
  await expect(second).toContainText('So far');
  // Chromium routes a click by what it last painted, and a tab behind another may not be painted.
  await first.page().bringToFront();
  await first.getByRole('button', { name: 'Cancel' }).click();
  await expect(first).toContainText('Cancelled');
  rest.open();
  await expect(second).toContainText('Likely false');
  expect(model.requests).toHaveLength(2);
});

testAlone(
  'a finished check is reused for a day, unless the model changed',
  async ({ caveat, model, visit }) => {
    const page = await visit();
    const passHours = (hours) =>
      caveat.worker.evaluate((shift) => {
        const now = Date.now;
        Date.now = () => now() + shift;
      }, hours * 3_600_000);
    const card = await caveat.check(page);
    await expect.poll(() => caveat.outcomes()).toEqual(['false']);
    await passHours(23);
    await expect(await caveat.check(page)).toContainText(/Likely false.*Checked just now. Nothing was sent/);
    expect(model.requests).toHaveLength(2);

    await passHours(2);
    await caveat.check(page);
    await expect.poll(() => caveat.outcomes()).toEqual(['false', 'false']);
    expect(model.requests).toHaveLength(4);
    await caveat.configure(model.baseUrl, { model: 'scripted-large' });
    await caveat.check(page);
    await expect(card).toContainText('Likely false');
    await card.getByText('Details and what was sent').click();
    await expect(card).toContainText('scripted-large');
    expect(model.requests).toHaveLength(6);
  },
);

testAlone('a full disk costs neither the result nor the earlier checks', async ({ caveat, visit }) => {
  const page = await visit();
  await caveat.check(page);
  await expect.poll(() => caveat.outcomes()).toEqual(['false']);
  await caveat.worker.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
  });
  const card = await caveat.menu(page, 'Bats are blind.');
  await expect(card).toContainText(/Bats are blind.Likely false.*could not be saved/);
  const popup = await caveat.open('popup.html');
  await expect(popup.getByRole('article')).toContainText('Bats are blind.');
  await expect(popup.getByRole('listitem')).toHaveText([/Great Wall/]);
});

test('a damaged record costs no other', async ({ caveat, visit }) => {
  const page = await visit();
  for (const claim of [CLAIM, 'Bats are blind.']) await caveat.menu(page, claim);
  await expect.poll(() => caveat.outcomes()).toEqual(['false', 'false']);
  const [, { id }] = await caveat.records();
  await caveat.worker.evaluate((id) => {
    indexedDB.open('caveat-history').onsuccess = ({ target }) =>
      target.result.transaction('checks', 'readwrite').objectStore('checks').put({ id, result: 7 });
  }, id);
  await expect.poll(() => caveat.outcomes()).toEqual(['false', undefined]);
  const popup = await caveat.open('popup.html');
  await expect(popup.getByRole('listitem')).toHaveText([/Great Wall/]);
  await expect(popup.getByText('1 check could not be read')).toBeVisible();
  await expect(await caveat.menu(page, 'Bats are blind.')).toContainText('Likely false');
});
