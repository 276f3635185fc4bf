import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readClaimsFile } from '@/lib/spreadsheet/claims-file';

const read = (content, name = 'claims.csv') =>
  readClaimsFile(Buffer.from(content), name).map(({ claim, context }) => [claim, context ?? null]);

const CSV = 'claim,context\n"Café prices rose, “a lot”.",Paris\nOwls are deaf.,\n';
const ROWS = [
  ['Café prices rose, “a lot”.', 'Paris'],
  ['Owls are deaf.', null],
];
const SEMICOLONS = 'claim;context\nCafé prices rose, “a lot”.;Paris\nOwls are deaf.;\n';

test.each([
  ['a byte-order mark', `\ufeff${CSV}`],
  ['UTF-16', Buffer.from(`\ufeff${CSV}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${CSV}`, 'utf16le').swap16()],
  ['CRLF', CSV.replaceAll('\n', '\r\n')],
  ['CR', CSV.replaceAll('\n', '\r')],
  ['semicolons', SEMICOLONS],
  ['a sep line', `sep=;\n${SEMICOLONS}`],
  ['tabs', SEMICOLONS.replaceAll(';', '\t')],
  ['padded headers in another case', CSV.replace('claim,context', ' Statement , CONTEXT ')],
  ['spaces after the separator', 'context, claim\nParis, "Café prices rose, “a lot”."\n, Owls are deaf.'],
  ['a title and empty rows', `Claims,\n\n${CSV.replace('Paris\n', 'Paris\n,\n\n')}`],
  ['a title that starts like a header', `Claims,October 2026\n${CSV}`],
  [
    'JSON Lines',
    '{"Claim":"Café prices rose, “a lot”.","context":"Paris"}\n\n{"statement":"Owls are deaf."}',
  ],
])('%s', (_, content) => {
  expect(read(content)).toEqual(ROWS);
});

test('plain text is a claim a line, whatever the lines hold', () => {
  const lines = [
    'Statement, he said, was false.',
    '"Open quote, and a comma',
    'Claims, counterclaims and lies',
    '{not json} either',
  ];
  expect(read(`${lines.join('\n\n')}\n`, 'claims.txt').map(([claim]) => claim)).toEqual(lines);
});

test('a table with no file name is known by its columns', () => {
  expect(read('id,claim,Is it true?\n1,Owls are deaf.,no', '-')).toEqual([['Owls are deaf.', null]]);
});

test('stray quotes in a tab-separated file swallow no row', () => {
  expect(read('id\tclaim\n1\t"Open\n2\tMiddle\n3\tclosed"\n', 'a.tsv')).toHaveLength(3);
});

test.each([
  ['a.csv', 'id,claim\n1,"Two\nlines"\n2,Prices rose, then fell', /Line 4: there are 3 cells/],
  ['a.csv', 'id,claim\n1,Fine\n2,"Open\n3,Lost', /Line 3: a quotation mark/],
  ['a.csv', 'claim\n"Tax is high\nThe screen is 55"', /Line 2: a quotation runs over/],
  ['a.csv', 'id,claim\n1,', /Line 2: there is no text/],
  ['a.csv', 'id,words\n1,Owls', /no column is named/],
  ['a.csv', 'claim,Claim\na,b', /Line 1: two columns/],
  ['a.jsonl', '{"claim":"a"}\n{"claim":', /Line 2: this is not valid JSON/],
  ['a.txt', '\n\n', /no claims/],
  ['a.xlsx', 'PK\x03\x04', /not a text file/],
])('%s with %j is refused', (name, content, message) => {
  expect(() => read(content, name)).toThrow(message);
});

test('whatever a spreadsheet writes is read back', () => {
  const cell = fc
    .string({ unit: fc.constantFrom('a', 'é', ' ', ',', ';', '"', '\n', '|') })
    .map((text) => `A${text}z`);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(cell, cell), { minLength: 1 }),
      fc.constantFrom(',', ';', '\t'),
      (rows, delimiter) => {
        expect(read(Papa.unparse([['claim', 'context'], ...rows], { delimiter }))).toEqual(rows);
      },
    ),
  );
});
