import { readFileSync } from 'node:fs';
import { violationsIn } from '../support/axe';
import { expect, test } from '../support/fixtures';
import { latch } from '../support/server';
import { partsOf } from '../support/workbooks';

const choose = (page, name, buffer) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const dropped = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dropped.items.add(new File([text], name));
    return dropped;
  }, files);
  await page.dispatchEvent('html', 'drop', { dataTransfer });
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFileSync(await file.path());
}

async function expectAccessible(page) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await violationsIn(page)).toEqual([]);
  }
}

test.afterEach(async ({ caveat }) => {
  const page = await caveat.open('manifest.json');
  await page.evaluate(
    () =>
      new Promise((done) =>
        Object.assign(indexedDB.deleteDatabase('caveat-sheets'), { onsuccess: () => done() }),
      ),
  );
});

test('a CSV from Excel is previewed, stopped, resumed after its tab closed, downloaded and deleted', async ({
  caveat,
  model,
}) => {
  const claims = Array.from({ length: 9 }, (_, at) => `00${at};Café ${at} is shut.`);
  const held = latch();
  model.script.explain = ({ claim }) => (/[01]/.test(claim) ? 'It is open. | 5' : [held]);
  let page = await caveat.open('spreadsheet.html');
  await choose(page, 'log.csv', Buffer.from(['Nr;Aussage', ...claims, '009;'].join('\r\n'), 'latin1'));
  await page.getByRole('button', { name: /^windows-1252/ }).click();
  await page.getByLabel('Column with the claims').selectOption('B: Aussage');
  await expect(page.getByText(/9 claims will use about [\d,]+ tokens/)).toBeVisible();
  await expectAccessible(page);
  expect(model.requests).toEqual([]);

  await press(page, 'Check 9 claims');
  await expect(page.getByText('Checked: 2 of 9.')).toBeVisible();
  await expect.poll(() => model.prompts('explain').length).toBe(3);
  await drop(page, { 'next.csv': 'claim' });
  await expect(page.getByRole('alert')).toContainText('Stop the check before');
  const other = await caveat.open('spreadsheet.html');
  await press(other, 'Open');
  await press(other, 'Resume');
  await expect(other.getByRole('alert')).toContainText('being checked in another tab');
  await other.close();
  await press(page, 'Stop');
  await press(page, 'Stop now');
  await expect(page.getByText(/7 claims will use/)).toBeVisible();
  await expectAccessible(page);
  await page.close();

  model.requests.length = 0;
  model.script.explain = '@all: it is open. | 5';
  page = await caveat.open('spreadsheet.html');
  await press(page, 'Open');
  await press(page, 'Resume');
  await expect(page.getByRole('status')).toHaveText('Checked: 9 of 9.');
  expect(model.prompts('explain')).toHaveLength(7);
  expect(String(await download(page, 'Download the results')).split('\r\n')).toEqual([
    expect.stringMatching(/^\ufeffNr;Aussage;caveat_outcome;/),
    ...claims.map((row, at) => `${row};false;;${at < 2 ? 'It' : "'@all: it"} is open.;;;`),
    '009;;abstain;no-claim;This row has no claim.;;;',
    '',
  ]);

  await press(page, 'Delete');
  await press(page, 'Delete');
  await expect(page.getByText('log.csv')).toHaveCount(0);
});

test('a workbook is kept, and comes back with only columns added; a damaged one says so; a dropped sheet ends with counts, a filter and quotes', async ({
  caveat,
  model,
}) => {
  const workbook = readFileSync('tests/cases/desk.xlsx');
  const page = await caveat.open('spreadsheet.html');
  await choose(page, 'desk.xlsx', workbook.subarray(0, 900));
  await expect(page.getByRole('alert')).toContainText('This file is damaged');
  await choose(page, 'desk.xlsx', workbook);
  await expect(page.getByLabel('Sheet', { exact: true }).locator(':checked')).toHaveText('October');
  await expect(page.getByRole('cell', { name: 'Café & <b>tea</b>' })).toBeVisible();
  await press(page, 'Check 2 claims');
  await expect(page.getByRole('status')).toHaveText('Checked: 2 of 2.');
  await page.reload();
  await press(page, 'Open');
  const [before, after] = [workbook, await download(page, 'Download the results')].map(partsOf);
  const SHEET = 'xl/worksheets/sheet3.xml';
  expect({ ...after, [SHEET]: '' }).toEqual({ ...before, [SHEET]: '' });
  expect(after[SHEET]).toContain('<c r="E6" t="e"><f>1/0</f><v>#DIV/0!</v></c>');
  expect(Array.from(after[SHEET].matchAll(/<c r="G\d".*?>(\w+)</g), ([, text]) => text)).toEqual([
    'caveat_outcome',
    'false',
    'abstain',
    'false',
  ]);

  await drop(page, { 'report.pdf': '%PDF' });
  await expect(page.getByRole('alert')).toContainText('report.pdf is not a CSV');
  await drop(page, { 'a.csv': 'claim', 'b.csv': 'claim' });
  await expect(page.getByRole('alert')).toContainText('one file at a time');
  const evidence = [
    { text: 'Bats are not blind.', url: 'https://example.org/bats', title: 'All about bats' },
  ];
  const rows = [{ claim: 'Bats are blind.', evidence }, { claim: 'Owls hunt at night.' }, { claim: '' }];
  model.script.gate = ({ claim }) => (claim.includes('Owls') ? '1' : '0');
  model.script.explain = ({ claim }) =>
    claim.includes('Owls') ? 'They do. | 95' : 'They see [1 contradicts]. | 5';
  await drop(page, { 'animals.jsonl': rows.map((row) => JSON.stringify(row)).join('\n') });
  await press(page, 'Check 2 claims');
  await expect(page.getByRole('group', { name: 'Filter by outcome' }).getByRole('button')).toHaveText([
    'All rows: 3',
    'Likely false: 1',
    'Likely true: 1',
    'Empty or unreadable: 1',
  ]);
  await press(page, 'Likely false: 1');
  const shown = page.locator('tbody tr');
  await expect(shown).toHaveText([/Bats are blind.*Bats are not blind/]);
  await expect(shown.getByRole('link', { name: 'All about bats' })).toHaveAttribute(
    'href',
    /^https:..example.org.bats#:~:text=Bats/,
  );
  await expectAccessible(page);
  await press(page, 'All rows: 3');
  await page.getByRole('searchbox').fill('NIGHT owls');
  await expect(shown).toHaveText([/Owls hunt/]);
});
