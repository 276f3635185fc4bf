import { CheckError } from '@/lib/check/errors';
import { sha256 } from '@/lib/locale/digest';
import { pause, StallTimer } from '@/lib/locale/timing';
import { HUB, type HubModel, type ModelFile } from './model-files';

/** Holds each file's first bytes. The last go in only once the whole has its checksum, so a full file is a sound one. */
export interface FileStore {
  /** Empty if nothing is held. */
  open(file: ModelFile): Promise<Blob>;
  write(file: ModelFile, at: number, piece: Blob): Promise<void>;
  remove(file: ModelFile): Promise<void>;
}

export interface DownloadOptions {
  hub?: string;
  signal?: AbortSignal;
  onProgress?(bytes: number): void;
}

const PIECE_BYTES = 16_000_000;
const STALL_MS = 45_000;
const RETRY_AFTER_MS = [300, 1_500];

export async function bytesHeld({ files }: HubModel, store: FileStore): Promise<number> {
  const held = await Promise.all(files.map((file) => store.open(file)));
  return held.reduce((total, { size }) => total + size, 0);
}

async function keep(file: ModelFile, store: FileStore, at: number, piece: Blob): Promise<void> {
  if (at + piece.size >= file.bytes) {
    const whole = new Blob([(await store.open(file)).slice(0, at), piece]);
    if ((await sha256(await whole.arrayBuffer())) !== file.sha256) {
      await store.remove(file);
      throw new CheckError('download-damaged');
    }
  }
  await store.write(file, at, piece).catch(() => {
    throw new CheckError('download-not-stored');
  });
}

async function fetchRest(
  url: string,
  file: ModelFile,
  store: FileStore,
  { signal, onProgress }: DownloadOptions,
): Promise<void> {
  let at = (await store.open(file)).size;
  const timer = new StallTimer(STALL_MS, signal);
  let chunks: Uint8Array<ArrayBuffer>[] = [];
  const flush = async (): Promise<void> => {
    const piece = new Blob(chunks);
    chunks = [];
    if (piece.size > 0) await keep(file, store, at, piece);
    at += piece.size;
  };
  try {
    const response = await fetch(url, {
      headers: at > 0 ? { range: `bytes=${at}-` } : {},
      cache: 'no-store',
      credentials: 'omit',
      signal: timer.signal,
    });
    if (!response.ok || !response.body) {
      const values = { host: new URL(url).host, status: response.status };
      throw new CheckError('download-refused', values);
    }
    if (response.status !== 206) {
      await store.remove(file);
      at = 0;
    }
    const reader = response.body.getReader();
    for (let received = at; at < file.bytes; ) {
      const { value } = await reader.read();
      if (!value) throw new Error('The reply ended early.');
      timer.heard();
      chunks.push(value);
      received += value.length;
      onProgress?.(received);
      if (received - at >= PIECE_BYTES || received >= file.bytes) await flush();
    }
  } finally {
    timer.end();
    await flush();
  }
}

/** Fetches what is still missing. What has arrived is kept when it fails or is cancelled. */
export async function download(
  model: HubModel,
  store: FileStore,
  options: DownloadOptions = {},
): Promise<void> {
  const { hub = HUB, signal, onProgress } = options;
  let before = 0;
  for (const file of model.files) {
    const url = `${hub}/${model.repository}/resolve/${model.revision}/${file.name}`;
    for (let attempt = 0; (await store.open(file)).size !== file.bytes; attempt++) {
      try {
        await fetchRest(url, file, store, { signal, onProgress: (bytes) => onProgress?.(before + bytes) });
      } catch (error) {
        signal?.throwIfAborted();
        if (error instanceof CheckError) throw error;
        const wait = RETRY_AFTER_MS[attempt];
        if (wait === undefined) {
          const values = { host: new URL(url).host };
          throw new CheckError('download-broke-off', values);
        }
        await pause(wait, signal);
      }
    }
    before += file.bytes;
  }
}
