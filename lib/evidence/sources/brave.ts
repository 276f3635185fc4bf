import * as z from 'zod/mini';
import type { FailureCode } from '@/lib/check/failure-codes';
import type { EvidenceSource } from '@/lib/check/interfaces';
import {
  addressOf,
  fetchJson,
  listOf,
  optionalText,
  type SourceConfig,
  webQuery,
  webResult,
  withoutMarkup,
} from './http';
import { Pace } from './pace';
import { siteFilter } from './site-filter';

const resultShape = z.object({
  url: z.string(),
  description: z.string(),
  title: optionalText,
});
const replyShape = z.object({ web: z.optional(z.object({ results: listOf(resultShape) })) });

const OWN_ORIGIN = 'https://api.search.brave.com';
// One a second is what its smallest plan allows.
const PACE = new Pace(1, 1_100);
// It refuses a language that it does not list, and has its own codes for some.
const LANGUAGES =
  'ar bg bn ca cs da de en es et eu fi fr gl gu he hi hr hu is it kn ko lt lv ml mr ms nb nl pa pl ro ru sk sl sr sv ta te th tr uk vi';
const OWN_CODES: Record<string, string> = { ja: 'jp', no: 'nb', pt: 'pt-br', zh: 'zh-hans' };

// The rules go in the address, which must stay short.
const MOST_SITES = { only: 50, without: 0 };

function meaningOf(status: number, body: string): FailureCode | false {
  if (status === 402) return 'search-spend-limit';
  if (body.includes('QUOTA_LIMITED')) return 'search-plan-limit';
  return status === 422 && !body.includes('VALIDATION') && 'search-key-refused';
}

export function brave({ url, key, sites: lists }: SourceConfig): EvidenceSource {
  const sites = siteFilter(MOST_SITES, lists);
  // An inline Goggle: discard all that no other rule names.
  const goggles = sites.only && ['$discard', ...sites.only.map((site) => `$boost,site=${site}`)].join('\n');
  return {
    id: 'brave',
    // Section 3(b)(i) of https://api-dashboard.search.brave.com/terms-of-service
    leadsOnly: true,
    sites,
    async search(query) {
      const q = webQuery(query.text);
      const language =
        OWN_CODES[query.language] ?? LANGUAGES.split(' ').find((code) => code === query.language);
      query.onSent(q);
      const address = addressOf(url, '/res/v1/web/search', {
        q,
        count: 10,
        ...(goggles && { goggles }),
        ...(language && { search_lang: language }),
      });
      const { web } = await fetchJson(address, replyShape, query, {
        headers: { Accept: 'application/json', 'X-Subscription-Token': key },
        pace: address.origin === OWN_ORIGIN ? PACE : undefined,
        meaningOf,
      });
      return (web?.results ?? []).flatMap(({ url, title, description }) =>
        webResult({
          url,
          title: withoutMarkup(title),
          text: withoutMarkup(description),
          snippet: true,
        }),
      );
    },
  };
}
