import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanClaim } from '@/lib/check/claim';
import { sentencesOf } from '@/lib/text/sentences';

const split = (text, language = 'en') => sentencesOf(text, language).map((sentence) => sentence.text);

const WHOLE = [
  'The Supreme Court overturned Roe v. Wade in 2022 by a vote of 5 to 4.',
  'Verizon bought Yahoo! Inc. for $4.5 billion in 2017.',
  'The army said that Maj. Gen. Orrin led 4,000 troops across the river.',
  'The Dept. Of Labor and the Calif. Assembly met Messrs. Roe and Doe on Tuesday.',
  'The poll asked "Is the bridge safe?" Monday and 40 percent agreed.',
  'The film “Who Framed Roger Rabbit?” won three awards.',
  'The band Panic! At the Disco sold 3 million records.',
  'The sign read "Stop. Go back" until 2020.',
  'It costs approx. 40 euros incl. VAT in most shops.',
  'The book by J. A. Roe et al. (2020) cites Assoc. Prof. Doe twice.',
  'The ship (built in Leith. Nobody knows when) sank in 1912.',
  'They sued in Hale vs. The State of Ohio under Art. 5 of the charter.',
  'The bill of Rep. Roe, D-Mass., and Lt. Cmdr. Doe passed easily.',
  'Congress has that power under Art. I of the Constitution.',
  'It opened in 1932.[4]',
];
const ORDINARY = [
  'The bridge opened after six years.',
  'Repairs cost $12 million.',
  'Nobody was hurt in the storm.',
  'It carries cars to Edinburgh.',
  'Was anyone warned?',
];

test.each([
  ...WHOLE.map((text) => ['en', text]),
  ['de', 'Im 2. Weltkrieg zahlten sog. Reichsbürger inkl. Steuern ca. 40 Mark.'],
  ['fr', 'M. Roe a dit le 14 juil. 2020 que le pont était sûr.'],
  ['it', 'Il dott. Rossi e l’avv. Bianchi sono partiti.'],
  ['ru', 'Он жил в г. Москве на ул. Ленина.'],
  ['ja', '市長は「橋は安全か？」と尋ねた。'],
])('one sentence in %s: %s', (language, text) => {
  expect(split(text, language)).toEqual([text]);
});

test.each([
  ['She lives in Rome.', 'It is warm there.'],
  ['He moved to the U.S.', 'The rest stayed.'],
  ['It was on the BBC.', 'Viewers complained.'],
  ['He said, "It is safe."', 'Engineers disagree.'],
  ['It opened in 1932.[4]', 'Trains use it.'],
])('two sentences: %s %s', (...both) => {
  expect(split(both.join('  '))).toEqual(both);
});

test('a sentence is never cut, and an ordinary one always ends', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...ORDINARY)),
      fc.constantFrom(...WHOLE),
      fc.constantFrom(' ', '   ', '\n'),
      (ordinary, last, gap) => {
        expect(split([...ordinary, last].join(gap))).toEqual([...ordinary, last]);
      },
    ),
  );
});

test('any short title holds its name', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[A-Z][a-z]{0,3}$/), (title) => {
      expect(split(`They met ${title}. Orrin in 2020.`)).toHaveLength(1);
    }),
  );
});

test('sentences stand where they say, in order, and no letter is lost', () => {
  const unit = fc.constantFrom(...'aB橋é5.!?"()[]。 \n', '. ', 'The ', 'Maj');
  const letters = (text) => text.replace(/\P{L}/gu, '');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 80, size: 'max' }), (text) => {
      const sentences = sentencesOf(text);
      for (const { text: one, index } of sentences) expect(text.startsWith(one, index)).toBe(true);
      expect(letters(sentences.map((sentence) => sentence.text).join(''))).toBe(letters(text));
    }),
  );
});

test.each([
  'In C, a[0] is the first element of the array a.',
  'In C, argv[1] is the first argument and m[2][3] is a cell.',
  'A probability lies in [0, 1].',
  'The list [1, 2, 3] has three items.',
  'He said "[500] jobs were lost".',
])('brackets stay in plain text: %s', (text) => {
  expect(cleanClaim(text)).toBe(text);
});

const _indented = (symbols, tex) =>
  `\n  \n    \n      \n${symbols.map((symbol) => `        ${symbol}\n`).join('')}      \n    \n    {\\displaystyle ${tex}}\n  \n`;
