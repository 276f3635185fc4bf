import { expect, test } from 'vitest';
import { slipIn } from '@/lib/review/arithmetic';
import { corrected, correctionOf as shown } from '@/lib/review/correction';

async function correctionOf(text, fault, source, standing = 'backed') {
  const assessment = {
    judge: 'entailment',
    support: { faults: [{ code: 'figure', kind: 'amount', ...fault }] },
  };
  const finding = { standing: 'partly', citations: [], check: { assessment } };
  return (
    shown({
      claim: { text },
      finding: await corrected({ text }, finding, [{ text: source }], async () => ({ standing })),
    }) ?? undefined
  );
}

test.each([
  [
    'It has 510 berths.',
    { claim: '510', source: '410' },
    'It has 410 berths, and 5100 piles.',
    'It has 410 berths.',
  ],
  [
    'It opened in May 1912.',
    { kind: 'date', claim: 'May 1912', source: '12 May 1908' },
    '',
    'It opened in May 1908.',
  ],
  ['It has 510 berths.', { claim: '510', source: '410' }, 'It had 410 berths. Now it has 510.', undefined],
  [
    'His 84-year-old father fell.',
    { claim: '84-year', source: 'nineteen years' },
    'He’s eighty-four.',
    undefined,
  ],
  ['It costs £9 million, £3 million more.', { claim: '£3 million', source: '£6 million' }, '', undefined],
])(
  '%s is corrected only where its figure is not accounted for: %#',
  async (text, fault, source, correction) => {
    expect(await correctionOf(text, fault, source)).toBe(correction);
  },
);

test('a correction that the judge does not back is not offered', async () => {
  expect(
    await correctionOf('It has 510 berths.', { claim: '510', source: '410' }, '', 'partly'),
  ).toBeUndefined();
});

test.each([
  ['With costs of £690,000 and income of £550,000, that leaves a gap of £240,000.', 140_000],
  ['With costs of £690,000 and income of £550,000, that leaves a gap of £140,000.', undefined],
  ['Cuts of £40 and fines of £20 leave a shortfall of £60.', undefined],
  ['It spent £40 on oars and £20 on rope, despite a deficit of £900.', undefined],
])('%s', (sentence, result) => {
  expect(slipIn(sentence, '', 'en')?.result).toBe(result);
});

test.each([
  ['its own sum is off', { slip: { stated: '35%' } }, ''],
  ['its figure stands elsewhere in the source', { slip: null }, 'Fares rose by 35%.'],
])('a check’s own correction is not offered where %s', async (_, more, text) => {
  const faults = [{ code: 'figure', kind: 'amount', claim: '35%', source: '12%' }];
  const assessment = {
    judge: 'entailment',
    support: { faults },
    correction: [{ text: 'Trips rose by 12%.' }],
  };
  const claim = { text: 'Trips rose by 35%.', ...more };
  const finding = await corrected(claim, { standing: 'contradicted', citations: [], check: { assessment } }, [
    { text },
  ]);
  expect(shown({ claim, finding })).toBeNull();
});
