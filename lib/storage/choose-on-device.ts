import { WIKIPEDIA } from '@/lib/evidence/catalog';
import { ON_DEVICE } from '@/lib/models/presets';
import type { Settings } from './settings';

export function searchAlways({ searchMode, sources }: Settings): Partial<Settings> {
  // A source that got claims only on request must not start getting them all.
  return {
    searchMode: 'always',
    sources: [...new Set([WIKIPEDIA.id, ...(searchMode === 'always' ? sources : [])])],
  };
}

export function chooseOnDevice(stored: Settings, withSearch: boolean): Partial<Settings> {
  return { provider: ON_DEVICE, ...(withSearch && searchAlways(stored)) };
}

const modelOf = ({ provider, connections }: Settings): string =>
  JSON.stringify([provider, connections[provider]]);
const searchOf = ({ searchMode, sources }: Settings): string => JSON.stringify([searchMode, sources]);

/** The choice that began a download, made at its end. A model or a search that was saved since `begun` stays. */
export function chooseDownloaded(
  stored: Settings,
  begun: Settings,
  { from, withSearch }: { from: string; withSearch: boolean },
): Partial<Settings> {
  if (stored.provider !== from || modelOf(stored) !== modelOf(begun)) return {};
  return chooseOnDevice(stored, withSearch && searchOf(stored) === searchOf(begun));
}
