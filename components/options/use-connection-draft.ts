import { useState } from 'react';
import { t } from '@/lib/locale/translate';
import { cleanBaseUrl, cleanKey } from '@/lib/models/endpoint';
import { CUSTOM, findPreset, needsKey, type Preset } from '@/lib/models/presets';
import { connecting, modelAt, type Server } from '@/lib/storage/connections';
import type { TrialConnection } from '@/lib/storage/from-settings';
import { saveKey } from '@/lib/storage/keys';
import type { Settings } from '@/lib/storage/settings';
import { changeSettings, useSettings } from '../stores/settings-store';
import { useSavedKey } from '../stores/use-saved-key';

/** The fields that the user has changed. The others follow what any tab saves. */
export interface Edits {
  provider?: string;
  baseUrl?: string;
  model?: string;
  /** It belongs to `origin`, or if that is empty, to the next address that is given. */
  typedKey?: { key: string; origin: string };
  /** The server that the form showed when typing began. What is typed stays with it. */
  server?: Server;
}

export interface Draft {
  preset: Preset;
  baseUrl: string;
  model: string;
}

/** Empty while the address cannot be used. */
function cleanAddress(baseUrl: string, preset: Preset): string {
  try {
    return cleanBaseUrl(baseUrl, preset);
  } catch {
    return '';
  }
}

const providerOf = (settings: Settings, edits: Edits): string =>
  edits.provider ?? edits.server?.provider ?? settings.provider;

export function draftOf(settings: Settings, edits: Edits): Draft {
  const preset = findPreset(providerOf(settings, edits)) ?? CUSTOM;
  const saved = settings.connections[preset.id];
  const baseUrl = edits.baseUrl ?? edits.server?.baseUrl ?? saved?.baseUrl ?? preset.baseUrl;
  const kept = modelAt(settings, { provider: preset.id, baseUrl: cleanAddress(baseUrl, preset) });
  return { preset, baseUrl, model: edits.model ?? kept ?? saved?.model ?? preset.defaultModel ?? '' };
}

interface ConnectionDraft {
  draft: Draft;
  key: string;
  /** False until one is picked, where checks use no server. */
  hasProvider: boolean;
  hasTypedKey: boolean;
  /** The form shows the connection that checks use, and that has all it needs. */
  isActive: boolean;
  /** Starts again from what is saved for this provider. */
  pick(provider: string, typedKey?: string): void;
  change(change: Edits): void;
  typeKey(key: string): void;
  /** Call it when the address is complete. */
  bindKey(): void;
  /** Throws if the form cannot be used as it is. */
  validate(): TrialConnection;
  /** Resolves with false if another tab has put another server in use since typing began. */
  save(): Promise<boolean>;
}

/** The connection form's state. A key, saved or typed, never follows the address to another origin. */
export function useConnectionDraft(settings: Settings, initial: Edits = {}): ConnectionDraft {
  const [edits, setEdits] = useState(initial);
  const draft = draftOf(settings, edits);
  const { preset } = draft;
  const { typedKey } = edits;
  const originOf = (of: Draft): string => {
    const address = cleanAddress(of.baseUrl, of.preset);
    return address && new URL(address).origin;
  };
  const origin = originOf(draft);
  const savedKey = useSavedKey(preset.id, origin);
  const typed = typedKey && [origin, ''].includes(typedKey.origin) ? typedKey.key : null;
  const key = typed ?? savedKey ?? '';
  const change: ConnectionDraft['change'] = (part) =>
    setEdits((latest) => ({ server: { provider: preset.id, baseUrl: draft.baseUrl }, ...latest, ...part }));

  function pick(provider: string, key?: string): void {
    const origin = originOf(draftOf(settings, { provider }));
    setEdits({ provider, typedKey: key === undefined ? undefined : { key, origin } });
  }

  function validate(): TrialConnection {
    const baseUrl = cleanBaseUrl(draft.baseUrl, preset);
    // Emptying the field on purpose is how a key is removed.
    if (!cleanKey(key) && needsKey(preset) && !savedKey)
      throw new Error(t('{provider} needs an API key.', { provider: preset.name }));
    if (!draft.model.trim()) throw new Error(t('Choose a model, or type its id.'));
    return { provider: preset.id, baseUrl, model: draft.model.trim(), key: cleanKey(key) };
  }

  async function save(): Promise<boolean> {
    const { key: cleaned, ...form } = validate();
    if (typed !== null) await saveKey(preset.id, origin, cleaned);
    await changeSettings((stored) => connecting(stored, form, edits));
    setEdits((latest) => (latest === edits ? {} : latest));
    const now = useSettings.getState().settings;
    return now?.provider === form.provider && now.connections[form.provider]?.baseUrl === form.baseUrl;
  }

  const inUse = draftOf(settings, {});
  const isSaved =
    preset.id === settings.provider &&
    draft.baseUrl === inUse.baseUrl &&
    draft.model === inUse.model &&
    key === savedKey;
  return {
    draft,
    key,
    hasProvider: findPreset(providerOf(settings, edits)) !== undefined,
    hasTypedKey: typedKey !== undefined,
    isActive: isSaved && (key !== '' || !needsKey(preset)),
    pick,
    change,
    typeKey: (text) => change({ typedKey: { key: text, origin } }),
    bindKey: () => typedKey?.origin === '' && change({ typedKey: { ...typedKey, origin } }),
    validate,
    save,
  };
}
