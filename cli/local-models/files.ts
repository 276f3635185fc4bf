import { constants, existsSync, openAsBlob } from 'node:fs';
import { mkdir, open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { bytesHeld, download, type FileStore } from '@/lib/on-device/download';
import {
  ENTAILMENT_MODEL,
  fileOf,
  type HubModel,
  megabytes,
  RANKING_MODEL,
  sizeOf,
} from '@/lib/on-device/model-files';
import type { OpenFile } from '@/lib/on-device/runtime';
import { CACHE } from '../cache';
import { notify, showProgress } from '../terminal';
import { downloadWatchers } from './loads';

const FOLDER = join(CACHE, 'models');

const diskStore: FileStore = {
  open: async ({ sha256 }) =>
    existsSync(join(FOLDER, sha256)) ? openAsBlob(join(FOLDER, sha256)) : new Blob(),
  remove: ({ sha256 }) => rm(join(FOLDER, sha256), { force: true }),
  async write({ sha256 }, at, piece) {
    await mkdir(FOLDER, { recursive: true });
    // At its own place, so that two commands at once write the same bytes and do no harm.
    const file = await open(join(FOLDER, sha256), constants.O_WRONLY | constants.O_CREAT);
    await file
      .write(new Uint8Array(await piece.arrayBuffer()), 0, piece.size, at)
      .finally(() => file.close());
  },
};

const bytesOf = (model: HubModel): Promise<number> => bytesHeld(model, diskStore);

/** Whoever downloaded the checker by itself has not agreed to the ranking model, so they are told how to add it. */
export async function mayFetchRanker(): Promise<boolean> {
  if ((await bytesOf(RANKING_MODEL)) > 0 || (await bytesOf(ENTAILMENT_MODEL)) < sizeOf(ENTAILMENT_MODEL))
    return true;
  notify(
    `Passages are ranked by their words. --rerank finds the deciding one more often, after a download of ${megabytes(sizeOf(RANKING_MODEL))} MB.`,
  );
  return false;
}

/** Downloads what the cache lacks. */
export async function fetchModel(model: HubModel): Promise<OpenFile> {
  const total = megabytes(sizeOf(model));
  if ((await bytesOf(model)) !== sizeOf(model)) {
    notify(`Downloading ${model.repository} (${total} MB) to ${FOLDER}…`);
    let shown = 0;
    const tell = (): void => {
      for (const watcher of downloadWatchers)
        watcher(`Downloading ${model.repository}: ${shown} of ${total} MB`);
    };
    tell();
    await download(model, diskStore, {
      hub: process.env.HF_ENDPOINT?.replace(/\/+$/, '') || undefined,
      onProgress(bytes) {
        const arrived = Math.min(total, megabytes(bytes));
        if (arrived <= shown) return;
        while (shown < arrived) showProgress(++shown, total);
        tell();
      },
    });
  }
  return (name) => diskStore.open(fileOf(model, name));
}
