import type { EvidenceSource, Retriever } from '@/lib/check/evidence/types';
import { SOURCES, type SourceInfo, WIKIPEDIA } from '@/lib/evidence/catalog';
import { askSource, createRetriever } from '@/lib/evidence/retriever';
import { createSource } from '@/lib/evidence/sources';
import { loadKey, serviceOfSource } from '@/lib/storage/keys';
import { loadSettings, type Settings } from '@/lib/storage/settings';
import { loadSetup, type Setup } from './setup';

/** Its key is read only when it is asked, so that a check with no search does not wait for it. */
function lazySource(info: SourceInfo, settings: Settings, setup: Setup | null): EvidenceSource {
  const url = info.id === 'searxng' ? settings.searxngUrl : info.url;
  const provider = setup?.endpoint ? { endpoint: setup.endpoint, model: setup.options.model.id } : null;
  return {
    ...createSource(info, { url, key: 'unread' }, provider),
    search: async (query) =>
      createSource(info, { url, key: await loadKey(serviceOfSource(info.id), url) }, provider).search(query),
  };
}

/** The sources that are switched on. With none, a search that the reader asks for goes to Wikipedia. */
function enabledSources(setup: Setup): EvidenceSource[] {
  const chosen = SOURCES.filter(({ id }) => setup.settings.sources.includes(id));
  return (chosen.length > 0 ? chosen : [WIKIPEDIA]).map((info) => lazySource(info, setup.settings, setup));
}

export function retrieverFor(setup: Setup, pageUrl: string | undefined): Retriever {
  return createRetriever(enabledSources(setup), { pageUrl });
}

/** Runs one real search, and gives the number of results. */
export async function testSource(id: string): Promise<number> {
  const info = SOURCES.find((source) => source.id === id);
  if (!info) throw new Error('There is no such source.');
  const source = lazySource(info, await loadSettings(), await loadSetup().catch(() => null));
  const query = {
    text: 'The Great Wall of China is visible from space.',
    language: 'en',
    page: 0,
    signal: new AbortController().signal,
  };
  const [, { found, failure }] = await askSource(source, query);
  if (failure) throw new Error(failure);
  return found;
}
