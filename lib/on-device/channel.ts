import { wrap } from 'comlink';
import type { Chances } from '@/lib/support/schema';
import type { HubModel } from './model-files';

/** Names the broadcast channel to the worker, and the lock that the worker holds for as long as it lives. */
export const WORKER = 'on-device';

/** What the worker serves over its channel. */
export interface WorkerApi {
  /** Answers as soon as the worker listens. */
  ping(): true;
  read(model: HubModel, passage: string, claim: string): Promise<Chances>;
  score(query: string, texts: string[]): Promise<number[]>;
  unload(): void;
}

/** Does not wait for an answer, since there may be no worker. */
export function unloadWorker(): void {
  const channel = new BroadcastChannel(WORKER);
  wrap<WorkerApi>(channel).unload();
  channel.close();
}

/** Runs the worker until it asks to be ended, which is the only way to get its memory back. */
export function spawnWorker(onEnded?: () => void): void {
  const worker = new Worker('/on-device-worker.js');
  const end = (): void => {
    worker.terminate();
    onEnded?.();
  };
  worker.addEventListener('message', end);
  worker.addEventListener('error', end);
}
