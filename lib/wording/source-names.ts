import { msg, t } from '@/lib/locale/translate';

export const SOURCE_NAMES = {
  wikipedia: 'Wikipedia',
  'google-fact-check': 'Google Fact Check Tools',
  tavily: 'Tavily',
  brave: 'Brave Search',
  searxng: 'SearXNG',
  provider: msg('Built-in web search'),
};

export type SourceId = keyof typeof SOURCE_NAMES;

/** The name of a search step's source. An unknown one is shown as it stands. */
export function sourceName(id: string): string {
  const [kind, provider] = id.split(':');
  if (kind === 'provider' && provider) return t('{provider} web search', { provider: t(provider) });
  return Object.hasOwn(SOURCE_NAMES, id) ? t(SOURCE_NAMES[id as SourceId]) : id;
}
