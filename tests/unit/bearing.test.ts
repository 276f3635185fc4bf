import { expect, test } from 'vitest';
import { bearingOf, isUnrelated } from '@/lib/support/bearing';

const figure = { mismatches: [{ kind: 'amount', claim: '8,340', source: '6,340' }] };
const quotation = { misquotes: [{ quotation: 'We never meant it', source: null }] };

test.each([
  ['another figure for the same thing', [0.07, 0.15], figure, 'differs'],
  [
    'another figure in a text that bears it out, and has the claim’s elsewhere',
    [0.8, 0.07],
    { ...figure, elsewhere: true },
    'near',
  ],
  ['another figure that the verifier overlooks', [0.92, 0.01], figure, 'differs'],
  [
    'the claim’s words without its figure',
    [0.07, 0.02],
    { mismatches: [{ claim: '11', source: null }] },
    'differs',
  ],
  ['another figure on another subject', [0.02, 0.9], { ...figure, relevance: -6 }, null],
  ['the opposite, in a text that is only somewhat relevant', [0, 0.98], { relevance: -0.3 }, 'differs'],
  ['a quotation’s sense in other words', [0.92, 0.01], quotation, 'differs'],
  ['a quotation from elsewhere', [0.04, 0.02], { ...quotation, relevance: -1 }, null],
  ['the same words, and no more', [0.3, 0.1], {}, 'near'],
])('a file with %s', (_, [supports, contradicts], more, bearing) => {
  const read = {
    numbers: [1],
    chances: { supports, contradicts },
    cautions: [],
    mismatches: [],
    relevance: 3,
  };
  expect(bearingOf([{ ...read, overlap: { share: 0.6, lacking: '' }, ...more }], () => more.elsewhere)).toBe(
    bearing,
  );
});

test('support from a text that the ranker finds beside the point does not count', () => {
  expect([-4.4, -2.3, undefined].map((relevance) => isUnrelated([{ relevance }]))).toEqual([
    true,
    false,
    false,
  ]);
});
