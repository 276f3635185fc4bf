import type { DBSchema } from 'idb';
import type { OwnFile } from '@/lib/documents/own-file';
import { t } from '@/lib/locale/translate';
import type { Agreement } from '@/lib/review/agreement';
import type { Counts, Entry } from '@/lib/review/standing';
import { lazyDatabase } from './database';

/** A file of sources. One that is attached again gets a new id. */
export interface Attached {
  id: string;
  name: string;
  /** In bytes, before it was read. */
  size: number;
}

export interface SavedReview {
  id: string;
  title: string;
  /** The draft as Markdown. */
  text: string;
  changedAt: number;
  fromLoopback: boolean;
  /** The models that have read it. */
  models: string[];
  files: Attached[];
  agreed?: Agreement;
  /** As they were when it was last open. */
  counts?: Counts;
  /** The file that took the draft's place, for as long as the other version is kept. */
  replaced?: { by: string; undone: boolean };
}

export interface Known extends Omit<Entry, 'claim' | 'stale'> {
  /** The files that were attached when the finding was made. */
  fileIds?: string[];
}

/** The Word file that a draft came from, and the draft's Markdown before any edit. */
export interface Original {
  docx: Uint8Array;
  text: string;
}

export interface Version {
  title: string;
  text: string;
  original?: Original;
}

interface Schema extends DBSchema {
  reviews: { key: string; value: SavedReview };
  claims: { key: [review: string, claim: string]; value: Known & { key: string } };
  files: { key: [review: string, file: string]; value: OwnFile };
  versions: { key: string; value: { original?: Original; other?: Version } };
}

export const database = lazyDatabase<Schema>('caveat-reviews', [
  (created) => {
    created.createObjectStore('reviews', { keyPath: 'id' });
    created.createObjectStore('claims');
  },
  async (upgraded, transaction) => {
    upgraded.createObjectStore('files');
    upgraded.createObjectStore('versions');
    for await (const cursor of transaction.objectStore('reviews')) {
      // An id begins with its time, in hundredths of a millisecond.
      const changedAt = Math.floor(Number.parseInt(cursor.value.id, 36) / 100);
      await cursor.update({ ...cursor.value, changedAt, files: [] });
    }
  },
]);

/** The keys of a review's claims, or of its files. */
export const partsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

export function present(saved: SavedReview | undefined): SavedReview {
  if (!saved) throw new Error(t('This draft was deleted in another tab.'));
  return saved;
}
