import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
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
const editor = (page) => page.getByRole('region', { name: 'The draft' }).getByRole('textbox');
const finding = (page, words) => page.getByRole('listitem').filter({ hasText: words });
const list = (page, group) => page.getByRole('checkbox', { name: group }).check();
/** Selects the first place where the editor has `words`, and types over them. */
async function retype(page, words, typed) {
  await editor(page).focus();
  await editor(page).evaluate((root, words) => {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode() && !texts.currentNode.data.includes(words));
    const at = texts.currentNode.data.indexOf(words);
    getSelection().setBaseAndExtent(texts.currentNode, at, texts.currentNode, at + words.length);
    document.dispatchEvent(new Event('selectionchange'));
  }, words);
  await page.keyboard.type(typed);
}
const pasteHtml = (field, html) =>
  field.evaluate((target, html) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', html);
    target.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, html);
const drop = (page, ...files) =>
  page.locator('main').evaluate(
    (target, files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    files.map(([name, content]) => [name, [...Buffer.from(content)]]),
  );
async function downloaded(page, name) {
  const download = page.waitForEvent('download');
  await press(page, name);
  return readFileSync(await (await download).path());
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
  const problems = [
    'Contradicted',
    'Not found there',
    'The quotation differs',
    'The sum is off',
    'Unreadable',
  ];
  await expect(findings(page)).toHaveText(problems);
  await list(page, 'Unsourced 1');
  await list(page, 'Backed 2');
  await expect(findings(page)).toHaveText(['Unsourced', 'Backed', ...problems, 'Backed']);
  expect(linked.paths().sort()).toEqual(['/bridge', '/dead', '/report.pdf']);
  expect(model.prompts('gate').join()).not.toMatch(/towers/);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await violationsIn(page)).toEqual([]);
  }

  await press(finding(page, 'painted green'), 'Dismiss');
  await press(finding(page, 'toll is free').first(), 'Add a note');
  await page.keyboard.type('<b>Ask the desk</b>');
  model.requests.length = 0;
  const asked = () => [...new Set(model.requests.map(({ claim }) => claim))];
  await retype(page, '4 lanes', 'four lanes');
  await page.keyboard.press('Control+End');
  await page.keyboard.press('Enter');
  await pasteHtml(
    editor(page),
    '<b id="docs-internal-guid-1"><p>The ferry <a href="https://ferry.example/">carries</a> 90 cars.</p></b>',
  );
  // The changed sentence is checked by itself, and the one with a new site waits.
  await expect(page.getByRole('status')).toHaveText('Problems: 4. Backed: 2. Unsourced: 1. Not checked: 1.');
  await expect(page.getByRole('checkbox', { name: 'ferry.example' })).toBeVisible();
  expect(asked()).toEqual(['The Orla Bridge has four lanes.']);
  await press(finding(page, 'opened in 1932').first(), 'Check again');
  await expect.poll(asked).toEqual(['The Orla Bridge has four lanes.', 'The Orla Bridge opened in 1932.']);

  const exported = await caveat.open(
    `file://${scratchFile('review.html', await downloaded(page, 'Export as a page'))}`,
  );
  await expect(exported.locator('main')).toContainText(
    /Note: <b>Ask the desk<\/b>.*Dismissed: Not found there/,
  );
  await expect(exported).toHaveTitle('The bridge has 4 towers');
});

test('a note outlives the wording that it was on', async ({ caveat }) => {
  const page = await caveat.open('review.html');
  await paste(page, 'The vote was 9 to 3.');
  await editor(page).getByText('The vote').click();
  await press(page, 'Add a note');
  await page.keyboard.type('Ask the clerk');
  await retype(page, '3', '4');
  const earlier = page.getByRole('listitem').filter({ hasText: 'A note on earlier wording' });
  await expect(earlier).toContainText(/9 to 3.*Ask the clerk/);
  expect(await violationsIn(page)).toEqual([]);
  expect(String(await downloaded(page, 'Export as a page'))).toContain('Ask the clerk');
  await press(earlier, 'Delete');
  await expect(earlier).toHaveCount(0);
});

test('two tabs show each other’s edits and findings, and a reload keeps them', async ({
  caveat,
  linked,
  model,
}) => {
  model.script.all = readsPassages;
  const page = await caveat.open('review.html');
  await paste(page, draftFor(linked));
  await expect(findings(page).first()).toBeVisible();
  const other = await caveat.open(page.url());
  await retype(other, '4 towers', '5 towers');
  await expect(editor(page)).toContainText('5 towers');
  await retype(page, 'Crossings', 'Trips');
  await press(page, 'Check the links of 7 sentences');
  await expect(other.getByRole('status')).toContainText('Backed: 2');
  await other.reload();
  await expect(editor(other)).toContainText(/5 towers.*Trips went/);
  await press(other, 'Other drafts');
  await expect(other.getByRole('listitem').first()).toContainText(
    /5 towers.*20\d\d.*Problems: 5\. Backed: 2\./,
  );
});

test('own files are announced, quoted at their place and removed, and a new version is undone', async ({
  caveat,
  linked,
  model,
}) => {
  model.script.all = readsPassages;
  const page = await caveat.open('review.html');
  await pasteHtml(
    page.getByRole('textbox'),
    `<p style="mso-x:1">Ada Roe says that the ferry toll is free.</p><p>The <a href="${linked.origin}/dead">Orla Bridge</a> has 4 lanes.</p>`,
  );
  await expect(editor(page).getByRole('link')).toHaveText('Orla Bridge');
  await drop(
    page,
    [
      'roe.vtt',
      'WEBVTT\n\n12:01.000 --> 12:04.000\n<v Sam Poe>And the price?\n\n12:05.000 --> 12:09.000\n<v Ada Roe>We denied that the ferry toll is free.',
    ],
    ['bad.pdf', 'No PDF'],
    ['notes.txt', Buffer.from('Le café est fermé.', 'latin1')],
  );
  await expect(page.getByRole('alert')).toContainText(/bad\.pdf.*damaged/);
  await press(page, 'windows-1252 Le café est fermé');
  await press(page, 'Remove notes.txt');
  await expect(page.getByRole('button', { name: 'Remove notes.txt' })).toHaveCount(0);
  await expect(page.getByText('Passages of your files will be sent to 127.0.0.1')).toBeVisible();
  expect(model.requests).toEqual([]);
  await press(page, 'Check 2 sentences');
  await expect(findings(page)).toHaveText(['Contradicted', 'Unreadable']);
  const said = finding(page, 'roe.vtt, 00:12:05, Ada Roe');
  await said.getByText('Open the passage').click();
  await expect(said).toContainText('00:12:01, Sam Poe: And the price?');
  await expect(said.locator('mark')).toHaveText('We denied that the ferry toll is free.');

  const choosing = page.waitForEvent('filechooser');
  await press(page, 'Add a file in its place');
  await (await choosing).setFiles(
    scratchFile('survey.pdf', pdfOf([['It is confirmed that the Orla Bridge has 4 lanes.', 700]])),
  );
  await press(page, 'Check 2 sentences');
  await expect(page.getByRole('status')).toHaveText('Problems: 1. Backed: 1. Unsourced: 0.');
  const exported = String(await downloaded(page, 'Export as a page'));
  expect(exported).toMatch(/roe\.vtt, 00:12:05, Ada Roe.*We denied.*survey\.pdf, page 1/s);
  expect(exported).not.toMatch(/href="(?!#|http)/);

  await drop(page, ['second.txt', 'The ferry carries 90 cars.']);
  await press(page, 'Replace the draft');
  await expect(editor(page)).toHaveText('The ferry carries 90 cars.');
  await page.reload();
  await press(page, /^Undo$/);
  await expect(findings(page)).toHaveText(['Contradicted']);
  await press(page, 'Remove roe.vtt');
  await expect(findings(page)).toHaveCount(0);
});

test('a Word file comes back with its comments, and a correction is applied with a click', async ({
  caveat,
}) => {
  const page = await caveat.open('review.html');
  const sentences = [
    'The trust hired Ada Merriwether in May.',
    'Staff say Ada Merriwether works late.',
    'The board thanked Ada Meriwether in June.',
  ];
  const own = docxOf(`<w:p>${run(sentences.join(' '), '<w:b/>')}</w:p>`, '', '', { 'own.txt': 'Kept' });
  await page.locator('input[type=file]').setInputFiles(scratchFile('a.docx', own));
  async function partsOf(button) {
    const parts = unzipSync(await downloaded(page, button));
    return ['own.txt', 'word/comments.xml', 'word/document.xml']
      .map((name) => (parts[name] ? strFromU8(parts[name]) : ''))
      .join(' ');
  }
  const commented = /^Kept.*A name is misspelt.*<w:delText[^>]*>Meriwether/s;
  expect(await partsOf('Download with comments')).toMatch(commented);
  await page.getByText('Names and quotations').click();
  await expect(finding(page, 'In the draft:')).toContainText('Meriwether');
  await press(page, 'Apply the correction');
  await expect(editor(page)).toContainText('thanked Ada Merriwether');
  await press(page, 'Download with comments');
  expect(await partsOf('My own file')).toMatch(commented);
  const edited = await partsOf('A new file');
  expect(edited).toContain('thanked Ada Merriwether');
  expect(edited).not.toMatch(/Kept|misspelt/);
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
    await page.getByText('Earlier drafts').waitFor();
  }
  await choose('a.srt', '1\n00:12:05,000 --> 00:12:09,000\nAda Roe: It opened in 1932.');
  await retype(page, '1932', '1933');
  await list(page, 'Unsourced 1');
  await expect(finding(page, '1933')).toContainText('00:12:05, Ada Roe');
  await page.reload();
  await list(page, 'Unsourced 1');
  await expect(finding(page, '1933')).toContainText('00:12:05, Ada Roe');
  await press(page, 'Other drafts');
  await page.getByText('Earlier drafts').waitFor();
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
  await page.getByRole('checkbox', { name: 'Backed 1' }).check({ timeout: 90_000 });
  await expect(page.getByRole('listitem')).toContainText(/Backed.*It is confirmed/);
  await caveat.close();
});
