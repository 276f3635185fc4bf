import * as z from 'zod/mini';
import type { EvidenceSource } from '@/lib/check/interfaces';
import type { Document } from '@/lib/support/schema';
import { keywordQueries, keywordsOf } from '@/lib/text/words';
import { addressOf, fetchJson, listOf, optionalText, type SourceConfig, webResult } from './http';
import { siteFilter } from './site-filter';

const RESULTS = 10;
const KEYWORD_COUNTS = [6, 3];

const reviewShape = z.object({
  url: optionalText,
  title: optionalText,
  reviewDate: optionalText,
  textualRating: optionalText,
  publisher: z.optional(z.object({ name: optionalText })),
});
const replyShape = z.object({
  claims: z.optional(listOf(z.object({ text: z.string(), claimReview: listOf(reviewShape) }))),
});

export function googleFactCheck({ url, key, sites: lists }: SourceConfig): EvidenceSource {
  const sites = siteFilter({ only: 1, without: 0 }, lists);
  const [publisher] = sites.only ?? [];
  return {
    id: 'google-fact-check',
    sites,
    async search(asked): Promise<Document[]> {
      const { text, language, onSent } = asked;
      const keywords = keywordsOf(text, language);
      for (const query of keywordQueries(keywords, KEYWORD_COUNTS)) {
        onSent(query);
        const address = addressOf(url, '/v1alpha1/claims:search', {
          key,
          query,
          languageCode: language,
          pageSize: RESULTS,
          ...(publisher && { reviewPublisherSiteFilter: publisher }),
        });
        const { claims = [] } = await fetchJson(address, replyShape, asked, {
          meaningOf: (status, body) =>
            body.includes('SERVICE_DISABLED')
              ? 'search-api-disabled'
              : status === 400 && 'search-key-refused',
        });
        // A review with no rating is left out: its claim's text would pass for evidence.
        const reviews = claims.flatMap(({ text, claimReview }) =>
          claimReview
            .filter(({ textualRating }) => textualRating)
            .flatMap(({ url, title, reviewDate, textualRating, publisher }) =>
              webResult({
                text,
                url,
                title,
                date: reviewDate,
                rating: textualRating,
                publisher: publisher?.name,
              }),
            ),
        );
        if (reviews.length > 0) return reviews;
      }
      return [];
    },
  };
}
