import { useState } from 'react';
import { t } from '@/lib/locale/translate';
import { cleanBaseUrl, cleanKey } from '@/lib/models/endpoint';
import { CUSTOM, findPreset, needsKey, type Preset } from '@/lib/models/presets';
import type { TrialConnection } from '@/lib/storage/from-settings';
import { saveKey } from '@/lib/storage/keys';
import type { Settings } from '@/lib/storage/settings';
import { changeSettings } from '../stores/settings-store';
import { useSavedKey } from '../stores/use-saved-key';

export interface Draft {
  preset: Preset;
  baseUrl: string;
  model: string;
  /** Null until the user types one. It belongs to `origin`, or if that is empty, to the next address that is given. */
  typedKey: { key: string; origin: string } | null;
}

export function draftFor(provider: string, { connections }: Settings): Draft {
  const preset = findPreset(provider) ?? findPreset('openai') ?? CUSTOM;
  const saved = connections[preset.id];
  return {
    preset,
    baseUrl: saved?.baseUrl ?? preset.baseUrl,
    model: saved?.model ?? preset.defaultModel ?? '',
    typedKey: null,
  };
}

function originOf({ baseUrl, preset }: Draft): string {
  try {
    return new URL(cleanBaseUrl(baseUrl, preset)).origin;
  } catch {
    return '';
  }
}

interface ConnectionDraft {
  draft: Draft;
  key: string;
  /** The form shows the connection that checks use, and that has all it needs. */
  isActive: boolean;
  change(change: Partial<Draft>): void;
  typeKey(key: string): void;
  /** Call it when the address is complete. */
  bindKey(): void;
  /** Throws if the form cannot be used as it is. */
  validate(): TrialConnection;
  save(): Promise<void>;
}

/** The connection form's state. A key, saved or typed, never follows the address to another origin. */
export function useConnectionDraft(settings: Settings, initial?: Partial<Draft>): ConnectionDraft {
  const stored = draftFor(settings.provider, settings);
  // Until the user edits it, the form follows what any tab saves.
  const [edited, setEdited] = useState<Draft | null>(initial ? { ...stored, ...initial } : null);
  const draft = edited ?? stored;
  const { preset, typedKey } = draft;
  const origin = originOf(draft);
  const savedKey = useSavedKey(preset.id, origin);
  const typed = typedKey && [origin, ''].includes(typedKey.origin) ? typedKey.key : null;
  const key = typed ?? savedKey ?? '';
  const change: ConnectionDraft['change'] = (part) =>
    setEdited((latest) => ({ ...(latest ?? stored), ...part }));

  function validate(): TrialConnection {
    const baseUrl = cleanBaseUrl(draft.baseUrl, preset);
    // Emptying the field on purpose is how a key is removed.
    if (!cleanKey(key) && needsKey(preset) && !savedKey)
      throw new Error(t('{provider} needs an API key.', { provider: preset.name }));
    if (!draft.model.trim()) throw new Error(t('Choose a model, or type its id.'));
    return { provider: preset.id, baseUrl, model: draft.model.trim(), key: cleanKey(key) };
  }

  async function save(): Promise<void> {
    const { baseUrl, model, key: cleaned } = validate();
    if (typed !== null) await saveKey(preset.id, origin, cleaned);
    await changeSettings(({ connections }) => ({
      provider: preset.id,
      connections: { ...connections, [preset.id]: { baseUrl, model } },
    }));
    setEdited((latest) => (latest === edited ? null : latest));
  }

  const isSaved =
    preset.id === settings.provider &&
    draft.baseUrl === stored.baseUrl &&
    draft.model === stored.model &&
    key === savedKey;
  return {
    draft,
    key,
    isActive: isSaved && (key !== '' || !needsKey(preset)),
    change,
    typeKey: (text) => change({ typedKey: { key: text, origin } }),
    bindKey: () => typedKey?.origin === '' && change({ typedKey: { ...typedKey, origin } }),
    validate,
    save,
  };
}
