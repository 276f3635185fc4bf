import { type Remote, wrap } from 'comlink';
import { browser } from 'wxt/browser';
import { CheckError } from '@/lib/check/errors';
import type { CrossEncoder, EntailmentModel } from '@/lib/check/interfaces';
import { pause } from '@/lib/locale/timing';
import { messageOf } from '@/lib/wording/failures';
import { spawnWorker, WORKER, type WorkerApi } from './channel';
import { bytesHeld, type FileStore } from './download';
import { type HubModel, nameOf, RANKING_MODEL, sizeOf } from './model-files';

const LONGEST_START_MS = 30_000;
const PING_EVERY_MS = 500;

async function isRunning(): Promise<boolean> {
  return (await navigator.locks.query()).held?.some(({ name }) => name === WORKER) ?? false;
}

async function startWorker(): Promise<void> {
  if (await isRunning()) return;
  // Chrome's service worker cannot start a worker, and Firefox has no offscreen documents.
  if (browser.offscreen) {
    await browser.offscreen.closeDocument().catch(() => undefined);
    await browser.offscreen.createDocument({
      url: '/offscreen.html',
      reasons: ['WORKERS'],
      justification: 'Runs the on-device checker.',
    });
  } else {
    spawnWorker();
  }
  for (const deadline = Date.now() + LONGEST_START_MS; !(await isRunning()); await pause(20)) {
    if (Date.now() > deadline) throw new CheckError('worker-did-not-start');
  }
}

type Call<Result> = (worker: Remote<WorkerApi>) => Promise<Result>;

/** Null if the worker ends first. */
async function tryWorker<Result>(call: Call<Result>, signal: AbortSignal): Promise<Result | null> {
  await navigator.locks.request(`${WORKER} start`, startWorker);
  const channel = new BroadcastChannel(WORKER);
  const worker = wrap<WorkerApi>(channel);
  const over = new AbortController();
  const waiting = AbortSignal.any([signal, over.signal]);
  async function answer(): Promise<Result> {
    // A new worker holds its lock a moment before it listens, and what is sent in between is lost.
    const pings = [worker.ping()];
    while (!(await Promise.race([...pings, pause(PING_EVERY_MS, waiting)]))) pings.push(worker.ping());
    return call(worker).catch((error: unknown) => {
      throw new CheckError('worker-failed', { cause: messageOf(error).slice(0, 200) });
    });
  }
  try {
    // The lock is free only once the worker is gone.
    return await Promise.race([answer(), navigator.locks.request(WORKER, { signal: waiting }, () => null)]);
  } finally {
    over.abort();
    channel.close();
  }
}

async function askWorker<Result>(call: Call<Result>, signal: AbortSignal): Promise<Result> {
  // The worker may have been unloading as the request left, or have given up on the GPU.
  const result = (await tryWorker(call, signal)) ?? (await tryWorker(call, signal));
  if (!result) throw new CheckError('worker-died');
  return result;
}

const isDownloaded = async (model: HubModel, store: FileStore): Promise<boolean> =>
  (await bytesHeld(model, store)) >= sizeOf(model);

/** Undefined unless the user has downloaded it. */
export async function entailmentModel(
  model: HubModel,
  store: FileStore,
): Promise<EntailmentModel | undefined> {
  if (!(await isDownloaded(model, store))) return undefined;
  return {
    id: nameOf(model),
    read: (passage, claim, signal) => askWorker((worker) => worker.read(model, passage, claim), signal),
  };
}

/** Undefined unless the user has downloaded it. */
export async function crossEncoder(store: FileStore): Promise<CrossEncoder | undefined> {
  if (!(await isDownloaded(RANKING_MODEL, store))) return undefined;
  return (query, texts, signal) => askWorker((worker) => worker.score(query, texts), signal);
}
