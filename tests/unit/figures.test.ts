import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareFigures } from '@/lib/text/figures/compare';

const compare = (claim: string, passage: string, language = 'en') =>
  compareFigures(claim, passage, { claim: language, passage: 'en' });

const rows = ['figures', 'figures-by-kind'].flatMap((name) =>
  readFileSync(new URL(`../cases/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line): { claim: string; evidence: string; agrees: boolean; language?: string } => JSON.parse(line)),
);

test.each(rows)('$claim against $evidence', ({ claim, evidence, agrees, language }) => {
  expect(compare(claim, evidence, language).mismatches.length === 0).toBe(agrees);
});

test('a mismatch gives both figures as written', () => {
  expect(
    compare('More than 300 homes cost $4.1 billion in 1923.', 'It was $4.1 million for 240 homes.'),
  ).toEqual({
    count: 3,
    hasAmount: true,
    respelled: [],
    mismatches: [
      { kind: 'amount', claim: 'More than 300', source: '240' },
      { kind: 'amount', claim: '$4.1 billion', source: '$4.1 million' },
      { kind: 'year', claim: '1923', source: null },
    ],
  });
});

test('any text bears itself out', () => {
  const words =
    'over|about|from|to|between|and|-|$|%|km|million|half|a|third|one|May|1979|1970s|3|40|2.5|died|before|,';
  const text = fc
    .array(fc.constantFrom(...words.split('|')), { maxLength: 12 })
    .map((list) => list.join(' '));
  fc.assert(
    fc.property(text, (claim) => compare(claim, claim).mismatches.length === 0),
    { seed: 1, numRuns: 1000 },
  );
});

test('a number agrees with itself in another format, and not with its double', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e9 }), fc.constantFrom('en', 'de', 'fr'), (n, language) => {
      const against = (m: number) =>
        compare(`${n.toLocaleString(language)} kg`, `${m} kg`, language).mismatches;
      return against(n).length === 0 && against(n * 2).length === 1;
    }),
    { seed: 1 },
  );
});
