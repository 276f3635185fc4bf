import { browser } from 'wxt/browser';
import type { PageReplies } from '@/lib/messaging/page-requests';
import type { Handlers } from '@/lib/messaging/server';
import type { ArticleChecks } from './article-checks';
import { captureArea } from './capture';
import type { Cards } from './cards';
import { FollowUps } from './follow-ups';
import { openSourcesTab } from './page-permission';
import type { Scopes } from './scopes';

export function pageHandlers(
  scopes: Scopes,
  cards: Cards,
  articles: ArticleChecks,
): Pick<Handlers, keyof PageReplies> {
  return {
    lookAtPicture: async ({ id, area }, asker) =>
      (await FollowUps.of(id, asker.isPrivate, scopes, cards)).withPicture(
        await captureArea(asker.cardTab ?? -1, area),
      ),

    checkPage: async ({ tabId }) => void (await articles.start(await browser.tabs.get(tabId))),
    checkClaims: async ({ article, positions }, asker) =>
      void (await articles.checkMore(asker.cardTab ?? -1, article, positions)),
    pickClaims: async ({ speech, afresh }, { cardTab }) =>
      void (await articles.start(await browser.tabs.get(cardTab ?? -1), { speech, afresh })),
    async checkSources(_, { cardTab }) {
      await cards.allowMarks(cardTab ?? -1);
      await openSourcesTab(cardTab ?? -1);
    },
    stopArticle: async ({ running }, asker) => void articles.stop(asker.cardTab ?? -1, running),
  };
}
