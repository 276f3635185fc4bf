import type { EvidenceSource, EvidenceTools } from '@/lib/check/interfaces';
import { isPreferredBy, listsMark, NO_LISTS, type SiteLists } from '@/lib/check/site-lists';
import { choosePassages } from '@/lib/evidence/choose-passages';
import { crossEncoderReranker } from '@/lib/evidence/cross-encoder';
import type { PageRequest } from '@/lib/evidence/pages/download';
import { createPageReader } from '@/lib/evidence/pages/page-reader';
import { type Preference, wordRerankerFor } from '@/lib/evidence/ranking';
import { createSource } from '@/lib/evidence/sources';
import type { Endpoint } from '@/lib/models/endpoint';
import { ENTAILMENT_MODEL, MULTILINGUAL_MODEL } from '@/lib/on-device/model-files';
import { assertNotBlocked } from './blocked';
import type { CheckerConfig, Platform } from './create-checker';

/** `lists` is the mark of the site lists, which change what a service is asked. */
function remembering(
  source: EvidenceSource,
  remember: NonNullable<Platform['remember']>,
  lists: string | undefined,
): EvidenceSource {
  return {
    ...source,
    async search(query) {
      const { text, context, language, isQuery } = query;
      const { queries, documents } = await remember(
        [source.id, text, context, language, Number(isQuery ?? false), ...(lists ? [lists] : [])],
        async () => {
          const sent: string[] = [];
          return {
            documents: await source.search({ ...query, onSent: (one) => sent.push(one) }),
            queries: sent,
          };
        },
      );
      for (const sent of queries) query.onSent(sent);
      return documents;
    },
  };
}

/** Every step of a redirect is a request, so nothing is ever sent to a blocked site. */
function refusingBlocked(request: PageRequest, sites: SiteLists): PageRequest {
  return async (url, ...rest) => {
    assertNotBlocked(sites, url.href);
    return request(url, ...rest);
  };
}

export async function createEvidenceTools(
  {
    sources,
    withoutFactCheckers,
    contact,
    sites = NO_LISTS,
  }: Pick<CheckerConfig, 'sources' | 'sites' | 'contact' | 'withoutFactCheckers'>,
  platform: Partial<
    Pick<Platform, 'sourceKey' | 'requestPage' | 'crossEncoder' | 'entailmentModel' | 'remember'>
  > = {},
  provider: { endpoint: Endpoint; model: string } | null = null,
): Promise<EvidenceTools> {
  const made = sources.map(async (source) =>
    'info' in source
      ? createSource(
          source.info,
          {
            url: source.url,
            contact,
            sites,
            key: (await platform.sourceKey?.(source.info, source.url)) ?? '',
          },
          provider,
        )
      : source,
  );
  const [crossEncoder, ...ready] = await Promise.all([platform.crossEncoder?.(), ...made]);
  const isPreferred: Preference = ({ url }) => isPreferredBy(sites, url);
  const reranker = crossEncoder
    ? crossEncoderReranker(crossEncoder, isPreferred)
    : wordRerankerFor(isPreferred);
  const lists = await listsMark(sites);
  const { remember, requestPage } = platform;
  return {
    pageReader: requestPage && createPageReader(refusingBlocked(requestPage, sites), { withoutFactCheckers }),
    sources: ready.map((source) =>
      remember && !source.leadsOnly ? remembering(source, remember, lists) : source,
    ),
    citationModel: async (language) =>
      platform.entailmentModel?.(language === 'en' ? ENTAILMENT_MODEL : MULTILINGUAL_MODEL),
    choosePassages: (request) => choosePassages(request, { reranker, withoutFactCheckers, sites }),
  };
}
