import { type Draft, titleOf } from '@/lib/documents/drafts/draft';
import { markdownOf } from '@/lib/documents/drafts/markdown';
import { database, type Original, present, type Version } from './review-database';

export const loadOriginal = async (id: string): Promise<Original | undefined> =>
  (await (await database()).get('versions', id))?.original;

/** Shows `next`, or else the other version. The draft as it stands becomes the other one, so its edits are not lost. */
async function swap(id: string, next?: Version & { name: string }): Promise<void> {
  const change = (await database()).transaction(['reviews', 'versions'], 'readwrite');
  const [reviews, versions] = [change.objectStore('reviews'), change.objectStore('versions')];
  const saved = present(await reviews.get(id));
  const { original, other } = (await versions.get(id)) ?? {};
  const shown = next ?? other;
  if (!shown) return;
  const replaced = { by: next?.name ?? saved.replaced?.by ?? '', undone: !next && !saved.replaced?.undone };
  await Promise.all([
    reviews.put({ ...saved, title: shown.title, text: shown.text, changedAt: Date.now(), replaced }),
    versions.put({ original: shown.original, other: { title: saved.title, text: saved.text, original } }, id),
    change.done,
  ]);
}

export function replaceDraft(id: string, draft: Draft, name: string, docx?: Uint8Array): Promise<void> {
  const text = markdownOf(draft);
  return swap(id, { name, title: titleOf(draft), text, original: docx && { docx, text } });
}

export const swapVersions = (id: string): Promise<void> => swap(id);

export async function dropOtherVersion(id: string): Promise<void> {
  const change = (await database()).transaction(['reviews', 'versions'], 'readwrite');
  const [reviews, versions] = [change.objectStore('reviews'), change.objectStore('versions')];
  const { replaced: _, ...saved } = present(await reviews.get(id));
  const original = (await versions.get(id))?.original;
  await Promise.all([reviews.put(saved), versions.put({ original }, id), change.done]);
}
