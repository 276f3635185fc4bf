import { type DownloadName, type DownloadRequest, downloadSchema } from '@/lib/on-device/download-requests';
import { settingsDatabase } from './settings-database';

/** The request fields that a model at an address has rejected. */
export async function loadRejectedFields(baseUrl: string, model: string): Promise<string[]> {
  const fields: unknown = await (await settingsDatabase()).get('models', ['rejected', baseUrl, model]);
  return Array.isArray(fields) ? fields : [];
}

export async function saveRejectedFields(baseUrl: string, model: string, fields: string[]): Promise<void> {
  await (await settingsDatabase()).put('models', fields, ['rejected', baseUrl, model]);
}

/** The note lapses with an update of the browser, which may have mended the fault. */
export async function hasGpuFailed(): Promise<boolean> {
  return (await (await settingsDatabase()).get('models', ['gpu-failed'])) === navigator.userAgent;
}

export async function noteGpuFailed(failed: boolean): Promise<void> {
  await (await settingsDatabase()).put('models', failed && navigator.userAgent, ['gpu-failed']);
}

/** The downloads that the user began, and that have not ended. */
export async function pendingDownloads(): Promise<DownloadRequest[]> {
  const stored = await (await settingsDatabase()).getAll(
    'models',
    IDBKeyRange.bound(['download'], ['download', '~']),
  );
  return stored.flatMap((value) => downloadSchema.safeParse(value).data ?? []);
}

export async function notePendingDownload(
  name: DownloadName,
  request: DownloadRequest | null,
): Promise<void> {
  const database = await settingsDatabase();
  await (request
    ? database.put('models', request, ['download', name])
    : database.delete('models', ['download', name]));
}
