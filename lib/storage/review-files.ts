import type { OwnFile } from '@/lib/documents/own-file';
import { newId } from '@/lib/locale/id';
import { database, present } from './review-database';

/** Removes the file called `name`, and stores `added` in its place. */
export async function setFile(
  id: string,
  name: string,
  added?: { file: OwnFile; size: number },
): Promise<void> {
  const change = (await database()).transaction(['reviews', 'files'], 'readwrite');
  const [reviews, stored] = [change.objectStore('reviews'), change.objectStore('files')];
  const saved = present(await reviews.get(id));
  const [old, fileId] = [saved.files.find((file) => file.name === name), newId()];
  const files = saved.files.filter((file) => file !== old);
  await Promise.all([
    old && stored.delete([id, old.id]),
    added && stored.put(added.file, [id, fileId]),
    reviews.put({ ...saved, files: added ? [...files, { id: fileId, name, size: added.size }] : files }),
    change.done,
  ]);
}

export const loadFile = async (id: string, fileId: string): Promise<OwnFile | undefined> =>
  (await database()).get('files', [id, fileId]);
