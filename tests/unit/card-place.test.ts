import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sideFor } from '@/lib/page/card/room';
import { locate } from '@/lib/page/sources/locate';

const line = (top, left = 8, right = 1_090) => ({ top, bottom: top + 20, left, right });
const VIEW = { width: 1_100, height: 800 };

test.each([
  ['below a line near the top', line(50), VIEW, undefined, 'bottom'],
  ['above a line near the bottom', line(700), VIEW, undefined, 'top'],
  ['on its side while that serves', line(450), VIEW, 'bottom', 'bottom'],
  ['on the other side once it does not', line(600), VIEW, 'bottom', 'top'],
  [
    'beside a column that fills the height',
    { top: -50, bottom: 900, left: 8, right: 600 },
    VIEW,
    undefined,
    'right',
  ],
  [
    'on no side of words that fill the window',
    { top: 0, bottom: 800, left: 8, right: 1_090 },
    VIEW,
    'top',
    undefined,
  ],
])('the card stands %s', (_, words, view, present, side) => {
  expect(sideFor(words, view, 400, present).side).toBe(side);
});

test('in any window, the card’s room lies between a line and the edge', () => {
  const sides = fc.constantFrom(undefined, 'top', 'bottom');
  fc.assert(
    fc.property(fc.integer({ min: 280, max: 1_200 }), fc.nat(100), sides, (height, percent, present) => {
      const words = line(((height - 20) * percent) / 100);
      const { side, room } = sideFor(words, { ...VIEW, height }, 400, present);
      expect(room).toBeLessThan({ top: words.top, bottom: height - words.bottom }[side]);
      expect(room).toBeGreaterThanOrEqual(100);
    }),
  );
});

test('a sentence is found in its paragraph, whatever was cut out of it and stands before it', () => {
  const paragraphs = [
    'The mill shut [1]. (The Post) The mill (https://a.example/2) shut.',
    '橋は開通した。橋は長い。',
  ];
  const places = locate(
    ['The mill shut.', 'The mill shut.', 'It never stood here.', '橋は長い。'],
    paragraphs,
  );
  expect(places.map((place) => place && paragraphs[place.paragraph].slice(place.start, place.end))).toEqual([
    'The mill shut [1].',
    'The mill (https://a.example/2) shut.',
    null,
    '橋は長い。',
  ]);
});
