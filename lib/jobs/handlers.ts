import { browser } from 'wxt/browser';
import { cleanClaim } from '@/lib/check/claim';
import { allowOwnRequests } from '@/lib/connect/origin-rule';
import type { PageEvent } from '@/lib/messaging/protocol';
import type { Asker, Handlers } from '@/lib/messaging/server';
import { cleanBaseUrl, cleanKey } from '@/lib/models/endpoint';
import { findLocalServers, listModels } from '@/lib/models/model-list';
import { CUSTOM, findPreset } from '@/lib/models/presets';
import { shareAddress } from '@/lib/sharing/share-link';
import { type CheckRecord, waitsForSetUp } from '@/lib/storage/check-record';
import { mergeChecks, withAnnotations } from '@/lib/storage/history';
import { pruneHistory, wouldExpire } from '@/lib/storage/retention';
import { loadSettings } from '@/lib/storage/settings';
import type { ArticleChecks } from './article-checks';
import { clearBadge } from './badge';
import { captureArea } from './capture';
import type { Cards } from './cards';
import type { Downloads } from './downloads';
import { FollowUps } from './follow-ups';
import { keepingAlive } from './keep-alive';
import { askIfNeeded, openPagePermission } from './page-permission';
import type { Scopes } from './scopes';
import { listSite, standingOf } from './site-choices';
import { openSetUp } from './tabs';

export function createHandlers(
  scopes: Scopes,
  cards: Cards,
  articles: ArticleChecks,
  downloads: Downloads,
  broadcast: (event: PageEvent) => void,
): Handlers {
  const followUps = (id: string, { isPrivate }: Asker): Promise<FollowUps> =>
    FollowUps.of(id, isPrivate, scopes, cards);
  async function undo(id: string, asker: Asker): Promise<CheckRecord> {
    const following = await followUps(id, asker);
    return following.undo((await scopes.find(following.earlier.previousId ?? ''))?.record);
  }
  async function remove(id: string): Promise<undefined> {
    await Promise.all(scopes.all.map((checks) => checks.remove(id)));
    broadcast({ type: 'removed', id });
  }

  return {
    check: async ({ claim, evidence, trial }, { isPrivate }) =>
      scopes.of(isPrivate).start({
        input: { claim: cleanClaim(claim), given: evidence ? [{ text: evidence }] : [] },
        page: null,
        trial,
      }),
    latest: (_, { isPrivate }) => scopes.latest(isPrivate),
    get: async ({ id }) => (await scopes.find(id))?.record ?? null,
    shareAddress: async ({ id }) =>
      shareAddress((await scopes.find(id))?.record.page ?? null, await loadSettings()),
    async cancel({ id }, asker) {
      for (const checks of scopes.all) checks.cancel(id);
      const { assessment, before } = (await scopes.find(id))?.record ?? {};
      const losesResult = assessment?.failure?.kind === 'cancelled' && before && before.outcome !== 'error';
      return losesResult ? undo(id, asker).catch(() => null) : null;
    },
    async undo({ id }, asker) {
      const blocked = (await scopes.find(id))?.record.before?.blocked;
      const previous = await undo(id, asker);
      if (blocked) await listSite(blocked.site, blocked.wasPreferred ? 'preferred' : null);
      return previous;
    },
    siteStanding: async ({ id, url }, asker) => standingOf((await followUps(id, asker)).earlier, url),
    async listSite({ id, url, preferred }, asker) {
      const { earlier } = await followUps(id, asker);
      await listSite((await standingOf(earlier, url)).site, preferred ? 'preferred' : null);
      return standingOf(earlier, url);
    },
    blockSite: async ({ id, url }, asker) => (await followUps(id, asker)).withoutSiteOf(url),
    async steer({ id, steer }, asker) {
      const record = await (await followUps(id, asker)).steered(steer);
      if (steer.action === 'reference') void askIfNeeded(record, asker, scopes);
      return record;
    },
    downloads: () => downloads.resume(),
    download: async (request) => void (await downloads.start(request)),
    cancelDownload: async ({ name }) => void downloads.cancel(name),
    remove: ({ id }) => remove(id),
    openOptions: ({ section }) => openSetUp(section),
    testSource: async ({ source }) => keepingAlive((await import('./test-source')).testSource(source)),
    findLocalServers: () => findLocalServers(),

    async again({ id }, asker) {
      const following = await followUps(id, asker);
      const [{ earlier }, record] = [following, await following.again()];
      // A claim that only waited for the settings needs no second record.
      const onlyWaited = waitsForSetUp(earlier) && (!earlier.before || earlier.before.outcome === 'error');
      if (
        onlyWaited &&
        record.private === earlier.private &&
        !(await withAnnotations([earlier]))[0]?.annotation
      )
        await remove(id);
      return record;
    },
    followUp: async ({ id, ...change }, asker) => (await followUps(id, asker)).amended(change),
    split: async ({ id }, asker) => (await followUps(id, asker)).split(),
    allowPages: ({ id }, asker) => openPagePermission(id, asker, scopes),
    lookAtPicture: async ({ id, area }, asker) =>
      (await followUps(id, asker)).withPicture(await captureArea(asker.cardTab ?? -1, area)),

    checkPage: async ({ tabId }) => void (await articles.start(await browser.tabs.get(tabId))),
    checkClaims: async ({ article, positions }, asker) =>
      void (await articles.checkMore(asker.cardTab ?? -1, article, positions)),
    stopArticle: async ({ running }, asker) => void articles.stop(asker.cardTab ?? -1, running),

    async importHistory({ url, onlyRecent }) {
      const { readHistoryFile } = await import('@/lib/sharing/history-file');
      const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
      const [all, { keepDays }] = [readHistoryFile(bytes), await loadSettings()];
      const recent = all.filter((check) => !wouldExpire(check, keepDays));
      if (recent.length < all.length && !onlyRecent) return { expiring: all.length - recent.length };
      const counts = await keepingAlive(mergeChecks(recent));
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
