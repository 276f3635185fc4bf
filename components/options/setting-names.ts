import type { SearchMode } from '@/lib/check/options';
import { msg, t } from '@/lib/locale/translate';
import type { Settings } from '@/lib/storage/settings';

export const SEARCH_MODES: Record<SearchMode, string> = {
  always: msg('Always (recommended)'),
  abstain: msg('When Caveat cannot tell'),
  off: msg('Only when I ask'),
};

const NAMES: Record<keyof Settings, string> = {
  provider: msg('Provider'),
  connections: msg('Servers and models'),
  prompts: msg('Prompts'),
  band: msg('Unsure band'),
  language: msg('Explanation language'),
  region: msg('Home region'),
  searchMode: msg('When to search'),
  sources: msg('Sources'),
  searxngUrl: msg('SearXNG address'),
  preferredSites: msg('Preferred sites'),
  blockedSites: msg('Blocked sites'),
  onlyPreferred: msg('Search only my preferred sites'),
  autoContext: msg('Use page context without asking'),
  prices: msg('Prices'),
  contextWindows: msg('Context window'),
  keepDays: msg('Keep checks'),
  reviewer: msg('Your organisation'),
  keptParameters: msg('Parameters to keep in shared addresses'),
};

function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? t('on') : t('off');
  if (Array.isArray(value)) return value.join(', ');
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  return Object.entries(value)
    .map(([name, inner]) => `${name}: ${inWords(inner)}`)
    .join(', ');
}

/** A setting's name, and its value in `before` and in `after`. */
export function describeChange(
  name: keyof Settings,
  before: Settings,
  after: Settings,
): [string, string, string] {
  const valueIn = (settings: Settings): string =>
    (name === 'searchMode' ? t(SEARCH_MODES[settings.searchMode]) : inWords(settings[name])) || t('None');
  return [t(NAMES[name]), valueIn(before), valueIn(after)];
}
