import { create } from 'zustand';
import { ask } from '@/lib/messaging/client';
import type { DownloadName, DownloadState } from '@/lib/on-device/download-requests';

/** What the background last said of each download. */
export const useDownloads = create<Partial<Record<DownloadName, DownloadState>>>(() => ({}));

export function noteDownload(download: DownloadState): void {
  useDownloads.setState({ [download.name]: download });
}

export async function catchUpOnDownloads(): Promise<void> {
  for (const download of await ask('downloads', {})) noteDownload(download);
}
