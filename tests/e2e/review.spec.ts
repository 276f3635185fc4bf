import { readFileSync } from 'node:fs';
import { violationsIn } from '../support/axe';
import { EXTENSION } from '../support/browser';
import { scratchFile } from '../support/cli';
import { docxOf, pdfOf, run } from '../support/documents';
import { test as base, closing, expect, install } from '../support/fixtures';
import { startHub } from '../support/hub';
import { draftFor, readsPassages, startLinkedSite } from '../support/linked-site';
import { latch } from '../support/server';

const test = base.extend({ linked: closing(startLinkedSite), hub: closing(startHub) });
const press = (view, name) => view.getByRole('button', { name }).click();
const findings = (page) => page.getByRole('region', { name: 'Findings' }).getByRole('heading');
async function paste(page, text) {
  await page.getByRole('textbox', { name: 'The draft' }).fill(text);
  await press(page, 'Read the draft');
}

test('a draft is reviewed after consent, annotated, edited and exported', async ({
  caveat,
  linked,
  model,
}) => {
  model.script.all = readsPassages;
  const page = await caveat.open('review.html');
  await paste(page, draftFor(linked));
  await expect(page.getByRole('group', { name: /will ask these sites/ })).toContainText('127.0.0.1');
  await expect(findings(page).first()).toHaveText('The sum is off');
  expect([linked.requests, model.requests]).toEqual([[], []]);
  await press(page, 'Check the links of 7 sentences');
  await expect(findings(page)).toHaveText([
    'Contradicted',
    'The quotation differs',
    'The sum is off',
    'Not found there',
    'Unreadable',
    'Unsourced',
    'Backed',
    'Backed',
  ]);
  expect(linked.paths().sort()).toEqual(['/bridge', '/dead', '/report.pdf']);
  expect(model.prompts('gate').join()).not.toMatch(/towers/);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await violationsIn(page)).toEqual([]);
  }

  const finding = (words) => page.getByRole('listitem').filter({ hasText: words });
  await press(finding('painted green'), 'Dismiss');
  await press(finding('toll is free').first(), 'Add a note');
  await page.keyboard.type('<b>Ask the desk</b>');
  await press(page, 'Edit the draft');
  await paste(
    page,
    (await page.getByRole('textbox', { name: 'The draft' }).inputValue()).replace('4 lanes', 'four lanes'),
  );
  model.requests.length = 0;
  await press(page, 'Check the link of 1 sentence');
  await expect(page.getByRole('status')).toHaveText('Problems: 4. Backed: 2. Unsourced: 1.');
  expect(new Set(model.requests.map(({ claim }) => claim))).toEqual(
    new Set(['The Orla Bridge has four lanes.']),
  );

  const download = page.waitForEvent('download');
  await press(page, 'Export as a page');
  const exported = await caveat.open(
    `file://${scratchFile('review.html', readFileSync(await (await download).path()))}`,
  );
  await expect(exported.locator('main')).toContainText(
    /Note: <b>Ask the desk<\/b>.*Dismissed: Not found there/,
  );
  await expect(exported).toHaveTitle('The bridge has 4 towers');
});

test('a note outlives the wording that it was on', async ({ caveat }) => {
  const page = await caveat.open('review.html');
  await paste(page, 'The vote was 9 to 3.');
  await press(page, 'Add a note');
  await page.keyboard.type('Ask the clerk');
  await press(page, 'Edit the draft');
  await paste(page, 'The vote was 9 to 4.');
  const earlier = page.getByRole('listitem').filter({ hasText: 'A note on earlier wording' });
  await expect(earlier).toContainText(/9 to 3.*Ask the clerk/);
  expect(await violationsIn(page)).toEqual([]);
  const download = page.waitForEvent('download');
  await press(page, 'Export as a page');
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('Ask the clerk');
  await press(earlier, 'Delete');
  await expect(earlier).toHaveCount(0);
});

test('checking in one tab keeps an edit that another made', async ({ caveat, linked, model }) => {
  model.script.all = readsPassages;
  const page = await caveat.open('review.html');
  await paste(page, draftFor(linked));
  await expect(findings(page).first()).toBeVisible();
  const other = await caveat.open(page.url());
  await press(other, 'Edit the draft');
  await paste(other, 'The ferry carries 90 cars.');
  await expect(findings(other)).toHaveText(['Unsourced']);
  await press(page, 'Check the links of 7 sentences');
  await expect(page.getByRole('status')).toContainText('Backed: 2');
  await other.reload();
  await expect(findings(other)).toHaveText(['Unsourced']);
});

test('a review is stopped, and goes on in another tab without asking twice', async ({
  caveat,
  linked,
  model,
}) => {
  const held = latch();
  model.script.all = async (call) => {
    if (call.claim?.includes('lanes')) await held;
    return readsPassages(call);
  };
  const page = await caveat.open('review.html');
  await paste(page, draftFor(linked));
  await press(page, 'Check the links');
  await expect(page.getByText('Checked 6 of 7')).toBeVisible();
  await press(page, 'Stop');
  await expect(page.getByRole('button', { name: 'Check the link of 1 sentence' })).toBeVisible();
  const again = await caveat.open('review.html');
  await page.close();
  held.open();
  model.requests.length = 0;
  await again.getByRole('link', { name: 'The bridge has 4 towers' }).first().click();
  await press(again, 'Check the link of 1 sentence');
  await expect(again.getByRole('status')).toHaveText('Problems: 5. Backed: 2. Unsourced: 1.');
  expect(model.requests).toHaveLength(2);
});

test('DOCX and PDF files keep their links, and a bad file keeps what was typed', async ({
  caveat,
  linked,
}) => {
  const page = await caveat.open('review.html');
  const url = `${linked.origin}/bridge`;
  const choose = (name, bytes) => page.locator('input[type=file]').setInputFiles(scratchFile(name, bytes));
  await page.getByRole('textbox').fill('My words.');
  await choose('bad.docx', 'PK\u0003\u0004 and no more');
  await expect(page.getByRole('alert')).toContainText('damaged');
  await expect(page.getByRole('textbox')).toHaveValue('My words.');
  for (const [name, bytes] of [
    [
      'a.docx',
      docxOf(`<w:p><w:hyperlink r:id="link">${run('It opened in 1932.')}</w:hyperlink></w:p>`, url, ''),
    ],
    ['a.pdf', pdfOf([['It opened in 1932.', 700, url]])],
  ]) {
    await choose(name, bytes);
    await expect(page.getByRole('button', { name: 'Check the link of 1 sentence' })).toBeVisible();
    await press(page, 'Other drafts');
  }
  await choose('a.pdf', readFileSync('tests/cases/reading/pdf-cjk.pdf'));
  await expect(page.getByRole('region', { name: 'The draft' })).toContainText('フェリー');
});

test('a site can be unticked, a table is shown as one, and a picture is listed', async ({
  caveat,
  linked,
  model,
}) => {
  model.script.all = readsPassages;
  const page = await caveat.open('review.html');
  await paste(
    page,
    `The bridge [opened](${linked.origin}/bridge) in 1932. The toll is free.\n\nIt is [long](https://www.tales.example/a) and wide.\n\n![Tolls by year](a.png)\n\n| Town | Cars a day |\n|-|-|\n| East Hale | 400 |`,
  );
  await expect(page.getByRole('cell')).toHaveText(['East Hale', 'Cars a day: 400']);
  await page.getByRole('checkbox', { name: 'tales.example' }).uncheck();
  await page.screenshot({ path: '.output/review-sites.png' });
  await press(page, 'Check the links of 2 sentences');
  await expect(page.getByRole('status')).toHaveText('Problems: 2. Backed: 1. Unsourced: 1. Not checked: 1.');
  await expect(findings(page).first()).toHaveText('A picture was not read');
  expect(await violationsIn(page)).toEqual([]);
  await page.screenshot({ path: '.output/review-parts.png' });
});

test('“Check its links” reviews the open page, with no key', async ({ hub, linked, site }) => {
  test.slow();
  const caveat = await install({ extension: hub.adopt(EXTENSION) });
  const welcome = await caveat.welcome();
  await press(welcome, /^No key/);
  await press(welcome, 'Only when I ask');
  await welcome.getByRole('article').waitFor();
  const popup = await caveat.open('popup.html');
  await caveat.open(
    site.add(
      `<style>.gone { display: none }</style><nav><a href="https://social.example/">Share this with 4 friends</a></nav>
      <article><p>The Orla Bridge opened in <span class="gone">1931</span>1932.<sup><a href="#note">[1]</a></sup></p></article>
      <footer><p id="note"><a href="${linked.origin}/opening">The opening</a></footer>`,
    ),
  );
  await popup.getByRole('button', { name: 'Check its links' }).dispatchEvent('click');
  const page = await caveat.opened('review.html');
  await expect(page.getByText('No word of the draft leaves this device.')).toBeVisible();
  await press(page, 'Check the link');
  await expect(page.getByRole('listitem')).toContainText(/Backed.*It is confirmed/, { timeout: 90_000 });
  await caveat.close();
});
