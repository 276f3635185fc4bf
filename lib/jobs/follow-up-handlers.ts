import type { FollowUpReplies } from '@/lib/messaging/follow-up-requests';
import type { Asker, Handlers } from '@/lib/messaging/server';
import type { CheckRecord } from '@/lib/storage/check-record';
import { threadWords } from '@/lib/storage/thread-words';
import type { Cards } from './cards';
import { FollowUps } from './follow-ups';
import { askIfNeeded, openPagePermission } from './page-permission';
import type { Scopes } from './scopes';
import { listSite, standingOf } from './site-choices';
import { UnsentTexts } from './unsent-texts';

export function followUpHandlers(scopes: Scopes, cards: Cards): Pick<Handlers, keyof FollowUpReplies> {
  const unsent = new UnsentTexts();
  const followUps = (id: string, { isPrivate }: Asker): Promise<FollowUps> =>
    FollowUps.of(id, isPrivate, scopes, cards);
  async function undo(id: string, asker: Asker): Promise<CheckRecord> {
    const following = await followUps(id, asker);
    return following.undo((await scopes.find(following.earlier.previousId ?? ''))?.record);
  }

  return {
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
    async threadWords({ id }) {
      const found = await scopes.find(id);
      return found && threadWords(await found.checks.threadOf(found.record), found.record);
    },
    async unsent({ id }, asker) {
      const found = await scopes.find(id);
      return found ? unsent.of(asker, found.record.input.claim) : {};
    },
    keepUnsent: ({ claim, field, text }, asker) => unsent.keep(asker, claim, field, text),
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
    again: async ({ id }, asker) => (await followUps(id, asker)).again(),
    followUp: async ({ id, ...change }, asker) => (await followUps(id, asker)).amended(change),
    split: async ({ id }, asker) => (await followUps(id, asker)).split(),
    allowPages: ({ id }, asker) => openPagePermission(id, asker, scopes),
  };
}
