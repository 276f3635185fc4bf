import { CheckError } from '@/lib/check/errors';
import type { CrossEncoder, EntailmentModel, EvidenceSource, EvidenceTools } from '@/lib/check/interfaces';
import { checkClaim } from '@/lib/check/method';
import type { CheckControl, CheckOptions, SearchMode } from '@/lib/check/options';
import { DEFAULT_PROMPTS, languageName, type Prompts } from '@/lib/check/prompts';
import { DEFAULT_BAND, DEFAULT_RULE } from '@/lib/check/rule';
import type { Band, Check, Rule } from '@/lib/check/schema';
import type { SiteLists } from '@/lib/check/site-lists';
import type { Claim } from '@/lib/check/state';
import { evidenceModeOf, type TrackRecord } from '@/lib/check/track-record';
import type { SourceInfo } from '@/lib/evidence/catalog';
import type { PageRequest } from '@/lib/evidence/pages/download';
import { BrowserModel, browserModelLanguage } from '@/lib/models/browser-model';
import { ChatModel, type ChatModelOptions } from '@/lib/models/chat-model';
import type { Endpoint } from '@/lib/models/endpoint';
import type { Sampling } from '@/lib/models/parameters';
import { findPreset, IN_BROWSER, needsKey, ON_DEVICE } from '@/lib/models/presets';
import { ENTAILMENT_MODEL, type HubModel, MULTILINGUAL_MODEL } from '@/lib/on-device/model-files';
import { ruleFor } from './rule-for';

/** What to check with, as the settings or the flags give it. */
export interface CheckerConfig extends Sampling {
  /** A preset's id, `on-device` or `browser`. */
  provider: string;
  connection?: { baseUrl: string; model: string };
  /** In tokens. It sets how much evidence the model gets. */
  contextWindow?: number;
  /** Those of the catalogue with the address to ask, or ready-made ones. */
  sources: ({ info: SourceInfo; url: string } | EvidenceSource)[];
  searchMode: SearchMode;
  sites?: SiteLists;
  withoutFactCheckers?: boolean;
  prompts?: Prompts;
  /** A language's tag or name. */
  language?: string;
  region?: string;
  band?: Band;
  modelQueries?: boolean;
  contact?: string;
  /** Another address for Crossref. */
  crossrefUrl?: string;
  /** The user's tests of this model with these prompts. */
  trackRecords?: TrackRecord[];
  /** An error rate is in force, so a check that none of those tests covers gives no verdict. */
  hasErrorRate?: boolean;
}

/** What differs between the extension and Node. */
export interface Platform {
  /** The key for a server, and what is remembered of its model. */
  connect(server: Omit<Endpoint, 'key'>, model: string): Promise<ChatModelOptions & { key: string }>;
  sourceKey(info: SourceInfo, url: string): Promise<string>;
  requestPage: PageRequest;
  /** Whether the user has allowed a site, where they must. */
  mayAsk?(origin: string): Promise<boolean>;
  /** These two give undefined for a model that the user has not agreed to download. */
  entailmentModel(model: HubModel): Promise<EntailmentModel | undefined>;
  crossEncoder(): Promise<CrossEncoder | undefined>;
  /** Gives an earlier search's result for the same `key`, so that a measurement need not repeat it. */
  remember?<Result>(key: unknown, compute: () => Promise<Result>): Promise<Result>;
}

export interface Checker {
  /** The id of the model that judges. */
  model: string;
  /** Null for a model that runs on this device. */
  endpoint: Endpoint | null;
  options: CheckOptions;
  /** How a review asks about the papers that a draft cites. */
  crossref?: { url?: string; contact?: string } & Pick<Platform, 'mayAsk'>;
  /** The rule that a check of this claim follows, and the test that measured such checks. */
  ruleFor(claim: Claim): { rule: Rule; trackRecord: TrackRecord | null };
  check(
    claim: Claim,
    control?: CheckControl & Partial<Pick<CheckOptions, 'rule' | 'searchMode'>>,
  ): Promise<Check>;
}

type Judge = Pick<Checker, 'model' | 'endpoint'> &
  Pick<CheckOptions, 'languageModel' | 'entailmentModel' | 'multilingualModel' | 'language'>;

async function connectJudge(config: CheckerConfig, platform: Platform): Promise<Judge> {
  const { provider, connection, temperature, maxTokens, contextWindow, language = 'en' } = config;
  if (provider === ON_DEVICE) {
    const [entailmentModel, multilingualModel] = await Promise.all(
      [ENTAILMENT_MODEL, MULTILINGUAL_MODEL].map(platform.entailmentModel),
    );
    if (!entailmentModel) throw new CheckError('not-downloaded');
    return { model: entailmentModel.id, endpoint: null, entailmentModel, multilingualModel, language };
  }
  if (provider === IN_BROWSER) {
    const spoken = await browserModelLanguage(language);
    const languageModel = new BrowserModel(spoken);
    return { model: languageModel.id, endpoint: null, languageModel, language: spoken };
  }
  const preset = findPreset(provider);
  if (!preset || !connection) throw new CheckError('no-model');
  const { baseUrl, model } = connection;
  const { key, ...remembered } = await platform.connect({ preset, baseUrl }, model);
  if (!key && needsKey(preset)) throw new CheckError('no-key', { provider: preset.name });
  const endpoint = { preset, baseUrl, key };
  const languageModel = new ChatModel(endpoint, model, {
    ...remembered,
    temperature,
    maxTokens,
    contextWindow,
  });
  return { model, endpoint, languageModel, language };
}

/** The one place where a checker is wired: the extension, its model test, the command line and the library call it. */
export async function createChecker(config: CheckerConfig, platform: Platform): Promise<Checker> {
  const { model, endpoint, language, ...models } = await connectJudge(config, platform);
  const { band = DEFAULT_BAND, trackRecords = [] } = config;
  let tools: Promise<EvidenceTools> | undefined;
  const options: CheckOptions = {
    ...models,
    loadEvidenceTools() {
      tools ??= import('./evidence-tools').then(({ createEvidenceTools }) =>
        createEvidenceTools(config, platform, endpoint && { endpoint, model }),
      );
      return tools;
    },
    searchMode: config.sources.length > 0 ? config.searchMode : 'off',
    sites: config.sites,
    prompts: config.prompts ?? DEFAULT_PROMPTS,
    modelQueries: config.modelQueries ?? true,
    rule: { ...DEFAULT_RULE, band, memoryBand: band },
    language: languageName(language),
    readerLanguage: config.language,
    region: config.region?.trim() ?? '',
  };
  const ruleOf: Checker['ruleFor'] = (claim) =>
    ruleFor(evidenceModeOf(claim, options.searchMode), band, trackRecords, config.hasErrorRate);
  return {
    model,
    endpoint,
    options,
    crossref: { url: config.crossrefUrl, contact: config.contact, mayAsk: platform.mayAsk },
    ruleFor: ruleOf,
    check(claim, control) {
      const { rule, trackRecord } = ruleOf(claim);
      const smallBudget = Boolean(trackRecord?.bound && !trackRecord.byWindow);
      return checkClaim(claim, { ...options, rule, smallBudget, ...control });
    },
  };
}
