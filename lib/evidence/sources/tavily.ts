import * as z from 'zod/mini';
import { toFailure } from '@/lib/check/errors';
import type { FailureCode } from '@/lib/check/failure-codes';
import type { EvidenceSource } from '@/lib/check/interfaces';
import { plainText } from '@/lib/documents/paragraphs';
import { holdsSnippet } from '@/lib/text/snippets';
import { addressOf, fetchJson, listOf, optionalText, type SourceConfig, webQuery, webResult } from './http';
import { siteFilter } from './site-filter';

const RESULTS = 6;
const MOST_SITES = { only: 300, without: 150 };
const LIMITS: Record<number, FailureCode> = { 432: 'search-plan-limit', 433: 'search-spend-limit' };
const replyShape = z.object({
  results: listOf(
    z.object({
      url: z.string(),
      content: z.string(),
      raw_content: optionalText,
      title: optionalText,
      published_date: optionalText,
    }),
  ),
});

export function tavily({ url, key, sites: lists }: SourceConfig): EvidenceSource {
  const sites = siteFilter(MOST_SITES, lists);
  const access: Record<string, string> = key
    ? { Authorization: `Bearer ${key}` }
    : { 'X-Tavily-Access-Mode': 'keyless' };
  return {
    id: 'tavily',
    sites,
    deadlineMs: 15_000,
    async search(asked) {
      const { text, language, onSent } = asked;
      const query = webQuery(text);
      function send(more: object): Promise<z.infer<typeof replyShape>> {
        onSent(query);
        return fetchJson(addressOf(url, '/search'), replyShape, asked, {
          method: 'POST',
          headers: { 'Content-Type': 'application/json', ...access },
          body: JSON.stringify({
            query,
            max_results: RESULTS,
            include_domains: sites.only,
            exclude_domains: sites.without,
            ...more,
          }),
          meaningOf: (status) => LIMITS[status],
        });
      }
      const { results } = await send({ include_raw_content: 'text' }).catch((error) => {
        // One long page can take the reply past its limit.
        if (toFailure(error).code === 'search-too-large') return send({});
        throw error;
      });
      return results.flatMap(({ url, title, content, raw_content, published_date: date }) => {
        const whole = plainText(raw_content ?? '');
        const isRead = holdsSnippet(whole, { text: content }, language);
        return webResult({
          url,
          title,
          date,
          ...(isRead ? { text: whole } : { text: content, snippet: true }),
        });
      });
    },
  };
}
