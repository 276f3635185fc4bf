import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { CrossEncoder, EntailmentModel } from '@/lib/check/interfaces';
import { ADAPTER_FILE, hasAdapter } from '@/lib/on-device/adapter';
import type { Engine, Scorer } from '@/lib/on-device/engine';
import { type HubModel, nameOf, RANKING_MODEL } from '@/lib/on-device/model-files';
import type { Device, OpenFile } from '@/lib/on-device/runtime';
import { messageOf } from '@/lib/wording/failures';
import type { ResultCache } from '../result-cache';
import { notify } from '../terminal';
import { fetchModel } from './files';
import { loadOnce } from './loads';
import { prepareRuntime } from './runtime';

// Nothing is downloaded or loaded until there is a passage to read.

async function load<Loaded>(
  model: HubModel,
  loaderIn: (
    engines: typeof import('@/lib/on-device/engine'),
  ) => (open: OpenFile, device: Device) => Promise<Loaded>,
): Promise<Loaded> {
  const [open, device] = [await fetchModel(model), await prepareRuntime()];
  return loaderIn(await import('@/lib/on-device/engine'))(open, device);
}

export function localEntailmentModel(model: HubModel, cache?: ResultCache): EntailmentModel {
  const id = nameOf(model);
  const adapter = hasAdapter(model) ? readFileSync(new URL(ADAPTER_FILE, import.meta.url)) : undefined;
  // A reading that was made with another adapter, or with none, is not reused.
  const reader = adapter ? `${id}+${createHash('sha256').update(adapter).digest('hex')}` : id;
  const engine = loadOnce(() =>
    load(
      model,
      ({ loadEngine }) =>
        (open, device) =>
          loadEngine(open, device, adapter && new Blob([adapter])),
    ),
  );
  const read = async (passage: string, claim: string): ReturnType<Engine['read']> =>
    (await engine()).read(passage, claim);
  return {
    id,
    read: (passage, claim) =>
      cache?.remember([reader, passage, claim], () => read(passage, claim)) ?? read(passage, claim),
  };
}

export function localCrossEncoder(cache?: ResultCache): CrossEncoder {
  const scorer = loadOnce(() =>
    load(RANKING_MODEL, ({ loadScorer }) => loadScorer).catch((error: unknown) => {
      notify(`Passages are ranked by their words alone. ${messageOf(error)}`);
      throw error;
    }),
  );
  const score: Scorer = async (query, texts) => (await scorer())(query, texts);
  if (!cache) return score;
  const scoreOne = (query: string, text: string): Promise<number> =>
    cache.remember(
      [nameOf(RANKING_MODEL), query, text],
      async () => (await score(query, [text]))[0] as number,
    );
  return (query, texts) => Promise.all(texts.map((text) => scoreOne(query, text)));
}
