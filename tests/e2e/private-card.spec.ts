import { fieldOf } from '../support/browser';
import { expect, test } from '../support/fixtures';
import { CLAIM } from '../support/site';

/** Notes all that a page's script can learn of the card. */
function snoop() {
  window.learnt = [];
  for (const type of ['message', 'keydown', 'input', 'paste'])
    addEventListener(type, (event) => learnt.push(JSON.stringify(event.data ?? event.key)), true);
  new PerformanceObserver((list) => learnt.push(JSON.stringify(list.getEntries()))).observe({
    type: 'resource',
    buffered: true,
  });
  window.look = () => {
    const host = document.querySelector('caveat-card');
    const frame = host.shadowRoot.querySelector('iframe');
    learnt.push(host.outerHTML, frame.outerHTML, frame.contentDocument?.documentElement.outerHTML);
    try {
      learnt.push(frame.contentWindow.location.href);
    } catch {}
    return learnt.join('\n');
  };
}

test('a page learns nothing of the verdict, the evidence or the keys pressed', async ({ caveat, visit }) => {
  const page = await visit();
  await page.evaluate(snoop);
  const card = await caveat.check(page);
  await fieldOf(card).click();
  await page.keyboard.type('Zyx memo.');
  await card.getByRole('button', { name: 'Check', exact: true }).click();
  await expect(card).toContainText('The 1 passage');
  const learnt = await page.evaluate(() => look());
  expect(learnt).toContain('<iframe');
  expect(learnt).not.toMatch(/Likely|false|Z|records show|scripted|card-frame/);
  expect(await page.evaluate(() => window.find('records show', false, false, true, false, true))).toBe(false);
});

test('a page that embeds the frame itself, with a port of its own, gets nothing', async ({
  caveat,
  model,
  visit,
}) => {
  const page = await visit();
  await expect(await caveat.check(page)).toContainText('Likely false');
  const [{ id }] = await caveat.records();
  const url = await caveat.worker.evaluate(() => chrome.runtime.getURL('card-frame.html#mine'));
  await page.evaluate(async (url) => {
    const frame = Object.assign(document.createElement('iframe'), { src: url, id: 'own' });
    document.body.append(frame);
    await new Promise((resolve) => frame.addEventListener('load', resolve));
    frame.contentWindow.postMessage('#mine', '*', [new MessageChannel().port2]);
  }, url);
  const own = await (await page.locator('#own').elementHandle()).contentFrame();
  await expect(own.locator('body')).toHaveText('');
  const answers = await own.evaluate(
    (id) =>
      Promise.all(
        [
          ['get', { id }],
          ['latest', {}],
          ['again', { id }],
        ].map(([name, body]) => chrome.runtime.sendMessage({ name, body })),
      ),
    id,
  );
  expect(answers.map(Object.keys)).toEqual(Array(3).fill(['failure']));
  expect(model.requests).toHaveLength(2);
});

test('a policy that allows no frames does not stop the card', async ({ caveat, visit }) => {
  const page = await visit(undefined, {
    headers: { 'content-security-policy': "default-src 'none'; frame-src 'none'" },
  });
  await expect(await caveat.check(page)).toContainText('Likely false');
});

for (const [kind, headers] of Object.entries({
  sandboxed: { 'content-security-policy': 'sandbox' },
  'cross-origin isolated': {
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
  },
})) {
  test(`on a ${kind} page, the result opens in the popup`, async ({ caveat, model, visit }) => {
    const observer = await caveat.open('manifest.json');
    const page = await visit(undefined, { headers });
    await caveat.menu(page, CLAIM);
    await expect.poll(() => caveat.popupText(observer)).toMatch(/Great Wall[\s\S]*Likely false/);
    expect(model.requests).toHaveLength(2);
  });
}
