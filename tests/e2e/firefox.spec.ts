import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { KEY } from '../support/browser';
import { pdfOf } from '../support/documents';
import { FIREFOX, FIREFOX_BUILD, launchFirefox } from '../support/firefox';
import { test as base, closing, expect, testOnDesktop } from '../support/fixtures';
import { startHub } from '../support/hub';
import { readsPassages, startLinkedSite } from '../support/linked-site';
import { startSearch } from '../support/search-services';
import { article, CLAIM } from '../support/site';
import { DECIDING, redirect, SNIPPET, send, startSourcesSite } from '../support/sources-site';
import { FACTS, marksOn, pickFigures, STORY } from '../support/story';

const test = testOnDesktop.extend({
  hub: closing(startHub),
  pages: closing(startSourcesSite),
  search: closing(startSearch),
  firefox: async ({ desktop, hub }, use) => {
    base.skip(!FIREFOX, 'Needs Firefox.');
    const firefox = await launchFirefox(desktop, hub.adopt(FIREFOX_BUILD));
    await use(firefox);
    await firefox.close();
  },
});
test.describe.configure({ timeout: 150_000 });

const textOf = (page) =>
  expect.poll(() => page.evaluate(() => document.body.textContent).catch(String), { timeout: 90_000 });
async function openFile(page, path, name, bytes) {
  await page.evaluate((path) => void setTimeout(() => location.assign(path)), path);
  const isReady = (path) => location.pathname === path && document.querySelector('input[type=file]') !== null;
  await expect.poll(() => page.evaluate(isReady, path).catch(() => false), { timeout: 40_000 }).toBe(true);
  await chooseFile(page, name, bytes);
}
async function chooseFile(page, name, bytes, selector = 'input[type=file]') {
  await page.evaluate(
    (selector, name, bytes) => {
      const [input, chosen] = [document.querySelector(selector), new DataTransfer()];
      chosen.items.add(new File([new Uint8Array(bytes)], name));
      Object.assign(input, { files: chosen.files }).dispatchEvent(new Event('change', { bubbles: true }));
    },
    selector,
    name,
    [...bytes],
  );
}
/** Puppeteer loses track of an extension's frame, so the card is read through the protocol itself. */
async function inCard({ connection }, expression) {
  const { contexts } = (await connection.send('browsingContext.getTree', {})).result;
  const card = contexts.flatMap(({ children }) => children).find(({ url }) => url.includes('card-frame'));
  return connection
    .send('script.evaluate', { expression, target: { context: card?.context }, awaitPromise: false })
    .then(({ result }) => result.result.value)
    .catch(String);
}
const cardText = (browser) =>
  expect.poll(() => inCard(browser, 'document.body.textContent'), { timeout: 30_000 });
const press = (page, name) => page.locator(`button::-p-text(${name})`).click();
const fill = (page, label, text) => page.locator(`input::-p-aria(${label})`).fill(text);
const pointIn = (page, selector) =>
  page.$eval(selector, (element) => {
    const { left, top } = element.getBoundingClientRect();
    return { x: mozInnerScreenX + left + 30, y: mozInnerScreenY + top + 10 };
  });

async function connect(welcome, model) {
  await press(welcome, 'I have a key');
  await welcome.select('select', 'custom');
  await fill(welcome, 'Base URL', model.baseUrl);
  await fill(welcome, 'API key', KEY);
  await fill(welcome, 'Model', 'scripted-small');
  await press(welcome, 'Test the connection');
  await press(welcome, 'Only when I ask');
  await textOf(welcome).toMatch(/Statue of Liberty.*Check again/);
}

test('Firefox checks a claim and an article through the real menu, and keeps the record', async ({
  firefox: { browser, welcome },
  desktop,
  model,
  site,
}) => {
  // As Ollama does.
  model.refuse = ({ headers }) => headers.origin?.startsWith('moz-extension:');
  model.script.other = pickFigures;
  await connect(welcome, model);

  const page = await browser.newPage();
  await page.goto(site.add(article()));
  await page.$eval('#claim', (claim) => getSelection().selectAllChildren(claim));
  await desktop.chooseInMenu(await pointIn(page, '#claim'), 'Up', 'Return');
  await cardText(browser).toContain(`${CLAIM}Likely false`);
  expect(model.requests.at(-1)).toMatchObject({ claim: CLAIM, headers: { authorization: `Bearer ${KEY}` } });
  await desktop.xdotool('key', 'Escape');
  await cardText(browser).not.toContain(CLAIM);
  await expect.poll(() => page.evaluate(() => document.activeElement.localName)).toBe('body');
  await page.$eval('#claim', (claim) => getSelection().selectAllChildren(claim));
  await desktop.chooseInMenu(await pointIn(page, '#claim'), 'Up', 'Return');
  await cardText(browser).toContain(`${CLAIM}Likely false`);

  await page.goto(site.add(article(STORY)));
  await desktop.chooseInMenu(await pointIn(page, '#first'), 'Up', 'Return');
  await cardText(browser).toContain('Check the remaining 2 claims');
  expect((await marksOn(page)).false).toContain(FACTS[0]);

  await welcome.bringToFront();
  await welcome.locator('a[href="/options.html"]').click();
  await welcome.locator('a[href="/record.html"]').click();
  await welcome.locator('button[aria-label="Delete"]').click();
  await textOf(welcome).toContain('4 checks');
  await press(welcome, 'Undo');
  await textOf(welcome).toContain('5 checks');
});

test('Firefox runs the on-device checker in a worker of its background page', { tag: '@slow' }, async ({
  firefox: { welcome },
}) => {
  await press(welcome, 'No key');
  await press(welcome, 'Only when I ask');
  await welcome.locator('::-p-text(Search for evidence)').setTimeout(90_000).wait();
  await welcome
    .locator('article textarea')
    .fill('It is confirmed that the Statue of Liberty was a gift from the people of France.');
  await welcome.locator('::-p-aria([name="Check"][role="button"])').click();
  await textOf(welcome).toMatch(/Likely true.*Checked on this device/);
});

base('web-ext lint finds no error', async () => {
  base.slow();
  const { stdout } = await promisify(execFile)(
    'node_modules/.bin/web-ext',
    ['lint', '-s', FIREFOX_BUILD, '-o', 'json'],
    { env: { ...process.env, NO_UPDATE_NOTIFIER: '1' } },
  );
  expect(JSON.parse(stdout).errors).toEqual([]);
});

test('Firefox reads a search’s page through a redirect, reviews a PDF and checks a workbook', async ({
  firefox: { welcome },
  model,
  pages,
  search,
}) => {
  model.script.explain = 'It holds [1 supports]. | 90';
  // Every name resolves to loopback here.
  search.documents = [`${pages.origin}/old`, `http://public.example:${pages.port}/inside`].map((url) => ({
    title: 'Owls',
    url,
    text: SNIPPET,
  }));
  pages.routes['/inside'] = send(`<p>${SNIPPET} Barn owls hunt secret mice at night.`);
  pages.routes['/old'] = redirect('/new');
  // This also grants the host that all three servers share.
  await connect(welcome, model);
  await welcome.evaluate(() => {
    const request = () => browser.permissions.request({ origins: ['http://public.example/*'] });
    document.body.append(
      Object.assign(document.createElement('button'), { textContent: 'Grant', onclick: request }),
    );
  });
  await press(welcome, 'Grant');
  await welcome.evaluate(async (searxngUrl) => {
    const database = await new Promise((resolve) => {
      indexedDB.open('caveat-settings').onsuccess = ({ target }) => resolve(target.result);
    });
    const transaction = database.transaction('settings', 'readwrite');
    for (const [key, value] of Object.entries({ searchMode: 'always', sources: ['searxng'], searxngUrl }))
      transaction.objectStore('settings').put(value, key);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    await browser.runtime.sendMessage({ name: 'check', body: { claim: 'Barn owls hunt mice at night.' } });
  }, search.origin);
  await expect
    .poll(() => model.requests.map(({ prompt }) => prompt).join(), { timeout: 40_000 })
    .toContain(DECIDING);
  expect(pages.paths().sort()).toEqual(['/inside', '/new', '/old']);
  expect(model.requests.map(({ prompt }) => prompt).join()).not.toContain('secret');

  await openFile(
    welcome,
    '/review.html',
    'draft.pdf',
    pdfOf([['Barn owls hunt mice.', 700, `${pages.origin}/new`]]),
  );
  model.script.gate = '1';
  await press(welcome, 'Check the link');
  await textOf(welcome).toContain('Backed: 1');
  await welcome.click('.ProseMirror p');
  await welcome.keyboard.press('End');
  await welcome.keyboard.type(' Tawny owls eat voles.');
  await textOf(welcome).toContain('Unsourced: 1');
  await chooseFile(welcome, 'notes.txt', Buffer.from('Tawny owls eat voles.'), 'input[multiple]');
  await press(welcome, 'Check 1 sentence');
  await textOf(welcome).toContain('Backed: 2');

  await openFile(welcome, '/spreadsheet.html', 'desk.xlsx', readFileSync('tests/cases/desk.xlsx'));
  await press(welcome, 'Check 2 claims');
  await textOf(welcome).toContain('Checked: 2 of 2.');
  await welcome.evaluate(() => {
    HTMLAnchorElement.prototype.click = async function () {
      window.saved = await (await fetch(this.href)).blob();
    };
  });
  await press(welcome, 'Download the results');
  await expect.poll(() => welcome.evaluate(() => window.saved?.slice(0, 2).text())).toBe('PK');
});

test('Firefox checks a highlight against its sources', { tag: '@slow' }, async ({
  firefox: { browser, welcome },
  desktop,
  model,
  site,
}) => {
  const linked = await startLinkedSite();
  await connect(welcome, model);
  model.script.all = readsPassages;
  const page = await browser.newPage();
  await page.goto(
    site.add(article(`<p id="claim">The toll <a href="${linked.origin}/bridge">is free</a>.</p>`)),
  );
  await page.$eval('#claim', (claim) => getSelection().selectAllChildren(claim));
  await desktop.chooseInMenu(await pointIn(page, '#claim'), 'Up', 'Return');
  await cardText(browser).toMatch(/Check against its sources.*Check again/);
  const point = await inCard(
    browser,
    `{ const { x, y } = [...document.querySelectorAll('button')].find((one) => /its sources/.test(one.textContent)).getBoundingClientRect();
    [mozInnerScreenX + x + 20, mozInnerScreenY + y + 10].map(Math.round).join(' '); }`,
  );
  await desktop.xdotool('mousemove', ...point.split(' '), 'click', '1');
  await cardText(browser).toContain('The toll is free.Contradicted');
  expect((await marksOn(page)).false).toEqual(['The toll is free.']);
  await linked.close();
});
