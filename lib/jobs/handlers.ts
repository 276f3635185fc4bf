import { cleanClaim } from '@/lib/check/claim';
import { allowOwnRequests } from '@/lib/connect/origin-rule';
import type { PageEvent } from '@/lib/messaging/protocol';
import type { Handlers } from '@/lib/messaging/server';
import { cleanBaseUrl, cleanKey } from '@/lib/models/endpoint';
import { findLocalServers, listModels } from '@/lib/models/model-list';
import { CUSTOM, findPreset } from '@/lib/models/presets';
import { shareAddress } from '@/lib/sharing/share-link';
import { mergeChecks } from '@/lib/storage/history';
import { pruneHistory, unexpired } from '@/lib/storage/retention';
import { loadSettings } from '@/lib/storage/settings';
import type { ArticleChecks } from './article-checks';
import { clearBadge } from './badge';
import type { Cards } from './cards';
import type { Downloads } from './downloads';
import { followUpHandlers } from './follow-up-handlers';
import { keepingAlive } from './keep-alive';
import { pageHandlers } from './page-handlers';
import type { Scopes } from './scopes';
import { openSetUp } from './tabs';

export function createHandlers(
  scopes: Scopes,
  cards: Cards,
  articles: ArticleChecks,
  downloads: Downloads,
  broadcast: (event: PageEvent) => void,
): Handlers {
  return {
    ...followUpHandlers(scopes, cards),
    ...pageHandlers(scopes, cards, articles),
    async check({ claim, evidence, trial }, { isPrivate }) {
      const request = {
        input: { claim: cleanClaim(claim), given: evidence ? [{ text: evidence }] : [] },
        page: null,
        trial,
      };
      return trial || evidence ? scopes.of(isPrivate).start(request) : scopes.of(isPrivate).open(request);
    },
    latest: (_, { isPrivate }) => scopes.latest(isPrivate),
    get: async ({ id }) => (await scopes.find(id))?.record ?? null,
    shareAddress: async ({ id }) =>
      shareAddress((await scopes.find(id))?.record.page ?? null, await loadSettings()),
    downloads: () => downloads.resume(),
    download: async (request) => void (await downloads.start(request)),
    cancelDownload: async ({ name }) => void downloads.cancel(name),
    async remove({ id }) {
      const found = await scopes.find(id);
      for (const gone of (await found?.checks.removeThread(found.record)) ?? [id])
        broadcast({ type: 'removed', id: gone });
    },
    async returnTo({ id }) {
      const found = await scopes.find(id);
      return found?.checks.returnTo(found.record) ?? null;
    },
    openOptions: ({ section }) => openSetUp(section),
    testSource: async ({ source }) => keepingAlive((await import('./test-source')).testSource(source)),
    findLocalServers: () => findLocalServers(),

    async importHistory({ url, onlyRecent }) {
      const { readHistoryFile } = await import('@/lib/sharing/history-file');
      const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
      const [{ checks: all, requests }, { keepDays }] = [readHistoryFile(bytes), await loadSettings()];
      const recent = unexpired(all, keepDays);
      if (recent.length < all.length && !onlyRecent) return { expiring: all.length - recent.length };
      const counts = await keepingAlive(mergeChecks(recent, requests));
      broadcast({ type: 'rewritten' });
      return counts;
    },

    async prune() {
      if (await keepingAlive(pruneHistory())) broadcast({ type: 'rewritten' });
    },

    async seen() {
      if (scopes.normal.running === 0) clearBadge();
    },

    async clear() {
      await Promise.all(scopes.all.map((checks) => checks.clear()));
      broadcast({ type: 'removed', id: null });
    },

    async listModels({ provider, baseUrl, key }) {
      const preset = findPreset(provider) ?? CUSTOM;
      const endpoint = { preset, baseUrl: cleanBaseUrl(baseUrl, preset), key: cleanKey(key) };
      await allowOwnRequests(endpoint);
      return listModels(endpoint);
    },
  };
}
