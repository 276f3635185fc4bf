import { browser } from 'wxt/browser';
import { cleanClaim } from '@/lib/check/claim';
import type { PageEvent } from '@/lib/messaging/protocol';
import type { Handlers } from '@/lib/messaging/server';
import { cleanBaseUrl, cleanKey } from '@/lib/models/endpoint';
import { findLocalServers, listModels } from '@/lib/models/model-list';
import { CUSTOM, findPreset } from '@/lib/models/presets';
import { mergeChecks, withReviews } from '@/lib/storage/history';
import { pruneHistory } from '@/lib/storage/retention';
import type { ArticleChecks } from './article-checks';
import { clearBadge } from './badge';
import { captureArea } from './capture';
import type { Cards } from './cards';
import type { Checks } from './checks';
import { FollowUps } from './follow-ups';
import { keepingAlive } from './keep-alive';
import { allowOwnRequests } from './origin-rule';

export function createHandlers(
  checks: Checks,
  cards: Cards,
  articles: ArticleChecks,
  broadcast: (event: PageEvent) => void,
): Handlers {
  const followUps = new FollowUps(checks, cards);
  async function remove(id: string): Promise<undefined> {
    checks.discard((record) => record.id === id);
    await checks.ledger.remove(id);
    broadcast({ type: 'removed', id });
  }

  return {
    check: async ({ claim, ...request }) =>
      checks.start({ ...request, input: { claim: cleanClaim(claim) }, page: null }),
    latest: (request) => checks.latest(request.private),
    get: ({ id }) => checks.find(id),
    cancel: async ({ id }) => void checks.cancel(id),
    remove: ({ id }) => remove(id),
    openOptions: async () => void (await browser.runtime.openOptionsPage()),
    testSource: async ({ source }) => keepingAlive((await import('./search-setup')).testSource(source)),
    findLocalServers: () => findLocalServers(),

    async again({ id }) {
      const earlier = await followUps.earlier(id);
      const record = await followUps.again(earlier);
      // A claim that only waited for the settings needs no second record.
      const onlyWaited = earlier.result.error?.kind === 'not-configured' && !earlier.previousId;
      if (onlyWaited && !(await withReviews([earlier]))[0]?.review) await remove(id);
      return record;
    },
    followUp: async ({ id, ...change }, cardTab) =>
      followUps.amended(await followUps.earlier(id), change, cardTab !== null),
    split: async ({ id }) => followUps.split(await followUps.earlier(id)),
    lookAtPicture: async ({ id, area }, cardTab) =>
      followUps.withPicture(await followUps.earlier(id), await captureArea(cardTab ?? -1, area)),

    checkPage: async ({ tabId }) => void (await articles.start(await browser.tabs.get(tabId))),
    checkClaims: async ({ article, positions }, cardTab) =>
      void (await articles.checkMore(cardTab ?? -1, article, positions)),
    stopArticle: async ({ running }, cardTab) => void articles.stop(cardTab ?? -1, running),

    async importHistory({ url }) {
      const { readHistoryFile } = await import('@/lib/record/history-file');
      const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
      const counts = await keepingAlive(mergeChecks(readHistoryFile(bytes)));
      broadcast({ type: 'rewritten' });
      return counts;
    },

    async prune() {
      if (await keepingAlive(pruneHistory())) broadcast({ type: 'rewritten' });
    },

    async seen() {
      if (checks.running === 0) clearBadge();
    },

    async clear() {
      checks.discard(() => true);
      await checks.ledger.clear();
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
