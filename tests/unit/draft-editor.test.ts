import { readdirSync, readFileSync } from 'node:fs';
import { EditorState, TextSelection } from 'prosemirror-state';
import { expect, test } from 'vitest';
import { correct, deleteEmptyRow, enterInRow, paste, replaceWith } from '@/components/review/editor/commands';
import { documentOf, draftOf } from '@/components/review/editor/document';
import { draftOfStored, markdownOf } from '@/lib/documents/drafts/markdown';
import { draftOfText, readDraft } from '@/lib/documents/drafts/read-draft';
import { claimsOf, keyOf } from '@/lib/review/claims';

const CAPTIONS =
  'WEBVTT\n\n00:01.000 --> 00:04.000\n<v Ada "A" Roe>The toll rose\n\n00:04.500 --> 00:06.000\nin 2020. It is 4 euros now.\n\n00:07.000 --> 00:09.000\n<v Sam Poe>- That is not so.';
const PARTS =
  '# Tolls\n\n- It [rose](https://a.example/) in 2020.[^1]\n\n![A map](a.png)\n\n| Town | Cars |\n|-|-|\n| [Hale](https://b.example/) | 400[^1] |\n| Orla | 90 |\n\n[^1]: report.pdf';

function stateOf(text, from = 1) {
  const doc = documentOf(draftOfText(text, 'a.md'));
  return EditorState.create({ doc, selection: TextSelection.near(doc.resolve(from)) });
}
const stored = ({ doc }) => markdownOf(draftOf(doc));
const reopened = (draft) => draftOfStored(markdownOf(draftOf(documentOf(draft))));

test.each([CAPTIONS, PARTS])('a draft is the same after the editor and the store: %#', (text) => {
  const draft = draftOfText(text);
  expect(reopened(draft)).toEqual(draft);
});

test('the drafts of the reading cases keep their sentences and links', async () => {
  const names = readdirSync('tests/cases/reading').filter((name) => /\.(?:docx|md|html)$/.test(name));
  expect(names.length).toBeGreaterThan(5);
  for (const name of names) {
    const draft = await readDraft(readFileSync(`tests/cases/reading/${name}`), name);
    expect((await claimsOf(reopened(draft))).map(keyOf), name).toEqual((await claimsOf(draft)).map(keyOf));
  }
});

test('a cited paper keeps the title that its footnote gave', () => {
  const link = { url: 'https://doi.org/10.1000/1', start: 8, end: 8, work: 'Tolls &amp; "ferries" | a\\b' };
  const draft = [{ kind: 'paragraph', text: 'It rose.', links: [link] }];
  expect(reopened(draft)).toEqual(draft);
});

test('what was typed is stored as it stands, whatever it looks like', () => {
  const draft = ['Sources', 'Hale (2020) https://a.example/x', '***', '<b>1. *x*</b> [1] %%y%%'].map(
    (text) => ({
      kind: 'paragraph',
      text,
      links: [],
    }),
  );
  draft.push({ kind: 'item', text: 'See it', links: [{ url: 'file:///a/report.pdf', start: 0, end: 3 }] });
  expect(reopened(draft)).toEqual(draft);
});

test('a claim of captions keeps its time when words are put before it', async () => {
  const { tr } = stateOf(CAPTIONS);
  const claims = await claimsOf(draftOfStored(stored(tr.insertText('Well, as you know, ', 1))));
  expect(claims.slice(0, 2).map(({ place }) => place.seconds)).toEqual([1, 4.5]);
});

test.each([
  [
    'It took [510 ships](https://a.example/) in 2024.',
    'It took 410 ships in 2024.',
    'It took [410 ships](https://a.example/) in 2024.',
  ],
  [
    'It is [Smyth](https://a.example/) who won.',
    'It is Smith who has won.',
    'It is [Smith](https://a.example/) who has won.',
  ],
  [
    'It rose by five[↗](https://a.example/) whole euros.',
    'It rose by 4 euros.',
    'It rose by 4[↗](https://a.example/) euros.',
  ],
  ['| | |\n|-|-|\n| Hale | 400 cars |', 'Hale | 90 cars', '| | |\n|-|-|\n| Hale | 90 cars |'],
])('a correction of %s keeps its links', async (text, sentence, expected) => {
  const state = stateOf(text);
  const [claim] = await claimsOf(draftOf(state.doc));
  expect(stored(correct(state, claim, sentence))).toBe(expected);
});

test.each([
  ['', 'very ', 'It is very old.'],
  ['<span>very </span>', 'very ', 'It is very old.'],
  [
    '<p class=MsoNormal><a href="https://a.example/">b</a><del>x</del></p>',
    'bx',
    'It is [b](https://a.example/)old.',
  ],
  ['', 'new.\n\nIt was ', 'It is new.\n\nIt was old.'],
  ['', 'https://a.example/', 'It is [↗](https://a.example/)old.'],
])('pasting %j, or else %j', (html, text, expected) => {
  expect(stored(paste(stateOf('It is old.', 7), html, text))).toBe(expected);
});

test('another tab’s text is taken up whole, and the cursor stays at its word', () => {
  const state = stateOf('It rose.\n\nIt fell.', 14);
  const next = state.apply(replaceWith(state, draftOfText('It rose and rose.\n\nIt fell.')));
  expect(next.doc.textBetween(next.selection.from, next.selection.from + 4)).toBe('fell');
  for (const [from, to] of [
    [PARTS, CAPTIONS],
    [CAPTIONS, PARTS],
    [PARTS, PARTS.replace('| Orla | 90 |', '')],
    ['aa', 'aaa'],
  ])
    expect(draftOf(replaceWith(stateOf(from), draftOfText(to)).doc)).toEqual(draftOfText(to));
});

test('Enter adds a row, and leaves the table from an empty one', () => {
  let state = stateOf('| | |\n|-|-|\n| Hale | 400 |', 4);
  const run = (command) => {
    command(state, (tr) => (state = state.apply(tr)));
    return draftOf(state.doc)
      .map(({ kind }) => kind)
      .join();
  };
  expect([enterInRow, deleteEmptyRow, enterInRow, enterInRow].map(run)).toEqual([
    'row,row',
    'row',
    'row,row',
    'row,paragraph',
  ]);
});

test('after an edit, only the changed block is read again', async () => {
  const paragraphs = Array.from(
    { length: 60 },
    (_, at) => `Bridge ${at} opened in 1932. It was built by Ada Merriwether.`,
  );
  const known = new Map();
  await claimsOf(draftOfText(paragraphs.join('\n\n')), known);
  const before = new Set(known.values());
  const edited = draftOfText(paragraphs.toSpliced(40, 0, 'The ferry is run by Ada Meriwether.').join('\n\n'));
  expect(await claimsOf(edited, known)).toEqual(await claimsOf(edited));
  expect([...known.values()].filter((claims) => !before.has(claims))).toHaveLength(1);
});
