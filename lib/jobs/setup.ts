import { browser } from 'wxt/browser';
import { digest } from '@/lib/check/digest';
import { CheckError } from '@/lib/check/errors';
import type { CheckOptions } from '@/lib/check/options';
import { languageName } from '@/lib/check/prompts';
import type { TrackRecord } from '@/lib/evaluation/track-record';
import { ChatModel } from '@/lib/models/chat-model';
import type { Endpoint } from '@/lib/models/endpoint';
import { findPreset, needsKey } from '@/lib/models/presets';
import { loadKey } from '@/lib/storage/keys';
import { loadRejectedFields, saveRejectedFields } from '@/lib/storage/model-notes';
import { ModelTestStore } from '@/lib/storage/model-tests';
import { loadSettings, promptsOf, type Settings } from '@/lib/storage/settings';
import { allowOwnRequests } from './origin-rule';

export interface Setup {
  settings: Settings;
  endpoint: Endpoint;
  /** Names the model together with its prompts, which is what a test measures. */
  testId: string;
  trackRecord: TrackRecord | null;
  options: CheckOptions;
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
  const prompts = promptsOf(settings);
  const testId = await digest([baseUrl, id, prompts]);
  const [trackRecord, key, rejected] = await Promise.all([
    new ModelTestStore(testId).trackRecord(),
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
  const endpoint = { preset, baseUrl, key };
  const model = new ChatModel(endpoint, id, {
    rejected,
    // If this is not saved, it is learned again.
    onLearned: (fields) => void saveRejectedFields(baseUrl, id, fields).catch(() => undefined),
  });
  const language = languageName(settings.language || browser.i18n.getUILanguage());
  const { band, region, searchMode } = settings;
  const options = {
    model,
    prompts,
    band,
    memoryBand: trackRecord?.calibration?.band,
    language,
    region: region.trim(),
    searchMode,
  };
  return { settings, endpoint, testId, trackRecord, options };
}
