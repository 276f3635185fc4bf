import type { Model } from '@/lib/check/model';
import type { Engine } from '@/lib/on-device/engine';
import { onDeviceModel } from '@/lib/on-device/model';
import { ENTAILMENT_MODEL } from '@/lib/on-device/model-files';
import { fetchModel } from './files';
import { prepareRuntime } from './runtime';

async function load(): Promise<Engine> {
  const [open, device] = [await fetchModel(ENTAILMENT_MODEL), await prepareRuntime()];
  return (await import('@/lib/on-device/engine')).loadEngine(open, device);
}

/** Nothing is downloaded or loaded until there is a passage to read. */
export function localOnDeviceModel(): Model {
  let engine: Promise<Engine> | undefined;
  return onDeviceModel(async (passage, claim) => {
    engine ??= load();
    return (await engine)(passage, claim);
  });
}
