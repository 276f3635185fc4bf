import { CheckError } from '@/lib/check/errors';
import type { EvidenceSource } from '@/lib/check/interfaces';
import { isBlockedBy, NO_LISTS } from '@/lib/check/site-lists';
import { type Endpoint, isLoopback } from '@/lib/models/endpoint';
import type { SourceId } from '@/lib/wording/source-names';
import { missingFrom, PROVIDER_SEARCH, type SourceInfo } from '../catalog';
import { brave } from './brave';
import { googleFactCheck } from './google-fact-check';
import type { SourceConfig } from './http';
import { providerSearch } from './provider-search';
import { searxng } from './searxng';
import { tavily } from './tavily';
import { wikipedia } from './wikipedia';

const MAKERS: Record<Exclude<SourceId, typeof PROVIDER_SEARCH>, (config: SourceConfig) => EvidenceSource> = {
  wikipedia,
  'google-fact-check': googleFactCheck,
  tavily,
  brave,
  searxng,
};

export function createSource(
  info: SourceInfo,
  config: SourceConfig,
  provider: { endpoint: Endpoint; model: string } | null,
): EvidenceSource {
  const missing = missingFrom(info, config);
  const source =
    info.id === PROVIDER_SEARCH
      ? provider && providerSearch(provider.endpoint, provider.model, config.sites)
      : MAKERS[info.id](config);
  // A provider's results are a model's words, wherever it runs.
  const onLoopback = info.id !== PROVIDER_SEARCH && URL.canParse(config.url) && isLoopback(config.url);
  const { sites = NO_LISTS } = config;
  // No result could be kept, so the claim is not sent.
  if (sites.onlyPreferred && sites.preferred.every((site) => isBlockedBy(sites, site)))
    return { id: info.id, search: async () => [] };
  if (source && !missing) return { ...source, onLoopback };
  const code = missing ? (`search-${missing}-missing` as const) : 'search-not-offered';
  return { id: info.id, search: () => Promise.reject(new CheckError(code)) };
}
