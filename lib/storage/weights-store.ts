import type { FileStore } from '@/lib/on-device/download';
import type { HubModel, ModelFile } from '@/lib/on-device/model-files';
import { lazyDatabase } from './database';

const database = lazyDatabase('caveat-models', [(created) => created.createObjectStore('pieces')]);

const piecesOf = ({ sha256 }: ModelFile): IDBKeyRange => IDBKeyRange.bound([sha256, 0], [sha256, Infinity]);

/** The browser keeps blobs on disk, so opening a file reads none of it. */
export const modelStore: FileStore = {
  open: async (file) => new Blob(await (await database()).getAll('pieces', piecesOf(file))),
  write: async (file, at, piece) => void (await (await database()).put('pieces', piece, [file.sha256, at])),
  remove: async (file) => (await database()).delete('pieces', piecesOf(file)),
};

export async function deleteModel({ files }: HubModel): Promise<void> {
  await Promise.all(files.map(modelStore.remove));
}
