import { type Engine, loadEngine } from './engine';
import type { OpenFile } from './runtime';
import { Restart } from './serve';

/** Remembers, beyond this worker, that the GPU failed. */
export interface GpuNotes {
  hasGpuFailed(): Promise<boolean>;
  noteGpuFailed(failed: boolean): Promise<void>;
}

export async function canUseGpu({ hasGpuFailed }: GpuNotes): Promise<boolean> {
  const adapter = await navigator.gpu?.requestAdapter().catch(() => null);
  // A GPU made in software is slower than WASM. Before Chromium 136, the adapter itself says so.
  const isSoftware =
    adapter?.info?.isFallbackAdapter ??
    (adapter as { isFallbackAdapter?: boolean } | null)?.isFallbackAdapter;
  return Boolean(adapter) && !isSoftware && !(await hasGpuFailed());
}

export async function loadOnGpu(
  open: OpenFile,
  { noteGpuFailed }: GpuNotes,
  adapter?: Blob,
): Promise<Engine> {
  /** Transformers.js fails every call after its first failure, so WASM can take over only in a new worker. */
  async function giveUp(): Promise<never> {
    await noteGpuFailed(true);
    throw new Restart();
  }
  // Noted beforehand, in case the worker does not survive the attempt.
  await noteGpuFailed(true);
  const engine = await loadEngine(open, { device: 'webgpu' }, adapter).catch(giveUp);
  const read: Engine['read'] = (passage, claim) => engine.read(passage, claim).catch(giveUp);
  // A faulty driver gives wrong numbers and no error.
  const same = await read('It is confirmed that the bridge opened.', 'The bridge opened.');
  const opposite = await read('The permit was denied, and the bridge never opened.', 'The bridge opened.');
  if (!(same.supports > 0.9 && opposite.contradicts > 0.9)) await giveUp();
  await noteGpuFailed(false);
  return { ...engine, read };
}
