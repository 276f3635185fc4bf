import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { EXTENSION, Extension, KEY, send } from '../support/browser';
import { scratchFile, toJsonLines } from '../support/cli';
import { expect, install, test } from '../support/fixtures';
import { startHub } from '../support/hub';
import { npm } from '../support/installed';
import { article } from '../support/site';
import { pickFigures, STORY } from '../support/story';

const RELEASE = '68209ff';

async function buildRelease() {
  const folder = join('.output', `release-${RELEASE}`);
  const build = join(folder, '.output/chrome-mv3');
  if (existsSync(build)) return build;
  const sources = scratchFile('release');
  mkdirSync(sources);
  execSync(`git archive ${RELEASE} | tar -x -C '${sources}'`);
  await npm(['run', 'build'], sources);
  cpSync(join(sources, '.output/chrome-mv3'), build, { recursive: true });
  return build;
}

/** The full history's totals, each check's outcome, quotes, prompts and replies, and the notes. */
async function historyOf(caveat, count) {
  const page = await caveat.open('record.html');
  const rows = page.getByRole('list', { name: 'Checks' }).locator('button[id]');
  await rows.first().waitFor();
  for (const earlier of await page.getByText(/\d earlier check/).all()) await earlier.click();
  await expect(rows).toHaveCount(count);
  await page.getByText('Totals for the month').click();
  const totals = await page.getByRole('status').filter({ hasText: 'tokens' }).textContent();
  const [checks, notes] = [[], new Set()];
  for (const row of await rows.all()) {
    await row.click();
    await page.getByText('Details and what was sent').first().click();
    const shown = page.getByRole('article').first();
    checks.push([
      await shown.getAttribute('data-outcome'),
      ...(await shown.locator('q, pre').allTextContents()),
    ]);
    notes.add(await page.getByLabel('My note').inputValue());
    await page.getByRole('button', { name: 'Back to the list' }).click();
  }
  await page.close();
  return { totals, checks, notes };
}

test('a profile made with release 0.1.0 opens whole', async ({ model, site }) => {
  const hub = await startHub();
  const extension = hub.adopt(await buildRelease());
  const old = await install({ extension });
  const welcome = await old.opened('options.html');
  await old.context.route('https://*.wikipedia.org/**', (route) => route.fulfill({ json: {} }));
  await welcome.getByRole('button', { name: /^Download \d+ MB/ }).click();
  await expect(welcome.locator('article')).toHaveAttribute('data-outcome', 'abstain');
  await old.store('settings', { searchMode: 'off', region: 'Ireland', band: { low: 5, high: 60 } });
  await welcome.reload();
  await old.configure(model.baseUrl);

  await welcome.getByRole('heading', { name: 'Test this model' }).click();
  const rows = [{ statement: 'The bridge is of gold.', label: 'false' }];
  await welcome.locator('input[accept*=".tsv"]').setInputFiles(scratchFile('rows.jsonl', toJsonLines(rows)));
  await welcome.getByRole('button', { name: 'Start the test' }).click();
  await expect(welcome.getByText('of 1 test claims')).toBeVisible();

  const page = await old.open(site.add(article()));
  await old.check(page);
  const card = page.locator('caveat-card');
  await expect(card).toContainText('Mixed or unclear');
  model.script.explain = 'Too narrow [1 contradicts]. | 3';
  await card.getByRole('button', { name: 'Paste evidence' }).click();
  await card.getByLabel('Text to judge').fill('The wall is too narrow to see.');
  await card.getByRole('button', { name: 'Check', exact: true }).click();
  await expect(card).toContainText('Likely false');
  model.script.other = (call) => call.claim?.replace(/^It /, 'The Orla Bridge ') ?? pickFigures(call);
  const story = await old.open(site.add(article(STORY)));
  await old.checkPage(story);
  await expect(story.locator('caveat-card')).toContainText('Likely false: 5');
  const history = await old.open('record.html');
  await history
    .getByRole('button', { name: /Great Wall/ })
    .first()
    .click();
  await history.getByLabel('note').fill('Asked the desk.');
  await history.getByLabel('note').blur();
  await expect(history.getByRole('button', { name: /Asked the desk/ })).toBeVisible();
  const before = await historyOf(old, 8);
  expect(before.checks.join()).toContain('The Orla Bridge carries');
  await old.close();

  // The same folder gives the same extension id. Chromium would go on running the old worker's script.
  for (const path of [extension, join(old.profile, 'Default/Service Worker')])
    rmSync(path, { recursive: true });
  cpSync(hub.adopt(EXTENSION), extension, { recursive: true });
  const caveat = await Extension.launch({ profile: old.profile, extension });
  expect(await historyOf(caveat, 8)).toEqual(before);
  expect(caveat.context.pages().map((page) => page.url())).not.toContain(caveat.url('welcome.html'));

  const options = await caveat.open('options.html');
  await options.getByRole('heading', { name: 'Test this model' }).click();
  await expect(options.getByText('of 1 test claims')).toBeVisible();
  const later = await caveat.open(site.add(article()));
  await expect(await caveat.menu(later, 'Bats are blind.')).toContainText('Likely false');
  expect(model.requests.at(-1)).toMatchObject({
    headers: { authorization: `Bearer ${KEY}` },
    prompt: expect.stringContaining('Ireland'),
  });
  expect((await caveat.records()).map(({ version }) => version)).toEqual([...Array(8).fill(1), 3]);

  hub.requests = [];
  await caveat.store('settings', { provider: 'on-device' });
  const onDevice = await caveat.menu(later, 'The Orla Bridge opened in 1931.');
  await send(onDevice, 'It is confirmed that the Orla Bridge opened in 1931.');
  await expect(onDevice).toContainText('Likely true');
  expect(hub.requests).toEqual([]);
  await caveat.close();
  await hub.close();
});
