import '../support/browser-storage';
import { expect, test, vi } from 'vitest';
import { ReviewSession } from '@/components/stores/review-session';
import { draftOfText } from '@/lib/documents/drafts/read-draft';
import { readOwnFile } from '@/lib/documents/own-file';
import { covers, widened } from '@/lib/review/agreement';
import { keyOf } from '@/lib/review/claims';
import { dueOf } from '@/lib/review/due-links';
import { database } from '@/lib/storage/review-database';
import { setFile } from '@/lib/storage/review-files';
import { loadOriginal, replaceDraft, swapVersions } from '@/lib/storage/review-versions';
import { deleteReview, editNote, loadReview, readReview, saveDraft } from '@/lib/storage/saved-reviews';

const draft = (...paragraphs) => draftOfText(paragraphs.join('\n\n'), 'draft.md');
const textsOf = ({ latest }) => latest.map(({ text }) => text);

async function open(id, onTestFinished) {
  const { saved, known } = await loadReview(id);
  const session = new ReviewSession(saved, known, { onChange() {}, onEdited() {}, onError() {} });
  onTestFinished(() => session.close());
  await session.start();
  return session;
}

test('two tabs on one draft, and on one of its notes, both keep their text', async ({ onTestFinished }) => {
  const id = await saveDraft(draft('Tolls rose.', 'Ferries ran.'), { fromLoopback: false });
  const tabs = [await open(id, onTestFinished), await open(id, onTestFinished)];
  tabs[0].type(draft('Tolls rose sharply.', 'Ferries ran.'));
  tabs[1].type(draft('Tolls rose.', 'Ferries ran.', 'Buses did not.'));
  const merged = ['Tolls rose sharply.', 'Ferries ran.', 'Buses did not.'];
  await vi.waitFor(() => expect(tabs.map(textsOf)).toEqual([merged, merged]), 5_000);
  expect((await readReview(id)).text).toBe(merged.join('\n\n'));
  await editNote(id, 'claim', '', 'Ask the port.');
  expect(await editNote(id, 'claim', '', 'Ask the mayor.')).toBe('Ask the port. Ask the mayor.');
});

test('a draft that was emptied still opens', async ({ onTestFinished }) => {
  const id = await saveDraft(draft('Tolls rose.'), { fromLoopback: false });
  const session = await open(id, onTestFinished);
  session.type([{ kind: 'paragraph', text: '', links: [] }]);
  await session.settle();
  expect((await open(id, onTestFinished)).latest).toEqual([]);
});

test('only the findings that depend on files are due when those change', async ({ onTestFinished }) => {
  const id = await saveDraft(
    draft('The toll rose in 2020.', 'The [ferry](https://a.example/) ran in 2021.'),
    {
      fromLoopback: false,
    },
  );
  const session = await open(id, onTestFinished);
  const attach = async (name) => {
    const file = await readOwnFile('The toll rose in 2020.', name);
    await session.change(() => setFile(id, name, { file, size: 22 }));
  };
  const due = async () =>
    dueOf((await session.settle()).entries, true).due.map(({ claim, finding }) => [
      claim.block,
      finding?.standing,
    ]);
  await attach('a.txt');
  const fileIds = session.saved.files.map(({ id }) => id);
  for (const { claim } of (await session.settle()).entries) {
    const citation = { url: claim.urls[0] ?? 'a.txt', attached: !claim.urls[0], support: 'backed' };
    const finding = {
      check: null,
      standing: 'backed',
      citations: [{ ...citation, quotes: [], misquotes: [] }],
    };
    await session.changeKnown(keyOf(claim), { finding, fileIds });
  }
  expect(await due()).toEqual([]);
  await attach('b.txt');
  expect(await due()).toEqual([[0, 'backed']]);
  // Another file of the same name need not have the quote.
  await attach('a.txt');
  expect(await due()).toEqual([[0, undefined]]);
  expect(await (await database()).count('files')).toBe(2);
  await deleteReview(id);
  expect(await (await database()).count('files')).toBe(0);
});

test('undoing a new version brings back the Word file, and loses no edit of either', async ({
  onTestFinished,
}) => {
  const docx = new Uint8Array([1, 2]);
  const id = await saveDraft(draft('Tolls rose.'), { fromLoopback: false, docx });
  const session = await open(id, onTestFinished);
  session.type(draft('Tolls rose sharply.'));
  await session.change(() => replaceDraft(id, draft('Ferries ran.'), 'b.txt'));
  expect(await loadOriginal(id)).toBeUndefined();
  session.type(draft('Ferries ran late.'));
  await session.change(swapVersions);
  expect([textsOf(session), await loadOriginal(id)]).toEqual([
    ['Tolls rose sharply.'],
    { docx, text: 'Tolls rose.' },
  ]);
  await session.change(swapVersions);
  expect(textsOf(session)).toEqual(['Ferries ran late.']);
  await deleteReview(id);
  expect(await (await database()).count('versions')).toBe(0);
});

test('an agreement covers no other model, site or file', () => {
  const now = { judge: 'a', sites: ['one.example'], fileIds: ['1'] };
  const agreed = widened({ ...now, sites: ['old.example', 'unticked.example'] }, now, ['unticked.example']);
  const isCovered = (change) => covers(agreed, { ...now, ...change });
  expect([{}, { sites: ['old.example'] }, { fileIds: [] }].map(isCovered)).toEqual([true, true, true]);
  expect([{ judge: 'b' }, { sites: ['unticked.example'] }, { fileIds: ['1', '2'] }].some(isCovered)).toBe(
    false,
  );
  expect(widened(agreed, { ...now, judge: 'b' }, []).sites).toEqual(['one.example']);
  expect(covers(undefined, { judge: 'a', sites: [], fileIds: [] })).toBe(false);
});
