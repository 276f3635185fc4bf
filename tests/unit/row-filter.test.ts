import { expect, test } from 'vitest';
import { countRows, filterRows } from '@/lib/spreadsheet/row-filter';
import { tableOf } from '@/lib/spreadsheet/table';
import { readTextSheet } from '@/lib/spreadsheet/text-sheet';

const csv =
  'claim,desk\nBats are blind.,Science\nOwls hunt.,Science\n,Sport\nCats fly.,Sport\nEels sing.,Arts\n';
const table = tableOf(readTextSheet(new TextEncoder().encode(csv), 'desk.csv'), 0);
const quotes = [{ quote: 'They see at dusk.', url: 'https://zoo.example/', stance: 'contradicts' }];
const results = new Map([
  [0, { assessment: { outcome: 'false', quotes } }],
  [1, { assessment: { outcome: 'abstain', quotes: [] } }],
  [3, { assessment: { outcome: 'error', quotes: [] } }],
]);

test('every row is counted once', () => {
  expect(countRows(table, results)).toEqual({
    false: 1,
    true: 0,
    abstain: 1,
    error: 1,
    unchecked: 1,
    skipped: 1,
  });
});

test('rows are found by their outcome, any cell, and their source', () => {
  const found = (kind, words) => filterRows(table, results, { kind, words });
  expect(found(null, ' ')).toEqual([0, 1, 2, 3, 4]);
  expect(found(null, 'SPORT')).toEqual([2, 3]);
  expect(found('error', 'sport')).toEqual([3]);
  expect(found(null, 'dusk zoo.example')).toEqual([0]);
});
