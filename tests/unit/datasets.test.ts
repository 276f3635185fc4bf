import { expect, test } from 'vitest';
import { readDataset } from '@/lib/research/datasets/dataset';
import { sample } from '@/lib/research/datasets/sample';

const read = (text, name = 'data.csv', options = {}) => readDataset(Buffer.from(text), name, options);

test('LIAR is split on tabs, and its credit history is never read', () => {
  const row = (id, statement) =>
    `${id}.json\tbarely-true\t${statement}\ttaxes\tjane-roe\tMayor\tOhio\tnone\t71\t72\t73\t74\t75\ta speech`;
  const text = [row(1, '"Open quote'), row(2, 'Shut quote"')].join('\n');
  expect(read(text, 'test.tsv').statements).toMatchObject([
    { statement: '"Open quote', context: null },
    { id: '2.json' },
  ]);
  expect(read(text, 'test.tsv', { withContext: true }).statements[0].context).toBe(
    'Speaker: Jane Roe\nRole: Mayor\nSaid in: a speech\nPlace: Ohio',
  );
});

test('LIAR-New in French', () => {
  const row = { example_id: 2, statement: 'Owls', french: 'Hiboux', label: 'false', possibility_label: 'h' };
  expect(read(JSON.stringify(row), 'a.jsonl', { column: 'French' })).toMatchObject({
    name: 'liar-new-fr',
    statements: [{ id: '2', statement: 'Hiboux', possibility: 'hard' }],
  });
});

test('CT-FAN keeps its long ids and long articles', () => {
  const id = '123456789012345678901234567890123456789';
  const article = 'word '.repeat(30_000).trim();
  expect(read(`public_id,text,title,our rating\n${id},${article},Title,Partially False`)).toMatchObject({
    name: 'ct-fan',
    statements: [{ id, statement: `Title\n\n${article}`, label: 'partially-false' }],
  });
  expect(read(`{"id": ${id}, "claim": "Owls", "label": true}`, 'a.jsonl').statements[0].id).toBe(id);
});

test.each([
  ['Pants on Fire!', 'pants-fire'],
  ['Mostly False', 'barely-true'],
  ['HALF_TRUE', 'half-true'],
  ['1.0', 'true'],
  ['REFUTES', 'false'],
  ['Conflicting Evidence/Cherrypicking', 'disputed'],
  ['NOT_ENOUGH_INFO', 'not-enough-evidence'],
])('the label %s', (spelling, label) => {
  expect(read(`claim,label\nOwls,${spelling}`).statements[0].label).toBe(label);
});

test.each([
  ['claim,label\nOwls,-1', /Line 2: these labels are unknown: “-1”/],
  ['claim,label\nOwls,', /Line 2: there is no “label”/],
  ['id,claim,label\n1,Owls,true\n1,Bats,true', /Line 3: the id “1” is also on line 2/],
  [`claim,label\n${'x'.repeat(200_001)},true`, /Line 2.*200,000/],
])('refuses %#', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('a sample depends on its seed and not on the order, and grows without changing', () => {
  const items = Array.from({ length: 100 }, (_, id) => ({ id: String(id) }));
  expect(sample(items.toReversed(), 20).slice(0, 5)).toEqual(sample(items, 5));
  expect(sample(items, 5, 1)).not.toEqual(sample(items, 5));
});
