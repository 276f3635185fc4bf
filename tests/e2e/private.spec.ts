import { test as base, expect } from '../support/fixtures';
import { latch } from '../support/server';
import { article, CLAIM } from '../support/site';

const test = base.extend({
  /** A real private window. Playwright does not list its pages, so it is driven from the background. */
  secret: async ({ caveat: { worker, context }, site }, use) => {
    const url = site.add(article());
    const [tab] = (await worker.evaluate((url) => chrome.windows.create({ url, incognito: true }), url)).tabs;
    const current = () => worker.evaluate((id) => chrome.tabs.get(id), tab.id);
    await expect.poll(current).toMatchObject({ status: 'complete', incognito: true, url });
    const send = (message) =>
      worker.evaluate(
        ([tabId, message]) =>
          chrome.scripting.executeScript({
            target: { tabId },
            func: (message) => void chrome.runtime.sendMessage(message),
            args: [message],
          }),
        [tab.id, message],
      );
    const session = await context.browser().newBrowserCDPSession();
    async function cardText() {
      const { targetInfos } = await session.send('Target.getTargets');
      const frame = targetInfos.find(({ url }) => url.includes('card-frame.html'));
      if (!frame) return '';
      const { sessionId } = await session.send('Target.attachToTarget', { targetId: frame.targetId });
      const answer = new Promise((resolve) => session.once('Target.receivedMessageFromTarget', resolve));
      const params = { expression: 'document.body?.textContent' };
      await session.send('Target.sendMessageToTarget', {
        sessionId,
        message: JSON.stringify({ id: 1, method: 'Runtime.evaluate', params }),
      });
      const { result } = JSON.parse((await answer).message);
      await session.send('Target.detachFromTarget', { sessionId });
      return result?.result.value ?? '';
    }
    await use({
      check: async (selectionText) =>
        worker.evaluate(
          ([selectionText, tab]) =>
            chrome.contextMenus.onClicked.dispatch({ menuItemId: 'check-selection', selectionText }, tab),
          [selectionText, await current()],
        ),
      shortcut: async () =>
        worker.evaluate((tab) => chrome.commands.onCommand.dispatch('check-selection', tab), await current()),
      card: cardText,
      ask: async (name) => {
        const [id] = (await worker.evaluate(() => chrome.storage.session.get()))[`card:${tab.id}`];
        await send({ name, body: { id } });
      },
      close: () => worker.evaluate((id) => chrome.windows.remove(id), tab.windowId),
    });
    await worker.evaluate(async () => {
      for (const { id, incognito } of await chrome.windows.getAll())
        if (incognito) await chrome.windows.remove(id);
    });
    await session.detach();
  },
});

const held = ({ worker }) => worker.evaluate(async () => JSON.stringify(await chrome.storage.session.get()));

test('a refused check does not show its page in a normal window', async ({ caveat, secret }) => {
  await secret.shortcut();
  await expect.poll(secret.card).toContain('The claim is empty');
  const popup = await caveat.open('popup.html');
  await expect(popup.getByText(/right-click/)).toBeVisible();
  expect(await popup.content()).not.toContain('news.localhost');
});

test('the toolbar never tells of a private check, and nothing of it outlives the window', async ({
  caveat,
  model,
  secret,
}) => {
  Object.assign(model.script, {
    gate: '0.5',
    other: 'Kind: hard\nMissing: subject\nQuestion: Which clinic?',
  });
  await secret.check('The clinic treated him.');
  await expect.poll(secret.card).toContain('Needs context: which clinic?');
  await expect.poll(() => held(caveat)).toContain('"outcome":"abstain"');
  expect(await caveat.worker.evaluate(() => chrome.action.getTitle({}))).toBe('Caveat');
  await secret.close();
  await expect.poll(() => held(caveat)).not.toContain('clinic');
  expect([
    await caveat.worker.evaluate(() => chrome.action.getTitle({})),
    await caveat.badge(),
    await caveat.records(),
  ]).toEqual(['Caveat', '', []]);
});

test('a normal check of the same claim shares neither its run nor its replies', async ({
  caveat,
  model,
  secret,
  visit,
}) => {
  model.script.explain = ['Said in private', latch()];
  await secret.check(CLAIM);
  await expect.poll(secret.card).toContain('Said in private');
  model.script.explain = 'Said in public. | 5';
  const page = await visit();
  const [tab] = await caveat.worker.evaluate((url) => chrome.tabs.query({ url }), page.url());
  await expect(await caveat.menu(page, CLAIM, {}, tab)).toContainText(/Likely false.*Said in public/);
  await expect.poll(() => caveat.outcomes()).toEqual(['false']);
  expect(model.requests).toHaveLength(4);
  expect(JSON.stringify(await caveat.records())).not.toContain('in private');
  await secret.close();
  await expect.poll(() => model.open).toBe(0);
});

test('a split stops with the window', async ({ caveat, model, secret }) => {
  await secret.check('Owls hunt. Bats fly.');
  await expect.poll(secret.card).toContain('Likely false');
  model.script.other = [latch()];
  await secret.ask('split');
  await expect.poll(() => model.prompts('other')).toHaveLength(1);
  await secret.close();
  await expect.poll(() => model.open).toBe(0);
  await expect.poll(() => held(caveat)).not.toContain('Owls');
  expect(model.requests).toHaveLength(3);
});

test('what a private window’s popup adds to a normal check stays private', async ({ caveat, visit }) => {
  const card = await caveat.check(await visit());
  await expect.poll(() => caveat.outcomes()).toEqual(['false']);
  const [{ id }] = await caveat.records();
  const message = { name: 'followUp', body: { id, evidence: 'A confidential memo.' }, private: true };
  await (await caveat.options()).evaluate((message) => chrome.runtime.sendMessage(message), message);
  await expect
    .poll(() => held(caveat))
    .toMatch(/"outcome":"false".*confidential|confidential.*"outcome":"false"/);
  expect(JSON.stringify([await caveat.records(), await card.textContent()])).not.toContain('confidential');
});
