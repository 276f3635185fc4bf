import { browser } from 'wxt/browser';
import { cleanClaim } from '@/lib/check/claim';
import { CheckError } from '@/lib/check/errors';
import type { PageEvent } from '@/lib/messaging/protocol';
import type { Handlers } from '@/lib/messaging/server';
import { cleanBaseUrl, cleanKey } from '@/lib/models/endpoint';
import { findLocalServers, listModels } from '@/lib/models/model-list';
import { CUSTOM, findPreset } from '@/lib/models/presets';
import { clearBadge } from './badge';
import type { Cards } from './cards';
import type { Checks } from './checks';
import { allowOwnRequests } from './origin-rule';

export function createHandlers(
  checks: Checks,
  cards: Cards,
  broadcast: (event: PageEvent) => void,
): Handlers {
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
    findLocalServers: () => findLocalServers(),

    async again({ id }, cardTab) {
      const earlier = await checks.find(id);
      if (!earlier)
        throw new CheckError('invalid-input', 'This check was deleted. Highlight the claim again.');
      // A claim that only waited for the settings needs no second record.
      const waited = earlier.result.error?.kind === 'not-configured';
      const { claim, context } = earlier.result;
      const record = checks.start({
        input: { claim, context },
        page: earlier.page,
        private: earlier.private,
        fresh: true,
        previousId: waited ? undefined : id,
      });
      const tabs = cardTab === null ? await cards.tabsShowing(id) : [cardTab];
      const current = (await checks.find(record.id)) ?? record;
      for (const tabId of tabs) cards.replace(tabId, id, current);
      if (waited) await remove(id);
      return current;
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
