import { env } from '@huggingface/transformers';
import { modelStore } from '@/lib/storage/model-store';
import { WORKER } from './channel';
import { type Engine, loadEngine } from './engine';
import { ENTAILMENT_MODEL, fileOf } from './model-files';
import type { OpenFile } from './runtime';
import { serveRequests } from './serve';

const MOST_THREADS = 4;

const open: OpenFile = (name) => modelStore.open(fileOf(ENTAILMENT_MODEL, name));

async function loadOnGpu(): Promise<Engine | null> {
  const adapter = await navigator.gpu?.requestAdapter();
  // A GPU made in software is slower than WASM.
  if (!adapter || adapter.info.isFallbackAdapter) return null;
  const engine = await loadEngine(open, { device: 'webgpu' });
  // A faulty driver gives wrong numbers and no error.
  const same = await engine('The bridge opened in May.', 'The bridge opened in May.');
  const opposite = await engine('The bridge opened in May.', 'The bridge never opened.');
  return same.supports > 0.9 && opposite.contradicts > 0.9 ? engine : null;
}

async function load(): Promise<Engine> {
  const runtime = `${location.origin}/runtime/ort-wasm-simd-threaded.asyncify`;
  Object.assign(env.backends.onnx.wasm ?? {}, {
    wasmPaths: { mjs: `${runtime}.mjs`, wasm: `${runtime}.wasm` },
    numThreads:
      typeof SharedArrayBuffer === 'undefined' ? 1 : Math.min(MOST_THREADS, navigator.hardwareConcurrency),
  });
  return (await loadOnGpu().catch(() => null)) ?? loadEngine(open, { device: 'wasm' });
}

export function runWorker(): void {
  navigator.locks.request(WORKER, { ifAvailable: true }, async (lock) => {
    if (lock) await serveRequests(new BroadcastChannel(WORKER), load);
    postMessage('end');
    // The lock goes with the worker, so that nobody starts another in a page that is about to close.
    await new Promise(() => undefined);
  });
}
