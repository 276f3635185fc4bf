import { useState } from 'react';

export interface Download {
  /** A fraction of 1, or null while nothing is being downloaded. */
  share: number | null;
  /** Resolves with false if it was cancelled. */
  start(work: (signal: AbortSignal, onProgress: (share: number) => void) => Promise<void>): Promise<boolean>;
  cancel(): void;
}

export function useDownload(): Download {
  const [stopper, setStopper] = useState<AbortController | null>(null);
  const [share, setShare] = useState(0);
  const start: Download['start'] = async (work) => {
    const own = new AbortController();
    setStopper(own);
    try {
      await work(own.signal, (done) => setShare(Math.round(done * 500) / 500));
    } catch (error) {
      if (!own.signal.aborted) throw error;
    } finally {
      setStopper(null);
    }
    return !own.signal.aborted;
  };
  return { share: stopper && share, start, cancel: () => stopper?.abort() };
}
