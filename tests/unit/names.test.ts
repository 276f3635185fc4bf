import { expect, test } from 'vitest';
import { misquotes } from '@/lib/support/misquotes';
import { misattributed, misspelt } from '@/lib/support/names';
import { overlapOf } from '@/lib/support/overlap';
import { compareFigures } from '@/lib/text/figures/compare';
import { quotationsIn } from '@/lib/text/quotations';

const WORDS = 'the roof will not last';

test.for([
  [`“${WORDS},” said Ada Roe.`, 'Ada Roe'],
  [`“${WORDS},” Dr. Ada Roe told Eva Doe.`, 'Dr Ada Roe'],
  [`Ada Roe, who chairs the board of Hale Water, said: "${WORDS}."`, 'Ada Roe'],
  [`“${WORDS},” said the mayor of Hale, Ada Roe.`, 'Ada Roe'],
  [`Ada Roe disagreed.\n\n“${WORDS},” she said.`, 'Ada Roe'],
  [`“It leaks,” said Ada Roe. “${WORDS}.”`, 'Ada Roe'],
  [`“It leaks,” said Eva Doe.\n\n“the roof,” Ada Roe said, “will not last.”`, 'Ada Roe'],
  [`“Eva Doe said it first, but ${WORDS},” said Ada Roe.`, 'Ada Roe'],
  [`Ada Roe met Eva Doe. “${WORDS},” she said.`, null],
  [`Introducing the report, the Leader said: “${WORDS}.”`, null],
  [`Ada Roe spoke first. “${WORDS},” a resident said.`, null],
])('the speaker in %j', ([page, speaker]) => {
  const faults = (claim) =>
    misattributed(
      claim,
      quotationsIn(claim).map(({ text }) => text),
      page,
    );
  expect(faults(`“${WORDS},” said Eva Doe.`)).toMatchObject([
    speaker
      ? {
          code: 'misattributed',
          source: speaker,
          passage: expect.stringMatching(/Ada Roe.*last|last.*Ada Roe/),
        }
      : { code: 'speaker-unsure' },
  ]);
  expect(faults(`Roe said that “${WORDS}”.`)).toMatchObject(speaker ? [] : [{ code: 'speaker-unsure' }]);
  expect(faults(`“${WORDS},” she said.`)).toEqual([]);
  expect(misquotes([WORDS], page)).toEqual([]);
});

const PAGE =
  'Councillor Stephen Achterberg of Germany said that gross domestic product rose. Steven Hale won two Nobel Prizes in Middlesbrough. The Finance Ministry thanked Tim Cook and the President.';

test.for([
  ['Steven Achterberg spoke.', 'Stephen'],
  ['So said Stephen Achterburg.', 'Achterberg'],
  ['It was in Middlesborough.', 'Middlesbrough'],
  ['Mr Achterberg’s figure for German GDP rose.', undefined],
  ['Steven Hale won a Nobel Prize.', undefined],
  ['So said Maria Okafor.', undefined],
  ['So said the Finance Minister.', undefined],
  ['The Minister thanked the Presidency.', undefined],
  ['They thanked Tim Cooke.', 'Cook'],
])('the spelling in “%s”', ([claim, right]) => {
  expect(misspelt(claim, PAGE, PAGE, 'en').map(({ source }) => source)).toEqual(right ? [right] : []);
});

test('a possessive is not named as what the source lacks', () => {
  expect(overlapOf('Hale’s prizes', PAGE, 'en')).toEqual({ share: 1, lacking: '' });
});

test('a list’s number is no figure', () => {
  const differing = (claim) =>
    compareFigures(claim, 'The bridge has 4 lanes.', { claim: 'en', passage: 'en' }).mismatches.map(
      (one) => one.claim,
    );
  expect(
    ['3. The bridge has 4 lanes.', '(2) The bridge has 4 lanes.', 'Its lanes number 3. They are wide.'].map(
      differing,
    ),
  ).toEqual([[], [], ['3']]);
});
