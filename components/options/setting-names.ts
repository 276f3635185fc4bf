import type { SearchMode } from '@/lib/check/options';
import type { Prompts } from '@/lib/check/prompts';
import { language, msg, plural, t } from '@/lib/locale/translate';
import { findPreset, IN_BROWSER, ON_DEVICE } from '@/lib/models/presets';
import { dollars } from '@/lib/models/prices';
import type { SharedSettings } from '@/lib/sharing/settings-file';
import { sourceName } from '@/lib/wording/source-names';

export const SEARCH_MODES: Record<SearchMode, string> = {
  always: msg('Always (recommended)'),
  abstain: msg('When Caveat cannot tell'),
  off: msg('Only when I ask'),
};

const NAMES: Record<keyof SharedSettings, string> = {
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
  reviewer: msg('Your organisation'),
  keptParameters: msg('Parameters to keep in shared addresses'),
};

const PROMPT_USES: Prompts = { gate: msg('For the early reading'), explain: msg('For the explanation') };

function providerName(id: string): string {
  if (id === ON_DEVICE) return t('On this device, with no key');
  if (id === IN_BROWSER) return t('The browser’s own model');
  const preset = findPreset(id);
  return preset ? t(preset.name) : id;
}

function languageIn(tag: string): string {
  if (!tag) return t('Same as the browser');
  try {
    return new Intl.DisplayNames(language(), { type: 'language' }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}

/** The lines that say how a value changes. */
type Describe<Value> = (before: Value, after: Value) => string[];

const whole =
  <Value>(words: (value: Value) => string): Describe<Value> =>
  (before, after) => [`${words(before) || t('None')} → ${words(after) || t('None')}`];

/** A line for each entry that changes. */
const byEntry =
  <Value>(
    words: (value: Value) => string,
    title = (key: string): string => key,
  ): Describe<Record<string, Value>> =>
  (before, after) =>
    Object.entries(after).flatMap(([key, value]) => {
      const was = Object.hasOwn(before, key) ? words(before[key] as Value) : t('None');
      return was === words(value) ? [] : [`${title(key)}: ${was} → ${words(value)}`];
    });

const byMember =
  (words = (member: string): string => member): Describe<string[]> =>
  (before, after) => {
    const only = (these: string[], others: Set<string>): string =>
      these
        .filter((member) => !others.has(member))
        .map(words)
        .join(', ');
    const [added, removed] = [only(after, new Set(before)), only(before, new Set(after))];
    return [
      added && t('Adds {names}.', { names: added }),
      removed && t('Removes {names}.', { names: removed }),
    ].filter(Boolean);
  };

const text = whole<string>(String);
const onOrOff = whole<boolean>((on) => (on ? t('on') : t('off')));

const CHANGES: { [Name in keyof SharedSettings]: Describe<SharedSettings[Name]> } = {
  provider: whole(providerName),
  connections: byEntry(
    ({ model, baseUrl }) => t('{model} at {address}', { model, address: baseUrl }),
    providerName,
  ),
  prompts: (before, after) =>
    (['gate', 'explain'] as const)
      .filter((name) => before[name] !== after[name])
      .map((name) => {
        const was = before[name] === undefined ? t('Caveat’s wording') : t('your wording');
        const next = after[name] === undefined ? t('Caveat’s wording') : t('the file’s wording');
        return `${t(PROMPT_USES[name])}: ${was} → ${next}`;
      }),
  band: whole((band) => t('{low} to {high}', { ...band })),
  language: whole(languageIn),
  region: text,
  searchMode: whole((mode) => t(SEARCH_MODES[mode])),
  sources: byMember(sourceName),
  searxngUrl: text,
  preferredSites: byMember(),
  blockedSites: byMember(),
  onlyPreferred: onOrOff,
  autoContext: onOrOff,
  prices: byEntry((price) =>
    t('{input} for a million tokens sent, and {output} for a million received', {
      input: dollars(price.input),
      output: dollars(price.output),
    }),
  ),
  contextWindows: byEntry((tokens) =>
    tokens ? plural(tokens, '{count} token', '{count} tokens') : t('None'),
  ),
  reviewer: text,
  keptParameters: byMember(),
};

/** A setting's name, and how it differs between `before` and `after`. */
export function describeChange<Name extends keyof SharedSettings>(
  name: Name,
  before: SharedSettings,
  after: SharedSettings,
): { label: string; lines: string[] } {
  return { label: t(NAMES[name]), lines: CHANGES[name](before[name], after[name]) };
}
