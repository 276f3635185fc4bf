import { afterEach, beforeEach, expect, test } from 'vitest';
import { createChecker } from '@/cli/library';
import { draftOfText } from '@/lib/documents/drafts/read-draft';
import { readOwnFile } from '@/lib/documents/own-file';
import { claimsOf } from '@/lib/review/claims';
import { correctionOf } from '@/lib/review/correction';
import { namesOf, withSpellings } from '@/lib/review/names';
import { standingOf } from '@/lib/review/standing';
import { misquotes } from '@/lib/support/misquotes';
import { misattributed } from '@/lib/support/names';
import { caveat, scratchFile } from '../support/cli';
import { scriptedChecker } from '../support/library';
import { readsPassages } from '../support/linked-site';
import { serve } from '../support/server';

async function entriesOf(draft, ...texts) {
  const files = await Promise.all(texts.map((text, at) => readOwnFile(text, `notes-${at + 1}.txt`)));
  const entries = (await claimsOf(draftOfText(draft))).map((claim) => ({ claim }));
  return files.length > 0 ? withSpellings(entries, files) : entries;
}
const corrections = async (...given) =>
  (await entriesOf(...given)).filter((entry) => standingOf(entry) === 'misspelt').map(correctionOf);

const TWICE = 'Marta Kowalski runs the port. The board thanked Kowalski in May.';

test.each([
  ['a surname', `${TWICE} Kowalsky declined to comment.`, [], ['Kowalski declined to comment.']],
  [
    'the first mention',
    'Mayor Marta Kowalsky runs the port. We met Kowalski there. We asked Kowalski why.',
    [],
    ['Mayor Marta Kowalski runs the port.'],
  ],
  [
    'a first name',
    `${TWICE} We met Marta Kowalski there. We asked Martha Kowalski why.`,
    [],
    ['We asked Marta Kowalski why.'],
  ],
  ['a possessive', `${TWICE} It was Kowlaski’s own plan.`, [], ['It was Kowalski’s own plan.']],
  [
    'a body',
    'The Orvane Trust runs it. We wrote to the Orvane Trust. The Orvaine Trust has not replied.',
    [],
    ['The Orvane Trust has not replied.'],
  ],
  ['a tie', 'Marta Kowalski runs the port. We asked Marta Kowalsky why.', [], []],
  [
    'two first names',
    'Anna Larsen runs the port. We met Larsen there. Peter Larson is a pilot. We paid Larsen too.',
    [],
    [],
  ],
  ['two in one sentence', `${TWICE} She sued Kowalsky, whom Kowalski had hired.`, [], []],
  ['a brother', 'Maria Lopez runs the port. We met Maria Lopez there. Mario Lopez is a pilot.', [], []],
  ['two places', 'Ships sail to Australia. They load in Australia. None sails to Austria.', [], []],
  [
    'a case ending',
    'Вчера Иван Петров открыл новый порт. Потом Иван Петров уехал из города. Мы не видели там Петрова и его людей.',
    [],
    [],
  ],
  [
    'a file on another matter',
    'We could not reach Marta Kowalsky.',
    ['Marta Kowalski keeps bees.'],
    ['We could not reach Marta Kowalski.'],
  ],
  [
    'a file that has the rarer',
    `${TWICE} Kowalsky declined to comment.`,
    ['Marta Kowalsky keeps bees.'],
    ['Marta Kowalsky runs the port.', 'The board thanked Kowalsky in May.'],
  ],
  [
    'files that have both',
    `${TWICE} Kowalsky declined to comment.`,
    ['Marta Kowalski keeps bees.', 'We met Mr Kowalsky.'],
    [],
  ],
  [
    'a file of somebody else',
    'Peter Larson is a pilot. We met Larson there.',
    ['Anna Larsen keeps bees.'],
    [],
  ],
])('before any model has run: %s', async (_, draft, files, expected) => {
  expect(await corrections(draft, ...files)).toEqual(expected);
});

test('the list has each person and body, with spellings and quotations', async () => {
  const draft = `Mayor Ada Roe of Orvane Trust visited London on Monday. “The ferry will be back soon,” she said.

${TWICE} “Nobody told us,” Kowalsky said.`;
  expect(namesOf(await entriesOf(draft, 'Marta Kowalski keeps bees.'))).toEqual([
    {
      name: 'Marta Kowalski',
      inDraft: [
        { spelling: 'Marta Kowalski', count: 1, misspelt: false },
        { spelling: 'Kowalski', count: 1, misspelt: false },
        { spelling: 'Kowalsky', count: 1, misspelt: true },
      ],
      inSources: [{ spelling: 'Marta Kowalski', urls: ['notes-1.txt'] }],
      quotations: ['Nobody told us,'],
    },
    expect.objectContaining({ name: 'Ada Roe', quotations: ['The ferry will be back soon,'] }),
    expect.objectContaining({ name: 'Orvane Trust', inSources: [] }),
  ]);
});

const tools = scriptedChecker();
const PAGES = {
  '/ski': 'The port is run by Marta Kowalski.',
  '/sky': 'The bees are kept by Marta Kowalsky.',
};
let site = null;
let asked = [];
beforeEach(async () => {
  tools.model.script.all = readsPassages;
  asked = [];
  site = await serve(({ url }, response) => {
    asked.push(url.pathname);
    response.writeHead(200, { 'content-type': 'text/plain' }).end(PAGES[url.pathname]);
  });
});
afterEach(() => site.close());
const review = async (text) =>
  (await createChecker({ baseUrl: tools.model.baseUrl, model: 'm', apiKey: '' })).review(text, {
    allowLoopback: true,
  });

test('a page that a later sentence cites settles a spelling, and is asked once', async () => {
  const found = await review(
    `We met Marta Kowalski there.\n\nWe asked Kowalski why.\n\nThe bees are [kept](${site.origin}/sky) by Marta Kowalsky.`,
  );
  expect(found.at(-1)).toMatchObject({
    finding: 'backed',
    names: [{ name: 'Marta Kowalsky', misspelt: false }],
  });
  expect(found.map(({ finding }) => finding)).toEqual(['misspelt', 'misspelt', 'backed']);
  expect(found[1]).toMatchObject({
    correction: 'We asked Kowalsky why.',
    names: [{ name: 'Marta Kowalsky', written: 'Kowalski', sources: [{ url: `${site.origin}/sky` }] }],
  });
  expect(asked).toEqual(['/sky']);
});

test('a name that any source has as written is not misspelt', async () => {
  const sentence = `The port is [run](${site.origin}/ski) by Marta Kowalsky.`;
  expect(await review(sentence)).toMatchObject([{ finding: 'misspelt' }]);
  const [first] = await review(`${sentence}\n\nThe bees are [kept](${site.origin}/sky) by her.`);
  expect(first).toMatchObject({ correction: null, links: [{ names: [] }] });
  expect(first.finding).not.toBe('misspelt');
});

test('the command prints the finding and the list', async () => {
  const draft = scratchFile('draft.md', `${TWICE} Kowalsky declined to comment.`);
  const { stdout } = await caveat(['review', draft, '--base-url', tools.model.baseUrl, '--model', 'm']);
  expect(stdout).toContain('The draft more often spells “Kowalsky” as “Kowalski”.');
  expect(stdout).toContain(
    '  Marta Kowalski\n    In the draft: Marta Kowalski, Kowalski, Kowalsky (misspelt)',
  );
});

test.each([
  [
    '“We may bring the old ferry back,” she said.\n\nThe winter will be hard.',
    'We may bring the old ferry back,',
  ],
  [
    'She said: “We may bring the old ferry back.”\n\nBy winter the port is shut.',
    'We may bring the old ferry back',
  ],
  [
    'She said “we may bring the old ferry back by winter. It is time.” Then she left.',
    'we may bring the old ferry back by winter. It is time',
  ],
  ['“We may bring it,” Roe said, “the old ferry back by winter.” She left.', 'the old ferry back by winter'],
  [
    'Ada Roe: “Yes. We may bring the old ferry back by winter. The pilots want it.”',
    'We may bring the old ferry back by winter',
  ],
])('a differing quotation ends with the source’s: %s', (page, source) => {
  expect(misquotes(['We will bring the old ferry back by winter'], page)).toMatchObject([{ source }]);
});

test('a quotation is not listed under an earlier speaker when somebody else was named since', async () => {
  const draft = `Philip Strand said: “We will send nobody home early.” We met Denise Achterberg there.

Philip Strand said that he agrees.

For Achterberg, it all depends on staff. “You cannot buy nurses by the box,” she said.`;
  const listed = namesOf(await entriesOf(draft)).find(({ name }) => name === 'Philip Strand');
  expect(listed.quotations).toEqual(['We will send nobody home early.']);
});

test('a first name and a surname that the source joins are one speaker', () => {
  const quotation = 'Finding drivers is harder than finding passengers,';
  const page = `The firm is led by Siobhan Roe.\n\n“${quotation}” says Siobhan.`;
  const faults = (name) =>
    misattributed(`“${quotation}” ${name} says.`, [quotation], page).map(({ code }) => code);
  expect([faults('Roe'), faults('Garside')]).toEqual([[], ['misattributed']]);
});
