import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { readSheets } from '@/lib/spreadsheet/read-sheets';
import { resultFile } from '@/lib/spreadsheet/result-file';
import { claimColumnOf } from '@/lib/spreadsheet/sheet';
import { tableOf } from '@/lib/spreadsheet/table';
import { newWorkbook } from '@/lib/spreadsheet/xlsx/new-workbook';

const DESK = new Uint8Array(readFileSync('tests/cases/desk.xlsx'));
const cellsOf = ({ rows }) => rows.map(({ cells }) => cells);
const read = async (text, name) => (await readSheets(strToU8(text), name))[0];

describe('the user’s own cells come back unchanged', () => {
  const piece = fc.constantFrom(
    '007',
    '1e5',
    '=A1',
    ' ',
    '"',
    ',',
    ';',
    '\t',
    '|',
    '\n',
    'é',
    '😀',
    '<&',
    '_x0041_',
    '\u001b',
    '-1.50',
    '7',
  );
  const cell = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(''));
  const body = fc.array(fc.tuple(cell, cell, cell), { minLength: 1, maxLength: 5 });
  const HEADER = ['id', 'claim', 'note'];

  test('in CSV and TSV', () =>
    fc.assert(
      fc.asyncProperty(body, fc.constantFrom(',', ';', '\t', '|'), async (rows, delimiter) => {
        const sheet = await read(Papa.unparse([HEADER, ...rows], { delimiter }), 'in.csv');
        const { file } = await resultFile(tableOf(sheet, 1), new Map());
        const { data } = Papa.parse((await file.text()).slice(0, -2), { delimiter, newline: '\r\n' });
        expect(data.map((cells) => cells.slice(0, -6))).toEqual([HEADER, ...rows]);
      }),
    ));

  test('in XLSX', () =>
    fc.assert(
      fc.asyncProperty(body, async (rows) => {
        const all = [HEADER, ...rows, HEADER];
        expect((await readSheets(newWorkbook(all, 'A & B'), 'in.xlsx')).map(cellsOf)).toEqual([all]);
      }),
      { numRuns: 60 },
    ));
});

test.each([
  ['in.txt', 'Yes, bats see.\n\nOwls hoot.\n', 0, [['claim'], ['Yes, bats see.'], [''], ['Owls hoot.']]],
  [
    'in.jsonl',
    '{"Post":12345678901234567890,"Claim":"A."}\n{"Claim":"B.","tags":["x"]}',
    0,
    [
      ['Post', 'Claim', 'tags'],
      ['12345678901234567890', 'A.', ''],
      ['', 'B.', '["x"]'],
    ],
  ],
  [
    'in.csv',
    'sep=;\nid;claim\n1;Bats see.\n',
    0,
    [
      ['id', 'claim'],
      ['1', 'Bats see.'],
    ],
  ],
  [
    'in.csv',
    'Log\nNr;Aussage\n1;Ja, gut.\n2;Nein.\n',
    1,
    [['Log'], ['Nr', 'Aussage'], ['1', 'Ja, gut.'], ['2', 'Nein.']],
  ],
  ['in.csv', 'Text\nYes, bats see.\nOwls hoot.\n', 0, [['Text'], ['Yes, bats see.'], ['Owls hoot.']]],
])('%s %j is read with its header', async (name, text, headerAt, rows) => {
  const sheet = await read(text, name);
  expect([sheet.headerAt, cellsOf(sheet)]).toEqual([headerAt, rows]);
});

describe('a workbook', () => {
  const SHEET = 'xl/worksheets/sheet3.xml';
  const changed = (change) => {
    const parts = unzipSync(DESK);
    return zipSync({ ...parts, [SHEET]: strToU8(change(strFromU8(parts[SHEET]))) });
  };

  test('gives each sheet that holds anything, with cells as they show', async () => {
    const [notes, october] = await readSheets(DESK, 'desk.xlsx');
    expect([notes.name, october.name, october.headerAt, claimColumnOf(october)]).toEqual([
      'Notes',
      'October',
      2,
      1,
    ]);
    expect(cellsOf(october).slice(3)).toEqual([
      ['007', 'Bats are blind.', '01/02/2024', '35.50%', '(£1,234.50)', '=not a formula'],
      ['', '', '', '', '', ''],
      ['008', ' Café & <b>tea</b>\ncost more. ', '2024-02-01 09:30', '0.3', '#DIV/0!', 'TRUE'],
    ]);
  });

  function declaring(size, level) {
    const bytes = Buffer.from(zipSync(unzipSync(DESK), { level }));
    bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
    return bytes;
  }

  test.each([
    ['has a password', () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1)],
    ['is damaged', () => DESK.slice(0, 2000)],
    ['is not an XLSX', () => zipSync({ 'word/document.xml': strToU8('<a/>') })],
    ['limit of 50 MB', () => new Uint8Array(50 * 2 ** 20 + 1)],
    ['limit of 200 MB', () => declaring(201 * 2 ** 20, 0)],
    ['is damaged', () => declaring(10, 6)],
    ['is damaged', () => changed((xml) => xml.slice(0, xml.indexOf('<row r="6"')))],
    ['is damaged', () => changed((xml) => xml.replace('<row r="6"', '<row r="4"'))],
    ['is damaged', () => changed((xml) => xml.replace('<v>12</v>', '<v>99</v>'))],
    [
      'reaches to cell XFD1048576',
      () => changed((xml) => xml.replace('r="6"', 'r="1048576"').replace('r="F6"', 'r="XFD1048576"')),
    ],
  ])('is refused with “%s”', async (message, make) => {
    await expect(readSheets(make(), 'in.xlsx')).rejects.toThrow(message);
  });
});
