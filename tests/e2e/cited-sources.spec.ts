import { claimsOfPassage } from '@/lib/review/highlight';
import { violationsIn } from '../support/axe';
import { EXTENSION, select } from '../support/browser';
import { CITING_CASES } from '../support/citing-cases';
import { test as base, closing, expect, install } from '../support/fixtures';
import { startHub } from '../support/hub';
import { readsPassages, startLinkedSite } from '../support/linked-site';
import { loadReaders } from '../support/page-module';
import { marksOn } from '../support/story';

const test = base.extend({ linked: closing(startLinkedSite), hub: closing(startHub) });

const answer = (origin) => `<p id="claim">The Orla Bridge opened in 1932.<sup><a href="#note">[1]</a></sup>
  The toll is free. (<a href="${origin}/bridge">Harbour Post</a>)</p>
  <ol><li id="note"><a href="${origin}/opening">The opening</a></ol>`;

test('finds what a highlight cites, in each way that pages do', async ({ visit }) => {
  const page = await visit('');
  await loadReaders(page);
  await page.exposeFunction('claimsOf', claimsOfPassage);
  for (const [name, body, expected] of CITING_CASES) {
    await page.evaluate((html) => Object.assign(document.body, { innerHTML: html }), body);
    await select(page);
    const found = await page.evaluate(async () => {
      const cited = await readers.citedIn(getSelection().getRangeAt(0), claimsOf);
      return cited?.sentences.map(({ key, claim }) => ({
        ...claim,
        marked: String(cited.anchors.get(key)?.range),
      }));
    });
    const siteOf = (url) => new URL(url).hostname.split('.')[0];
    expect.soft(found?.map(({ text, urls }) => [text, ...urls.map(siteOf)]) ?? null, name).toEqual(expected);
    for (const { text, marked } of found ?? [])
      expect.soft(marked.slice(0, 30), name).toBe(text.slice(0, 30));
  }
});

test('a highlight is checked against its sources, after one prompt', async ({
  caveat,
  linked,
  model,
  visit,
}) => {
  model.script.all = readsPassages;
  await caveat.reset();
  const origin = `http://pages.cited.localhost:${linked.port}`;
  const page = await visit(answer(origin));
  const card = await caveat.check(page);
  const offer = card.getByRole('button', { name: 'Check against its sources' });
  await offer.waitFor();
  await expect(card).toContainText('Set-up needed');
  await caveat.store('settings', {
    provider: 'custom',
    connections: { custom: { baseUrl: model.baseUrl, model: 'scripted-small' } },
  });
  // Only the card's button starts it.
  const tabId = await caveat.worker.evaluate(async () => (await chrome.tabs.query({ active: true }))[0].id);
  const unasked = await caveat.context.newPage();
  await Promise.all([
    unasked.waitForEvent('close'),
    unasked.goto(caveat.url(`check-sources.html#${tabId}`)).catch(() => {}),
  ]);

  await offer.click();
  const asking = await caveat.opened('check-sources.html');
  await expect(asking.getByRole('list', { name: 'Sites' })).toHaveText(origin);
  await expect(asking.getByText(`go to ${new URL(model.origin).host}`)).toBeVisible();
  expect(linked.requests).toEqual([]);
  // Stands in for the prompt: the page's own request is then granted at once.
  await caveat.onExtensionsPage(
    (id) => chrome.developerPrivate.addHostPermission(id, 'http://pages.cited.localhost/*'),
    caveat.id,
  );
  await asking.getByRole('button', { name: 'Allow and check' }).click();

  await expect(card.getByRole('listitem')).toHaveText([
    'The Orla Bridge opened in 1932.Backed',
    'The toll is free.Contradicted',
  ]);
  await expect.poll(() => asking.isClosed()).toBe(true);
  expect(linked.paths().sort()).toEqual(['/bridge', '/opening']);
  expect(await marksOn(page)).toEqual({
    true: ['The Orla Bridge opened in 1932.'],
    false: ['The toll is free.'],
  });
  await card.getByRole('button', { name: 'The toll is free.' }).click();
  await expect(card.getByRole('listitem')).toContainText('Officials denied that the toll is free.');
  expect(
    await page
      .locator('caveat-card')
      .evaluate((host) => host.shadowRoot.textContent + document.body.textContent),
  ).not.toContain('denied');
  expect(await violationsIn(page.frames()[1], '[role=dialog]')).toEqual([]);

  await card.getByRole('button', { name: 'All sentences' }).click();
  await card.getByRole('button', { name: 'The highlight’s own check' }).click();
  await expect.poll(() => marksOn(page)).toEqual({});
  await card.getByRole('button', { name: 'Show what its sources say' }).click();
  await expect(card.getByRole('status')).toContainText('Problems: 1. Backed: 1.');
  expect(await caveat.records()).toHaveLength(1);
  expect(caveat.context.pages().filter((one) => /welcome|options/.test(one.url()))).toEqual([]);
});

test('with no key, the reader stays on the card, and is told of the download first @slow', async ({
  hub,
  linked,
  site,
}) => {
  test.slow();
  const caveat = await install({ extension: hub.adopt(EXTENSION) });
  const page = await caveat.open(site.add(answer(linked.origin)));
  await (await caveat.welcome()).close();
  const card = await caveat.check(page);
  await expect(card).toContainText('Set-up needed');
  await card.getByRole('button', { name: 'Check against its sources' }).click();
  const asking = await caveat.opened('check-sources.html');
  await expect(asking.getByText(/first downloads its on-device checker/)).toBeVisible();
  expect([hub.requests, linked.requests]).toEqual([[], []]);
  await asking.getByRole('button', { name: /^Download \d+ MB and check/ }).click();
  await expect(card.getByRole('listitem').first()).toContainText('Backed', { timeout: 90_000 });
  expect(caveat.context.pages().filter((one) => /welcome|options/.test(one.url()))).toEqual([]);
  await caveat.close();
});
