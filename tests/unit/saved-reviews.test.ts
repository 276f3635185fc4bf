import '../support/browser-storage';
import { expect, test } from 'vitest';
import { draftOfText } from '@/lib/documents/drafts/read-draft';
import { editDraft, editNote, loadReview, saveDraft } from '@/lib/storage/saved-reviews';

const draft = (...paragraphs) => draftOfText(paragraphs.join('\n\n'), 'draft.md');

test('two tabs on one draft, and on one of its notes, both keep their text', async () => {
  const id = await saveDraft(draft('Tolls rose.', 'Ferries ran.'), { fromLoopback: false });
  const { saved } = await loadReview(id);
  await editDraft(saved, draft('Tolls rose sharply.', 'Ferries ran.'));
  await editDraft(saved, draft('Tolls rose.', 'Ferries ran.', 'Buses did not.'));
  await editNote(id, 'claim', '', 'Ask the port.');
  expect(await editNote(id, 'claim', '', 'Ask the mayor.')).toBe('Ask the port. Ask the mayor.');
  expect((await loadReview(id)).saved.text.trim()).toBe(
    'Tolls rose sharply.\n\nFerries ran.\n\nBuses did not.',
  );
});
