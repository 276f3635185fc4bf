import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSheets } from '@/lib/spreadsheet/read-sheets';
import { caveat, scratchFile } from '../support/cli';
import { scriptedChecker } from '../support/library';
import { latch } from '../support/server';
import { partsOf, row, SHEET, text, workbookOf } from '../support/workbooks';

const FORMATS = 'tests/cases/workbooks/formats.xlsx';
const ONE = [row('Claim'), row('Bats see.')];
const tools = scriptedChecker();
const check = (file, flags, options) =>
  caveat(['check', '--file', file, '--base-url', tools.model.baseUrl, '--model', 'm', ...flags], options);
const cellsIn = async (path) =>
  (await readSheets(readFileSync(path), path))[0].rows.map(({ cells }) => cells);

test('--xlsx writes the user’s workbook, and prints as usual', async () => {
  const out = scratchFile('out.xlsx');
  const run = await check(FORMATS, ['--json', '--xlsx', out]);
  expect([run.code, run.lines().length]).toEqual([0, 5]);
  expect(tools.prompts().find((prompt) => prompt.includes('401 ships'))).toContain('The harbour board');
  expect((await cellsIn(out))[1].slice(1, 5)).toEqual(['37:30', 'The harbour board', 'source', 'false']);
  expect({ ...partsOf(readFileSync(out)), [SHEET]: '' }).toEqual({
    ...partsOf(readFileSync(FORMATS)),
    [SHEET]: '',
  });
});

test('a named sheet, from standard input, becomes CSV with no formula', async () => {
  const rows = [
    row('Claim', 'Note'),
    row('Bats see.', '=A1'),
    row(text('Old.', ' s="1"'), '<c><v>-5</v></c>'),
  ];
  const run = await check('-', ['--csv', '--sheet', 'june'], {
    input: workbookOf(rows, { names: ['May', 'June'] }),
  });
  expect(run.stdout).toMatch(/\nBats see\.,'=A1,false,.*\r\nOld\.,-5,abstain,no-claim,/);
  expect([run.code, run.stderr]).toEqual([0, expect.stringContaining('Line 3: the claim is struck through')]);
});

test('an interrupted CSV gives a new workbook with what is done, and resumes under another name', async () => {
  const [file, out] = [
    scratchFile('in.csv', 'Ref;Claim\n007;Ants sing.\n008;Bats sing.'),
    scratchFile('out.xlsx'),
  ];
  tools.model.script.explain = ({ claim }) => (claim === 'Bats sing.' ? [latch()] : 'No. | 5');
  const running = check(file, ['--xlsx', out, '--concurrency', '1']);
  await expect.poll(() => tools.model.prompts('explain').length, { timeout: 20_000 }).toBe(2);
  running.child.kill('SIGINT');
  running.child.kill('SIGTERM');
  const { code, stderr } = await running;
  expect([code, (await cellsIn(out)).slice(1).map((cells) => cells.slice(0, 4))]).toEqual([
    130,
    [
      ['007', 'Ants sing.', 'false', ''],
      ['008', 'Bats sing.', 'error', 'interrupted'],
    ],
  ]);

  tools.model.script.explain = 'No. | 5';
  const resumed = await check(out, [
    '--xlsx',
    scratchFile('again.xlsx'),
    '--resume',
    /--resume "?([^"\n]+)/.exec(stderr)[1],
  ]);
  expect([resumed.code, resumed.stderr]).toEqual([0, expect.stringContaining('not asked again: 1 of 2')]);
});

const MACROS = {
  '[Content_Types].xml': '<Override ContentType="application/vnd.ms-excel.sheet.macroEnabled.main+xml"/>',
};
test.each([
  [
    '“May”, “June”. Name one with --sheet',
    workbookOf(ONE, { names: ['May', 'June'] }),
    (out) => ['--xlsx', out],
  ],
  ['These do: “Desk”', workbookOf(ONE), () => ['--sheet', 'May']],
  ['no such file or folder', workbookOf(ONE), (out) => ['--xlsx', `${out}/out.xlsx`]],
  ['ends in .xlsm', workbookOf(ONE, { more: MACROS }), (out) => ['--xlsx', out]],
  ['Cell B2 would pass', `claim,note\nBats see.,${'a'.repeat(32_768)}`, (out) => ['--xlsx', out]],
  [
    'which is an input',
    workbookOf(ONE),
    (out, file) => symlinkSync(file, `${out}.link`) ?? ['--xlsx', `${out}.link`],
  ],
  ['which is an input', workbookOf(ONE), (out) => ['--xlsx', `${out}.log`, '--resume', `${out}.log`]],
])('says “%s” before it asks', async (message, content, flags) => {
  const [file, out] = [scratchFile('in', content), scratchFile('out.xlsx')];
  const { code, stderr } = await check(file, flags(out, file));
  expect([code, stderr, tools.prompts(), existsSync(out)]).toEqual([
    2,
    expect.stringContaining(message),
    [],
    false,
  ]);
});
