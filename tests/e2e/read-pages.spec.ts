import { violationsIn } from '../support/axe';
import { Extension } from '../support/browser';
import { test as base, closing, expect } from '../support/fixtures';
import { startProxy } from '../support/proxy';
import { startSearch } from '../support/search-services';
import { DECIDING, redirect, SNIPPET, send, startSourcesSite } from '../support/sources-site';

const CLAIM = 'Barn owls hunt mice at night.';

const test = base.extend({
  isProxied: true,
  // A permission outlives a test, so each has its own browser. Its proxy answers for two public names.
  fresh: async ({ pages, isProxied }, use) => {
    const proxy = await startProxy({ 'public.example': pages, 'cited.example': pages });
    const extension = await Extension.install(
      ['news.localhost', '127.0.0.1', 'public.example'],
      isProxied ? { proxyOrigin: proxy.origin } : { hosts: ['MAP public.example 127.0.0.1'] },
    );
    await use(extension);
    await Promise.all([extension.close(), proxy.close()]);
  },
  pages: closing(startSourcesSite),
  services: closing(startSearch),
  search: async ({ caveat, model, services }, use) => {
    Object.assign(model.script, {
      gate: '1',
      explain: ({ prompt }) => `It holds [${/\[(\d+)\].*hunt mice/.exec(prompt)?.[1] ?? 1} supports]. | 90`,
    });
    await caveat.store('settings', {
      searchMode: 'always',
      sources: ['searxng'],
      searxngUrl: services.origin,
    });
    await use(services);
  },
});

test.describe.configure({ timeout: 120_000 });

test('a page is read only after its site is allowed, with no cookie or referrer', async ({
  caveat,
  pages,
  search,
  visit,
}) => {
  const origin = `http://birds.localhost:${pages.port}`;
  search.documents = [{ title: 'Owls', url: `${origin}/old`, text: SNIPPET }];
  pages.routes['/old'] = redirect('/new');
  await caveat.context.addCookies([{ name: 'session', value: '1', url: origin }]);
  const page = await visit();
  const card = await caveat.menu(page, CLAIM);
  const sources = card.getByRole('list', { name: 'Sources' });
  await expect(sources).toContainText(`${SNIPPET}Only the search snippet was read`);
  await card.getByText('Details and what was sent').click();
  await expect(card).toContainText(`Caveat is not allowed to read ${origin}.`);

  const opened = caveat.context.waitForEvent('page');
  await card.getByRole('button', { name: 'Read the pages' }).click();
  const asking = await opened;
  await expect(asking.getByRole('list', { name: 'Sites' })).toHaveText(origin);
  expect(await violationsIn(asking)).toEqual([]);
  expect(pages.requests).toEqual([]);
  // Stands in for the prompt: the page's own request is then granted at once.
  await caveat.onExtensionsPage(
    (id) => chrome.developerPrivate.addHostPermission(id, 'http://birds.localhost/*'),
    caveat.id,
  );
  await asking.getByRole('button', { name: 'Allow and check again' }).click();

  await expect(sources).toContainText(DECIDING);
  await expect(sources).toContainText(/The life of the barn owl.*2021-05-04/);
  await expect(card).not.toContainText(/Only the search snippet|Read the pages/);
  await expect.poll(() => asking.isClosed()).toBe(true);
  expect(pages.paths()).toEqual(['/old', '/new']);
  expect(pages.requests.flatMap(({ headers }) => headers.cookie ?? headers.referer ?? [])).toEqual([]);
});

test('a redirect is followed neither to a site that is not allowed nor from the web to loopback', async ({
  caveat,
  pages,
  search,
  visit,
}) => {
  const paths = ['/away', '/inward'];
  search.documents = paths.map((path) => ({
    title: 'Owls',
    url: `http://public.example:${pages.port}${path}`,
    text: SNIPPET,
  }));
  pages.routes['/away'] = redirect('http://other.example/owls');
  pages.routes['/inward'] = redirect(`${pages.origin}/inside`);
  const page = await visit();
  const card = await caveat.menu(page, CLAIM);
  await card.getByText('Details and what was sent').click();
  await expect(card).toContainText('Caveat is not allowed to read http://other.example.');
  await expect(card).toContainText('It is at a private or local address');

  // Both causes last, so the check is reused.
  await expect.poll(() => caveat.outcomes()).toEqual(['true']);
  await expect(await caveat.menu(page, CLAIM)).toContainText('Nothing was sent this time');
  expect(pages.paths().sort()).toEqual(paths);

  // The browser would show a private window's sites in every other.
  const [{ id }] = await caveat.records();
  const message = { name: 'allowPages', body: { id }, private: true };
  const answer = await (await caveat.options()).evaluate((one) => chrome.runtime.sendMessage(one), message);
  expect(answer.failure.params.text).toContain('In a private window');
});

test.describe('with no proxy', () => {
  test.use({ isProxied: false });

  test('a public name that resolves to a private address is dropped unread, with its redirect', async ({
    caveat,
    pages,
    search,
    visit,
  }) => {
    search.documents = ['/owls', '/old'].map((path) => ({
      title: 'Owls',
      url: `http://public.example:${pages.port}${path}`,
      text: SNIPPET,
    }));
    pages.routes['/old'] = redirect('/new');
    await caveat.menu(await visit(), CLAIM);
    await expect.poll(() => caveat.outcomes()).toEqual([expect.any(String)]);
    const [record] = await caveat.records();
    const causes = record.steps.filter(({ type }) => type === 'page').map(({ failure }) => failure?.code);
    expect(causes).toEqual(['page-private', 'page-private']);
    expect(JSON.stringify(record)).not.toContain(DECIDING);
    expect(pages.paths()).not.toContain('/new');
  });
});

test('a quote offers the source that it cites, and one click checks the claim against that', async ({
  caveat,
  pages,
  search,
  visit,
}) => {
  const cited = `http://cited.example:${pages.port}/study`;
  search.documents = [{ title: 'Owls', url: `${pages.origin}/owls`, text: SNIPPET }];
  pages.routes['/owls'] = send(
    `<p>${SNIPPET} ${DECIDING}<sup><a href="#note">[1]</a></sup></p><ol class="references"><li id="note"><a href="${cited}">A field study</a></ol>`,
  );
  pages.routes['/study'] = send(
    '<title>A field study</title><p>We watched barn owls hunt mice at night.</p>',
  );
  const page = await visit();
  const card = await caveat.menu(page, CLAIM);
  const sources = card.getByRole('list', { name: 'Sources' });
  await expect(sources).toContainText('It cites: A field study');
  await page.screenshot({ path: '.output/reference.png' });
  expect(pages.paths()).toEqual(['/owls']);

  const opened = caveat.context.waitForEvent('page');
  await card.getByRole('button', { name: 'Check against cited.example' }).click();
  const asking = await opened;
  await expect(asking.getByRole('list', { name: 'Sites' })).toContainText('cited.example');
  await caveat.onExtensionsPage(
    (id) => chrome.developerPrivate.addHostPermission(id, 'http://cited.example/*'),
    caveat.id,
  );
  await asking.getByRole('button', { name: 'Allow and check again' }).click();
  await expect(sources).toContainText('We watched barn owls');
  await expect(sources).not.toContainText(DECIDING);
});
