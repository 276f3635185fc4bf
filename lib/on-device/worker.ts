import { env } from '@huggingface/transformers';
import { expose } from 'comlink';
import { ADAPTER_FILE, hasAdapter } from './adapter';
import { WORKER } from './channel';
import type { FileStore } from './download';
import { loadEngine, loadScorer } from './engine';
import { canUseGpu, type GpuNotes, loadOnGpu } from './gpu';
import { fileOf, type HubModel, RANKING_MODEL } from './model-files';
import type { OpenFile } from './runtime';
import { createWorkerApi, type Loaders } from './serve';

const MOST_THREADS = 4;

export function runWorker(store: FileStore, notes: GpuNotes): void {
  const filesOf =
    (model: HubModel): OpenFile =>
    (name) =>
      store.open(fileOf(model, name));

  const load: Loaders = {
    async engine(model) {
      const adapter = hasAdapter(model) ? await (await fetch(`/${ADAPTER_FILE}`)).blob() : undefined;
      return (await canUseGpu(notes))
        ? loadOnGpu(filesOf(model), notes, adapter)
        : loadEngine(filesOf(model), { device: 'wasm' }, adapter);
    },
    scorer: () => loadScorer(filesOf(RANKING_MODEL), { device: 'wasm' }),
  };

  const runtime = `${location.origin}/runtime/ort-wasm-simd-threaded.asyncify`;
  Object.assign(env.backends.onnx.wasm ?? {}, {
    wasmPaths: { mjs: `${runtime}.mjs`, wasm: `${runtime}.wasm` },
    numThreads:
      typeof SharedArrayBuffer === 'undefined' ? 1 : Math.min(MOST_THREADS, navigator.hardwareConcurrency),
  });
  navigator.locks.request(WORKER, { ifAvailable: true }, async (lock) => {
    if (lock)
      await new Promise<void>((unload) =>
        expose(createWorkerApi(load, unload), new BroadcastChannel(WORKER)),
      );
    postMessage('end');
    // The lock goes with the worker, so that nobody starts another in a page that is about to close.
    await new Promise(() => undefined);
  });
}
