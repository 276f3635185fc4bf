import { create } from 'zustand';
import { ask } from '@/lib/messaging/client';
import type { DownloadName, DownloadState } from '@/lib/on-device/download-requests';
import { refreshSettings } from './settings-store';

/** What the background last said of each download. */
export const useDownloads = create<Partial<Record<DownloadName, DownloadState>>>(() => ({}));

export function noteDownload(download: DownloadState): void {
  useDownloads.setState({ [download.name]: download });
  // One that ended may have changed the provider.
  if (download.share === null) refreshSettings();
}

export async function catchUpOnDownloads(): Promise<void> {
  for (const download of await ask('downloads', {})) noteDownload(download);
}
