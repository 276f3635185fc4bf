import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeEdits } from '@/lib/text/merge';

test.each([
  ['', 'Mine.', 'Yours.', 'Mine. Yours.'],
  ['Call Ann.', 'Call Ann. Done.', 'First call Ann.', 'First call Ann. Done.'],
  ['A.\n\nB.\n\nC.', 'A two.\n\nB.\n\nC.', 'A.\n\nC three.', 'A two.\n\nC three.'],
  ['It cost 5 euros.', 'It cost 6 euros.', 'It cost 7 euros.', 'It cost 6 7 euros.'],
  ['W', 'Rang them. W', 'Wr', 'Rang them. Wr'],
  ['Gone soon.', '', 'Gone soon.', ''],
])('%j, edited to %j and to %j, becomes %j', (base, theirs, mine, merged) => {
  expect(mergeEdits(base, theirs, mine)).toBe(merged);
});

test('every word that either side wrote is in the merged text, and so is each that neither touched', () => {
  const gap = fc.constantFrom(' ', ' ', '\n', '\n\n');
  const edit = fc.constantFrom('keep', 'keep', 'drop', 'replace', 'add');
  fc.assert(
    fc.property(fc.array(fc.tuple(gap, edit, edit), { maxLength: 25 }), (places) => {
      const version = (side) =>
        places
          .map(([space, ...edits], at) => {
            const [old, own] = [`base${at}${space}`, `side${side}-${at}${space}`];
            return { keep: old, drop: '', replace: own, add: own + old }[edits[side] ?? 'keep'];
          })
          .join('')
          .trim();
      const [theirs, mine, base] = [0, 1, 2].map(version);
      const [first, second] = [theirs, mine].map((text) => text.match(/\S+/g) ?? []);
      const wanted = [...first, ...second].filter(
        (word) => word.startsWith('side') || (first.includes(word) && second.includes(word)),
      );
      expect(mergeEdits(base, theirs, mine).split(/\s+/)).toEqual(expect.arrayContaining(wanted));
    }),
  );
});
