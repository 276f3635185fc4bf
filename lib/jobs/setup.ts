import { browser } from 'wxt/browser';
import type { CheckOptions } from '@/lib/check/check';
import { CheckError } from '@/lib/check/errors';
import { languageName } from '@/lib/check/prompts';
import { ChatModel } from '@/lib/models/chat-model';
import { findPreset, needsKey } from '@/lib/models/presets';
import { loadKey } from '@/lib/storage/keys';
import { loadRejectedFields, saveRejectedFields } from '@/lib/storage/model-notes';
import { loadSettings, promptsOf } from '@/lib/storage/settings';
import { allowOwnRequests } from './origin-rule';

export interface Setup {
  baseUrl: string;
  options: Required<Pick<CheckOptions, 'model' | 'prompts' | 'band' | 'language'>>;
}

/** How a check would run with the settings as they are now. */
export async function loadSetup(): Promise<Setup> {
  const settings = await loadSettings();
  const preset = findPreset(settings.provider);
  const connection = settings.connections[settings.provider];
  if (!preset || !connection) {
    throw new CheckError(
      'not-configured',
      'Choose a model in Caveat’s settings. Your claim is kept until then.',
    );
  }
  const { baseUrl, model: id } = connection;
  const [key, rejected] = await Promise.all([
    loadKey(preset.id, baseUrl),
    loadRejectedFields(baseUrl, id),
    allowOwnRequests({ preset, baseUrl, key: '' }),
  ]);
  if (!key && needsKey(preset)) {
    throw new CheckError(
      'not-configured',
      `Add your ${preset.name} API key in the settings. Your claim is kept.`,
    );
  }
  const model = new ChatModel({ preset, baseUrl, key }, id, {
    rejected,
    // If this is not saved, it is learned again.
    onLearned: (fields) => void saveRejectedFields(baseUrl, id, fields).catch(() => undefined),
  });
  const language = languageName(settings.language || browser.i18n.getUILanguage());
  return { baseUrl, options: { model, prompts: promptsOf(settings), band: settings.band, language } };
}
