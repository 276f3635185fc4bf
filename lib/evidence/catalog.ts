import { msg } from '@/lib/locale/translate';
import type { SourceId } from '@/lib/wording/source-names';

export interface SourceInfo {
  id: SourceId;
  about: string;
  /** Where requests go, or empty if the user or the provider gives the address. Keys are bound to it. */
  url: string;
  /** The host access to ask for, where that is wider than `url`. */
  access?: string;
  key?: { variable: string; page: string; optional?: true };
}

export const PROVIDER_SEARCH = 'provider';

export const WIKIPEDIA = {
  id: 'wikipedia',
  about: msg('In the claim’s language. It is sent a few keywords.'),
  url: 'https://en.wikipedia.org/w/api.php',
  access: 'https://*.wikipedia.org/*',
} satisfies SourceInfo;

/** Kept apart from the sources' code, so that the options page can list them without loading it. */
export const SOURCES: SourceInfo[] = [
  WIKIPEDIA,
  {
    id: 'google-fact-check',
    about: msg('Published fact-checks. It is sent a few keywords.'),
    url: 'https://factchecktools.googleapis.com/v1alpha1/claims:search',
    key: {
      variable: 'GOOGLE_FACT_CHECK_API_KEY',
      page: 'https://developers.google.com/fact-check/tools/api',
    },
  },
  {
    id: 'tavily',
    about: msg('Web search. It is sent the claim, and works without a key under a shared limit.'),
    url: 'https://api.tavily.com/search',
    key: { variable: 'TAVILY_API_KEY', page: 'https://app.tavily.com', optional: true },
  },
  {
    id: 'brave',
    about: msg('Web search. It is sent the claim.'),
    url: 'https://api.search.brave.com/res/v1/web/search',
    key: { variable: 'BRAVE_API_KEY', page: 'https://brave.com/search/api/' },
  },
  {
    id: 'searxng',
    about: msg('An instance of your choice, with its JSON format switched on. It is sent the claim.'),
    url: '',
  },
  {
    id: PROVIDER_SEARCH,
    about: msg('With OpenAI or OpenRouter, who bill for each search. It is sent the claim.'),
    url: '',
  },
];

/** What a source lacks before it can be asked. */
export function missingFrom(
  info: SourceInfo,
  { url, key }: { url: string; key: string },
): 'key' | 'address' | null {
  if (info.key && !info.key.optional && !key) return 'key';
  return url || info.id === PROVIDER_SEARCH ? null : 'address';
}
