import * as z from 'zod/mini';
import { assertValidPrompts, DEFAULT_PROMPTS } from '@/lib/check/prompts';
import { notSitesText, readSites } from '@/lib/evidence/typed-sites';
import { t } from '@/lib/locale/translate';
import { cleanBaseUrl, cleanUrl } from '@/lib/models/endpoint';
import { findPreset } from '@/lib/models/presets';
import { serverModelsOf } from '@/lib/storage/connections';
import { type Settings, settingsSchema } from '@/lib/storage/settings';
import { FILE_VERSIONS, openEnvelope, refusal } from './envelope';

// A file from somebody else must not start deleting checks. Drafts and earlier servers are the user's own.
const sharedSchema = z.omit(settingsSchema, { keepDays: true, promptDrafts: true, serverModels: true });
export type SharedSettings = z.infer<typeof sharedSchema>;
const fileSchema = z.object({ settings: z.partial(sharedSchema) });

const withoutQuery = (url: string): string => url.replace(/[?#].*/s, '');

/** Keys are stored apart from the settings. SearXNG takes its tokens in its address, so its query is left out. */
export function settingsFile({ keepDays, promptDrafts, serverModels, ...own }: Settings): Blob {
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

export function readSettingsFile(bytes: Uint8Array): Partial<SharedSettings> {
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

// The order of a list means nothing.
const markOf = (value: unknown): string => JSON.stringify(Array.isArray(value) ? value.toSorted() : value);

/** What importing `file` would change. Connections, prices and windows that it lacks stay, and so do the user's SearXNG tokens. */
export function changesIn(file: Partial<SharedSettings>, stored: Settings): Partial<SharedSettings> {
  const merged = {
    ...file,
    ...(file.connections && { connections: { ...stored.connections, ...file.connections } }),
    ...(file.prices && { prices: { ...stored.prices, ...file.prices } }),
    ...(file.contextWindows && { contextWindows: { ...stored.contextWindows, ...file.contextWindows } }),
    ...(file.searxngUrl === withoutQuery(stored.searxngUrl) && { searxngUrl: stored.searxngUrl }),
  };
  return Object.fromEntries(
    Object.entries(merged).filter(
      ([name, value]) => markOf(value) !== markOf(stored[name as keyof Settings]),
    ),
  );
}

/** The change that imports `file`. */
export function importing(file: Partial<SharedSettings>, stored: Settings): Partial<Settings> {
  const changes = changesIn(file, stored);
  return changes.connections ? { ...changes, serverModels: serverModelsOf(stored) } : changes;
}
