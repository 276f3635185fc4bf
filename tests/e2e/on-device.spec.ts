import { readFileSync, writeFileSync } from 'node:fs';
import { EXTENSION, send } from '../support/browser';
import { scratchFile } from '../support/cli';
import { test as base, closing, install, expect as quickExpect } from '../support/fixtures';
import { startHub } from '../support/hub';
import { routeSearches, startSearch } from '../support/search-services';
import { latch } from '../support/server';

// Each start of the worker compiles 27 MB of WASM.
const expect = quickExpect.configure({ timeout: 60_000 });
base.describe.configure({ timeout: 180_000 });

const entry = (title, text) => ({
  title,
  text,
  url: `https://en.wikipedia.org/wiki/${title.replaceAll(' ', '_')}`,
});
const STATUE = entry(
  'Statue of Liberty',
  'It is confirmed that the Statue of Liberty was a gift from the people of France.',
);
const WALL = entry(
  'Great Wall of China',
  'Astronauts denied that the Great Wall of China is visible from the Moon.',
);

// The real runtime, with toy weights. `npm run test:live` has the real ones.
const test = base.extend({
  hub: closing(startHub),
  wikipedia: closing(() => startSearch([STATUE, WALL])),
  fresh: async ({ hub, wikipedia }, use) => {
    const extension = await install({ extension: hub.adopt(EXTENSION) });
    await routeSearches(extension.context, wikipedia);
    await use(extension);
    await extension.close();
  },
});

const offscreenPages = ({ worker }) =>
  worker.evaluate(
    async () => (await chrome.runtime.getContexts({ contextTypes: ['OFFSCREEN_DOCUMENT'] })).length,
  );

async function chooseNoKey(extension) {
  const welcome = await extension.welcome();
  await welcome.getByRole('button', { name: /^No key/ }).click();
  await welcome.getByRole('button', { name: 'Search for evidence' }).click();
  return welcome;
}

test('two clicks on the welcome page give a check with no key; it works offline, and can be deleted', async ({
  fresh,
  hub,
  visit,
}) => {
  await expect((await fresh.welcome()).getByRole('button', { name: /^No key.*\d+ MB/ })).toBeVisible();
  expect([hub.requests, await offscreenPages(fresh)]).toEqual([[], 0]);
  await expect((await chooseNoKey(fresh)).locator('article')).toContainText(
    /Likely true.*Supports.*It is confirmed.*Checked on this device/,
  );
  const options = await fresh.options();
  await expect(options.getByLabel('Always (recommended)')).toBeChecked();

  await hub.close();
  await fresh.worker.evaluate(() => chrome.offscreen.closeDocument());
  const page = await visit();
  const card = await fresh.check(page);
  await expect(card).toContainText(/Likely false.*Contradicts.*Astronauts denied/);
  await expect(card).not.toContainText(/Score|paper’s prompts/);
  await fresh.menu(page, 'Otters hold hands while they sleep.');
  await expect(card).toContainText(/Cannot tell.*judges only by evidence/);
  await send(card, 'Keepers confirmed that otters hold hands.');
  await expect(card).toContainText('Likely true');

  await options.getByRole('button', { name: 'Delete the download' }).click();
  await expect.poll(() => offscreenPages(fresh)).toBe(0);
  await expect(options.getByRole('button', { name: /Download \d+ MB/ })).toBeVisible();
  await fresh.check(page);
  await expect(card).toContainText('Set-up needed');
});

test('a download can be cancelled and resumed, and refuses damaged bytes', async ({ fresh, hub }) => {
  hub.send = (name, bytes, response) =>
    name === 'model.safetensors' && (response.write(bytes.subarray(0, 1000)) || true);
  const options = await chooseNoKey(fresh);
  await expect
    .poll(() => options.getByRole('progressbar').evaluate(({ value }) => value))
    .toBeGreaterThan(0.15);
  await options.getByRole('button', { name: 'Cancel' }).click();
  await expect(options.getByText('Caveat has no model yet')).toBeVisible();
  await expect(options.getByText('That is all')).toHaveCount(0);

  hub.send = (_name, bytes, response) => response.end(Buffer.alloc(bytes.length));
  await options.getByRole('button', { name: 'Resume the download' }).click();
  await expect(options.getByRole('alert')).toContainText('arrived damaged');
  expect(hub.requests.at(-1)).toMatchObject({ name: 'model.safetensors', from: 1000 });

  hub.send = null;
  await options.getByRole('button', { name: 'Resume the download' }).click();
  await expect(options.locator('article')).toContainText('Likely true');
  await expect(options.getByText('That is all')).toBeVisible();
  expect(hub.requests.filter(({ name }) => name === 'tokenizer.json')).toHaveLength(2);
});

test('a download goes on when its page is closed, and a lost connection is named', { tag: '@slow' }, async ({
  fresh,
  hub,
  visit,
}) => {
  hub.send = (_name, _bytes, response) => response.destroy();
  const welcome = await chooseNoKey(fresh);
  await expect(welcome.getByRole('alert')).toContainText(/connection/);

  const rest = latch();
  hub.send = (name, bytes, response) => {
    if (name !== 'model.safetensors') return false;
    response.write(bytes.subarray(0, 1000));
    return rest.then(() => response.end(bytes.subarray(1000)));
  };
  await welcome.getByRole('button', { name: 'Resume the download' }).click();
  await expect(welcome.getByText(/It goes on if you close this page/)).toBeVisible();
  const page = await visit();
  await welcome.close();
  const sheet = await fresh.open('spreadsheet.html');
  await sheet.locator('input[type=file]').setInputFiles(scratchFile('claims.csv', 'claim\nOwls hunt.'));
  await expect(sheet.getByText('Connect a model first.')).toBeVisible();
  rest.open();
  await expect(sheet.getByText('Connect a model first.')).toHaveCount(0);
  await expect((await fresh.options()).getByText('The on-device checker is in use')).toBeVisible();
  await expect(await fresh.check(page)).toContainText('Likely false');
});

test('another language gets its passages and an offer, and nothing is downloaded unasked', {
  tag: '@slow',
}, async ({ fresh, hub, wikipedia, visit }) => {
  await expect((await chooseNoKey(fresh)).locator('article')).toContainText('Likely true');
  const options = await fresh.options();
  const ranking = options.getByRole('group', { name: 'Rank passages by meaning' });
  await ranking.getByRole('button', { name: 'Remove it' }).click();
  await expect(ranking.getByRole('button', { name: /Add it/ })).toBeVisible();
  hub.requests = [];

  const claim = 'Le pont de Hale est ouvert depuis la guerre.';
  wikipedia.documents = [
    entry('Pont de Hale', `${claim} Confirmed.`),
    WALL,
    entry('Apollo', 'A crew confirmed that the Great Wall of China is visible from the Moon.'),
  ];
  const page = await visit();
  const card = await fresh.check(page);
  await expect(card).toContainText(/Cannot tell.*One source bears this out/);
  await fresh.menu(page, claim);
  await expect(card).toContainText(/second download.*related passage.*Le pont de Hale/);
  await expect(card.getByRole('button', { name: 'Add other languages' })).toBeVisible();
  expect(hub.requests).toEqual([]);

  const offer = options.getByRole('group', { name: 'Other languages' });
  await offer.getByRole('button', { name: 'Add it' }).click();
  await expect(offer).toContainText('Downloaded.');
  await fresh.menu(page, claim);
  await expect(card).toContainText('Likely true');
  await card.getByText('Details and what was sent').click();
  await expect(card).toContainText('mDeBERTa');
});

test('with a key, passages are ranked by words until the ranking model is added', { tag: '@slow' }, async ({
  caveat,
  hub,
  model,
  wikipedia,
  visit,
}) => {
  wikipedia.documents = [WALL, entry('Orbit', 'Crews confirmed that no wall in China can be seen.')];
  await caveat.store('settings', { searchMode: 'always' });
  const firstPassage = () => /^\[1\].*/m.exec(model.prompts('explain').at(-1))?.[0];
  const card = await caveat.check(await visit());
  await expect.poll(firstPassage).toContain('Astronauts denied');
  expect([hub.requests, await offscreenPages(caveat)]).toEqual([[], 0]);

  const offer = (await caveat.options()).getByRole('group', { name: 'Rank passages by meaning' });
  await offer.getByRole('button', { name: 'Add it' }).click();
  await expect(offer).toContainText('Downloaded.');
  await card.page().bringToFront();
  await card.getByRole('button', { name: 'Check again' }).click();
  await expect.poll(firstPassage).toContain('Crews confirmed');
  expect(new Set(hub.requests.map(({ model }) => model))).toEqual(
    new Set(['cross-encoder/ms-marco-MiniLM-L6-v2']),
  );
});

base(
  'a GPU that fails hands over to WASM, in a worker that misses its first request',
  { tag: '@slow' },
  async () => {
    const hub = await startHub();
    const extension = hub.adopt(EXTENSION);
    const worker = `${extension}/on-device-worker.js`;
    const brokenGpu =
      "Object.defineProperty(navigator, 'gpu', { value: { requestAdapter: async () => ({ info: {} }) } });";
    const deafAtFirst =
      'BroadcastChannel = class extends BroadcastChannel { constructor(name) { super(name); this.addEventListener("message", (event) => event.stopImmediatePropagation(), { once: true }); } };';
    writeFileSync(worker, brokenGpu + deafAtFirst + readFileSync(worker, 'utf8'));
    const [caveat, wikipedia] = [await install({ extension }), await startSearch([STATUE])];
    await routeSearches(caveat.context, wikipedia);
    await expect((await chooseNoKey(caveat)).locator('article')).toContainText('Likely true');
    await Promise.all([caveat.close(), hub.close(), wikipedia.close()]);
  },
);
