import { browser } from 'wxt/browser';
import type { Rule } from '@/lib/check/schema';
import { listsMark } from '@/lib/check/site-lists';
import type { EvidenceMode, TrackRecord } from '@/lib/check/track-record';
import { type Checker, type CheckerConfig, createChecker, type Platform } from '@/lib/connect/create-checker';
import { allowOwnRequests } from '@/lib/connect/origin-rule';
import { mayAsk, requestPage } from '@/lib/connect/request-page';
import { hadSiteLists, hadSources, ruleFor } from '@/lib/connect/rule-for';
import { SOURCES, type SourceInfo, WIKIPEDIA } from '@/lib/evidence/catalog';
import { digest } from '@/lib/locale/digest';
import { BROWSER_MODEL } from '@/lib/models/browser-model';
import { IN_BROWSER, ON_DEVICE } from '@/lib/models/presets';
import { ENTAILMENT_MODEL, nameOf } from '@/lib/on-device/model-files';
import { loadKey, serviceOfSource } from './keys';
import { loadRejectedFields, saveRejectedFields } from './model-notes';
import { loadTrackRecords } from './saved-tests';
import { loadSettings, promptsOf, type Settings } from './settings';
import { siteListsOf } from './site-settings';
import { modelStore } from './weights-store';

// Two requests each: six is all that a browser opens to an HTTP/1.1 server.
export const MOST_CHECKS_AT_ONCE = 3;

export const EXTENSION: Platform = {
  async connect({ preset, baseUrl }, model) {
    const [key, rejected] = await Promise.all([
      loadKey(preset.id, baseUrl),
      loadRejectedFields(baseUrl, model),
      allowOwnRequests({ preset, baseUrl }),
    ]);
    // If this is not saved, it is learned again.
    const onLearned = (fields: string[]): void =>
      void saveRejectedFields(baseUrl, model, fields).catch(() => undefined);
    return { key, rejected, onLearned };
  },
  sourceKey: ({ id }, url) => loadKey(serviceOfSource(id), url),
  requestPage,
  mayAsk,
  entailmentModel: async (model) =>
    (await import('@/lib/on-device/client')).entailmentModel(model, modelStore),
  crossEncoder: async () => (await import('@/lib/on-device/client')).crossEncoder(modelStore),
};

export interface Setup {
  settings: Settings;
  /** Names the model together with its prompts, which is what a test measures. */
  testId: string;
  /** The mark of the site lists, if there are any. */
  siteLists?: string;
  checker: Checker;
}

export function sourceIn(settings: Settings, info: SourceInfo): { info: SourceInfo; url: string } {
  return { info, url: info.id === 'searxng' ? settings.searxngUrl : info.url };
}

function configOf(settings: Settings): CheckerConfig {
  const { provider, connections, searchMode, region, band } = settings;
  const chosen = SOURCES.filter(({ id }) => settings.sources.includes(id));
  return {
    provider,
    connection: connections[provider],
    contextWindow: settings.contextWindows[connections[provider]?.model ?? ''],
    // With none switched on, a search that the reader asks for goes to Wikipedia.
    sources: (chosen.length > 0 ? chosen : [WIKIPEDIA]).map((info) => sourceIn(settings, info)),
    searchMode,
    sites: siteListsOf(settings),
    prompts: promptsOf(settings),
    language: settings.language || browser.i18n.getUILanguage(),
    region,
    band,
  };
}

function testIdOf({ provider, connection, prompts }: CheckerConfig): Promise<string> {
  const own = { [ON_DEVICE]: nameOf(ENTAILMENT_MODEL), [IN_BROWSER]: BROWSER_MODEL }[provider];
  return digest(own ? ['', own, prompts] : [connection?.baseUrl, connection?.model, prompts]);
}

async function recordsFor(testId: string, settings: Settings): Promise<TrackRecord[]> {
  const siteLists = await listsMark(siteListsOf(settings));
  return (await loadTrackRecords(testId)).filter(
    (record) => hadSources(record, settings.sources) && hadSiteLists(record, siteLists),
  );
}

/** The rule that a check with this evidence mode follows now. */
export async function loadRule(evidenceMode: EvidenceMode): Promise<Rule> {
  const settings = await loadSettings();
  return ruleFor(evidenceMode, settings.band, await recordsFor(await testIdOf(configOf(settings)), settings))
    .rule;
}

/** A connection that is not saved. */
export interface TrialConnection {
  provider: string;
  baseUrl: string;
  model: string;
  key: string;
}

/** Checks from memory with `connection`, and stores nothing. */
export async function loadTrialSetup({ provider, key, ...connection }: TrialConnection): Promise<Setup> {
  const settings = await loadSettings();
  const connect: Platform['connect'] = async (server) => {
    await allowOwnRequests(server);
    return { key };
  };
  const config = { ...configOf(settings), provider, connection, searchMode: 'off' as const };
  return { settings, testId: '', checker: await createChecker(config, { ...EXTENSION, connect }) };
}

/** How a check would run with the settings as they are now, but for `change`. */
export async function loadSetup(change: Partial<CheckerConfig> = {}): Promise<Setup> {
  const settings = await loadSettings();
  const config = configOf(settings);
  const testId = await testIdOf(config);
  const trackRecords = await recordsFor(testId, settings);
  const hasErrorRate = Boolean(ruleFor(settings.searchMode, settings.band, trackRecords).rule.bound);
  const checker = await createChecker({ ...config, trackRecords, hasErrorRate, ...change }, EXTENSION);
  return { settings, testId, siteLists: await listsMark(checker.options.sites), checker };
}
