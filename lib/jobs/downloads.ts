import { toFailure } from '@/lib/check/errors';
import { download } from '@/lib/on-device/download';
import {
  DOWNLOADS,
  type DownloadName,
  type DownloadRequest,
  type DownloadState,
} from '@/lib/on-device/download-requests';
import { sizeOf } from '@/lib/on-device/model-files';
import { chooseDownloaded } from '@/lib/storage/choose-on-device';
import { notePendingDownload, pendingDownloads } from '@/lib/storage/model-notes';
import { loadSettings, saveSettings, tellPages } from '@/lib/storage/settings';
import { modelStore } from '@/lib/storage/weights-store';
import { keepingAlive } from './keep-alive';

const TELL_EVERY_MS = 200;
const LEAST_TIMED_MS = 1_000;

/** Fetches models in the background, so that a download outlives its page, and resumes it after a restart. */
export class Downloads {
  private readonly states = new Map<DownloadName, DownloadState>();
  private readonly stoppers = new Map<DownloadName, AbortController>();

  constructor(private readonly publish: (state: DownloadState) => void) {}

  async resume(): Promise<DownloadState[]> {
    for (const request of await pendingDownloads()) await this.start(request);
    return [...this.states.values()];
  }

  /** Resolves once it has begun. */
  async start(request: DownloadRequest): Promise<void> {
    const { name } = request;
    if (this.stoppers.has(name)) return;
    const stopper = new AbortController();
    this.stoppers.set(name, stopper);
    this.tell({ name, share: 0, secondsLeft: null, failure: null });
    // A full disk is named by the download itself.
    await notePendingDownload(name, request).catch(() => undefined);
    keepingAlive(this.run(request, stopper.signal));
  }

  cancel(name: DownloadName): void {
    this.stoppers.get(name)?.abort();
  }

  private async run({ name, thenUse }: DownloadRequest, signal: AbortSignal): Promise<void> {
    const work = async (): Promise<void> => {
      const begun = await loadSettings();
      // Two downloads share the ranking model, and must not write one file at once.
      await navigator.locks.request('model-download', { signal }, () => this.fetch(name, signal));
      if (thenUse) await saveSettings((stored) => chooseDownloaded(stored, begun, thenUse));
    };
    const failure = await work().then(
      () => null,
      (error: unknown) => (signal.aborted ? null : toFailure(error)),
    );
    // Not every page holds a port to the background.
    tellPages();
    await notePendingDownload(name, null).catch(() => undefined);
    this.stoppers.delete(name);
    this.tell({ name, share: null, secondsLeft: null, failure });
  }

  private async fetch(name: DownloadName, signal: AbortSignal): Promise<void> {
    const size = DOWNLOADS[name].reduce((total, model) => total + sizeOf(model), 0);
    let before = 0;
    let first: { bytes: number; time: number } | undefined;
    let latest: DownloadState | undefined;
    const timer = setInterval(() => latest && this.tell(latest), TELL_EVERY_MS);
    const onProgress = (own: number): void => {
      const [bytes, time] = [before + own, Date.now()];
      first ??= { bytes, time };
      const timed = time - first.time >= LEAST_TIMED_MS && bytes > first.bytes;
      const secondsLeft = timed
        ? ((size - bytes) * (time - first.time)) / (bytes - first.bytes) / 1000
        : null;
      latest = { name, share: bytes / size, secondsLeft, failure: null };
    };
    try {
      for (const model of DOWNLOADS[name]) {
        await download(model, modelStore, { signal, onProgress });
        before += sizeOf(model);
      }
    } finally {
      clearInterval(timer);
    }
  }

  private tell(state: DownloadState): void {
    this.states.set(state.name, state);
    this.publish(state);
  }
}
