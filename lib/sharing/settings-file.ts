import * as z from 'zod/mini';
import { assertValidPrompts, DEFAULT_PROMPTS } from '@/lib/check/prompts';
import { notSitesText, readSites } from '@/lib/evidence/typed-sites';
import { t } from '@/lib/locale/translate';
import { cleanBaseUrl, cleanUrl } from '@/lib/models/endpoint';
import { findPreset } from '@/lib/models/presets';
import { type Settings, settingsSchema } from '@/lib/storage/settings';
import { FILE_VERSIONS, openEnvelope, refusal } from './envelope';

// A file from somebody else must not start deleting checks.
const fileSchema = z.object({ settings: z.partial(z.omit(settingsSchema, { keepDays: true })) });

const withoutQuery = (url: string): string => url.replace(/[?#].*/s, '');

/** Keys are stored apart from the settings. SearXNG takes its tokens in its address, so its query is left out. */
export function settingsFile({ keepDays: _, ...own }: Settings): Blob {
  const settings = { ...own, searxngUrl: withoutQuery(own.searxngUrl) };
  return new Blob(
    [
      JSON.stringify(
        { format: 'caveat-settings', version: FILE_VERSIONS['caveat-settings'], settings },
        null,
        2,
      ),
    ],
    {
      type: 'application/json',
    },
  );
}

function isUsable(provider: string, baseUrl: string): boolean {
  const preset = findPreset(provider);
  // The settings page shows no address for such a provider, so a file must not slip one in.
  if (preset && !preset.editableUrl) return baseUrl === preset.baseUrl;
  return /^https?:/.test(baseUrl) && URL.canParse(baseUrl) && cleanBaseUrl(baseUrl, preset) === baseUrl;
}

export function readSettingsFile(bytes: Uint8Array): Partial<Settings> {
  const { settings } = openEnvelope(bytes, 'caveat-settings', () => fileSchema);
  for (const [provider, { baseUrl }] of Object.entries(settings.connections ?? {})) {
    if (!isUsable(provider, baseUrl))
      throw refusal(t('This file gives an address that “{provider}” cannot have.', { provider }));
  }
  if (settings.searxngUrl) cleanUrl(settings.searxngUrl);
  assertValidPrompts({ ...DEFAULT_PROMPTS, ...settings.prompts });
  for (const name of ['preferredSites', 'blockedSites'] as const) {
    if (!settings[name]) continue;
    // A list may have been edited by hand.
    const { sites, bad } = readSites(settings[name].join('\n'));
    if (bad.length > 0) throw refusal(notSitesText(bad));
    settings[name] = sites;
  }
  return settings;
}

/** What importing `file` would change. Connections and prices that it lacks stay, and so do the user's SearXNG tokens. */
export function changesIn(file: Partial<Settings>, stored: Settings): Partial<Settings> {
  const merged = {
    ...file,
    connections: { ...stored.connections, ...file.connections },
    prices: { ...stored.prices, ...file.prices },
    ...(file.searxngUrl === withoutQuery(stored.searxngUrl) && { searxngUrl: stored.searxngUrl }),
  };
  return Object.fromEntries(
    Object.entries(merged).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(stored[name as keyof Settings]),
    ),
  );
}
