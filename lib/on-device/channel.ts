import type { Entailment } from '@/lib/check/model';

/** Names the broadcast channel to the worker, and the lock that the worker holds for as long as it lives. */
export const WORKER = 'on-device';

export type WorkerRequest =
  { type: 'weigh'; id: string; passage: string; claim: string } | { type: 'unload' };
export type WorkerReply = { type: 'reply'; id: string } & ({ entailment: Entailment } | { problem: string });

export function tellWorker(request: WorkerRequest): void {
  const channel = new BroadcastChannel(WORKER);
  channel.postMessage(request);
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
