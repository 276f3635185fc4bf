import { browser } from 'wxt/browser';
import { digest } from '@/lib/check/digest';
import type { CheckOptions } from '@/lib/check/options';
import { languageName } from '@/lib/check/prompts';
import type { TrackRecord } from '@/lib/evaluation/track-record';
import type { Endpoint } from '@/lib/models/endpoint';
import { ModelTestStore } from '@/lib/storage/model-tests';
import { loadSettings, promptsOf, type Settings } from '@/lib/storage/settings';
import { connectModel } from './connect';

export interface Setup {
  settings: Settings;
  endpoint: Endpoint | null;
  /** Names the model together with its prompts, which is what a test measures. */
  testId: string;
  trackRecord: TrackRecord | null;
  options: CheckOptions;
}

/** How a check would run with the settings as they are now. */
export async function loadSetup(): Promise<Setup> {
  const settings = await loadSettings();
  const { model, endpoint, language } = await connectModel(
    settings,
    settings.language || browser.i18n.getUILanguage(),
  );
  const prompts = promptsOf(settings);
  const testId = await digest([endpoint?.baseUrl ?? '', model.id, prompts]);
  const trackRecord = await new ModelTestStore(testId).trackRecord();
  const { band, region, searchMode } = settings;
  const options = {
    model,
    prompts,
    band,
    memoryBand: trackRecord?.calibration?.band,
    language: languageName(language),
    region: region.trim(),
    searchMode,
  };
  return { settings, endpoint, testId, trackRecord, options };
}
