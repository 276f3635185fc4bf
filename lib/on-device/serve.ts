import { messageOf } from '@/lib/check/errors';
import type { WorkerReply, WorkerRequest } from './channel';
import type { Engine } from './engine';

const UNLOAD_AFTER_MS = 120_000;

/** Ends the worker with no reply, so that the request is made again to a new one. */
export class Restart extends Error {}

/** Answers requests, and resolves when it is time to unload. */
export function serveRequests(channel: BroadcastChannel, load: () => Promise<Engine>): Promise<void> {
  const reply = (message: WorkerReply): void => channel.postMessage(message);
  let engine: Promise<Engine> | undefined;
  let working = 0;
  // A request is repeated until it is answered.
  const heard = new Set<string>();
  return new Promise((unload) => {
    let timer = setTimeout(unload, UNLOAD_AFTER_MS);
    channel.onmessage = async ({ data }: MessageEvent<WorkerRequest>) => {
      if (data.type === 'unload') return unload();
      if (heard.has(data.id)) return;
      heard.add(data.id);
      clearTimeout(timer);
      working += 1;
      try {
        engine ??= load();
        reply({ type: 'reply', id: data.id, entailment: await (await engine)(data.passage, data.claim) });
      } catch (error) {
        if (!(error instanceof Restart)) reply({ type: 'reply', id: data.id, problem: messageOf(error) });
        // After a failure, the runtime fails every later call too.
        unload();
      }
      if (--working === 0) timer = setTimeout(unload, UNLOAD_AFTER_MS);
    };
  });
}
