import { LEAST_WINDOW } from '@/lib/check/budget';
import type { EntailmentModel, EvidenceSource } from '@/lib/check/interfaces';
import { assertValidPrompts, DEFAULT_PROMPTS } from '@/lib/check/prompts';
import { type Checker, type CheckerConfig, createChecker } from '@/lib/connect/create-checker';
import { InputError } from '@/lib/documents/decode';
import { missingFrom, SOURCES, type SourceInfo } from '@/lib/evidence/catalog';
import { cleanBaseUrl, cleanKey, cleanUrl, type Endpoint } from '@/lib/models/endpoint';
import { listModels } from '@/lib/models/model-list';
import { CUSTOM, findPreset, needsKey, ON_DEVICE, PRESETS, type Preset } from '@/lib/models/presets';
import {
  ENTAILMENT_MODEL,
  type HubModel,
  megabytes,
  nameOf,
  RANKING_MODEL,
  sizeOf,
} from '@/lib/on-device/model-files';
import { sourceName } from '@/lib/wording/source-names';
import { assertCalibrates, checkerMark, readCalibration } from './calibration-file';
import type { CheckerOptions } from './caveat';
import type { ResultCache } from './result-cache';
import { chooseSites } from './site-flags';
import { sourceIds } from './source-ids';

/** The library's options, which are also the flags. */
export type Choices = CheckerOptions & Pick<CheckerConfig, 'temperature'>;

export const PROVIDER_IDS = [...PRESETS.map((preset) => preset.id), ON_DEVICE].join(', ');
export const SOURCE_IDS = SOURCES.map(({ id }) => id).join(', ');
export const DOWNLOAD = `a download of ${megabytes(sizeOf(ENTAILMENT_MODEL) + sizeOf(RANKING_MODEL))} MB`;

const fromEnvironment = (variable: string | undefined): string =>
  cleanKey((variable && process.env[variable]) || '');

/** OpenAI's key leaves for another address only through OPENAI_BASE_URL or `--provider openai`. */
function keyVariable(preset: Preset, baseUrl: string): string | undefined {
  if (preset.keyVariable && preset !== CUSTOM) return preset.keyVariable;
  const openAis = [findPreset('openai')?.baseUrl, process.env.OPENAI_BASE_URL].flatMap((url) => url || []);
  const isOpenAis =
    preset === CUSTOM && openAis.some((url) => cleanUrl(url).origin === new URL(baseUrl).origin);
  if (isOpenAis && process.env.OPENAI_API_KEY) return 'OPENAI_API_KEY';
  return baseUrl === preset.baseUrl ? undefined : CUSTOM.keyVariable;
}

function chooseEndpoint({ provider, baseUrl: given, apiKey }: Choices): Endpoint {
  const address = given ?? (provider ? undefined : process.env.OPENAI_BASE_URL || undefined);
  const preset = findPreset(provider ?? (address === undefined ? 'openai' : CUSTOM.id));
  if (!preset) throw new InputError(`There is no provider “${provider}”. Choose one of ${PROVIDER_IDS}.`);
  if (address === undefined && !preset.baseUrl) throw new InputError(`${preset.name} needs --base-url.`);

  const baseUrl = address === undefined ? preset.baseUrl : cleanBaseUrl(address, preset);
  const key = apiKey === undefined ? fromEnvironment(keyVariable(preset, baseUrl)) : cleanKey(apiKey);
  if (!key && needsKey(preset)) {
    throw new InputError(
      `No API key: set ${preset.keyVariable}. For a local server, use --provider ollama or --base-url URL.\nWith no key, --provider on-device --evidence wikipedia checks on this computer, after ${DOWNLOAD}.`,
    );
  }
  return { preset, key, baseUrl };
}

async function chooseModel(choices: Choices, endpoint: Endpoint): Promise<string> {
  const named = choices.model?.trim() || endpoint.preset.defaultModel;
  const models = named ? [named] : await listModels(endpoint);
  if (models.length === 1) return models[0] as string;
  throw new InputError(
    `Name a model with --model. The server offers: ${models.slice(0, 30).join(', ') || 'none'}.`,
  );
}

function assertFitsOnDevice({ baseUrl, prompts, model }: Choices): void {
  const own = nameOf(ENTAILMENT_MODEL);
  if (baseUrl || prompts) throw new InputError('The on-device checker takes no --base-url or --prompts.');
  if (model && !model.endsWith(own))
    throw new InputError(`The on-device checker has one model, ${own}. Leave --model out.`);
}

const sourceKey = (info: SourceInfo): string => fromEnvironment(info.key?.variable);

function chooseSources({ evidence, evidenceUrl }: Choices): CheckerConfig['sources'] {
  const ids = sourceIds(evidence);
  if (evidenceUrl && ids.length !== 1 && !ids.includes('searxng'))
    throw new InputError('--evidence-url needs --evidence with one source, or with searxng.');
  return ids.map((id) => {
    const info = SOURCES.find((source) => source.id === id);
    if (!info) throw new InputError(`There is no source “${id}”. Choose from ${SOURCE_IDS}.`);
    const url = evidenceUrl && (ids.length === 1 || id === 'searxng') ? cleanUrl(evidenceUrl).href : info.url;
    const missing = missingFrom(info, { url, key: sourceKey(info) });
    if (missing)
      throw new InputError(
        `${sourceName(info.id)} needs ${missing === 'key' ? `a key: set ${info.key?.variable}` : '--evidence-url'}.`,
      );
    return { info, url };
  });
}

function chooseContact({ contact = process.env.CAVEAT_CONTACT }: Choices): string | undefined {
  if (contact && !/^(?=.*(?:@|:\/\/))[ -~]{1,200}$/.test(contact))
    throw new InputError('The contact must be an email or web address, in ASCII.');
  return contact || undefined;
}

interface Extras {
  ownSources?: EvidenceSource[];
  cache?: ResultCache;
}

/** Checks the choices, and fills them in from the environment. Only the function that it gives may ask a server. */
export async function prepareChecker(
  choices: Choices,
  { ownSources = [], cache }: Extras = {},
): Promise<() => Promise<Checker>> {
  const onDevice = /^on.?device$/i.test(choices.provider ?? '');
  if (onDevice) assertFitsOnDevice(choices);
  else if (choices.multilingual && !choices.checkCitations)
    throw new InputError('--multilingual goes with --provider on-device or --check-citations.');
  const endpoint = onDevice ? null : chooseEndpoint(choices);
  const { search = 'always', withoutFactCheckers, language, region, temperature, maxTokens } = choices;
  if (search !== 'always' && search !== 'abstain') throw new InputError('--search is always or abstain.');
  const { contextWindow } = choices;
  if (contextWindow !== undefined && !(Number.isInteger(contextWindow) && contextWindow >= LEAST_WINDOW))
    throw new InputError(`The context window is a whole number of at least ${LEAST_WINDOW} tokens.`);
  const prompts = { ...DEFAULT_PROMPTS, ...choices.prompts };
  assertValidPrompts(prompts);
  const sources = [...chooseSources(choices), ...ownSources];
  const sites = await chooseSites(choices);
  const contact = chooseContact(choices);
  const crossrefUrl = choices.crossrefUrl === undefined ? undefined : cleanUrl(choices.crossrefUrl).href;
  const loaded = new Map<HubModel, EntailmentModel>();
  const calibration = choices.calibration ? await readCalibration(choices.calibration) : undefined;
  return async () => {
    const connection = endpoint
      ? { baseUrl: endpoint.baseUrl, model: await chooseModel(choices, endpoint) }
      : undefined;
    if (calibration) {
      // Evidence that is given is known only claim by claim.
      const grounds = calibration.grounds === 'given' ? 'given' : sources.length > 0 ? search : 'off';
      assertCalibrates(calibration, {
        model: connection?.model,
        checker: await checkerMark({ prompts, sites }, choices),
        grounds,
      });
    }
    return createChecker(
      {
        provider: endpoint?.preset.id ?? ON_DEVICE,
        connection,
        sources,
        searchMode: search,
        sites,
        withoutFactCheckers,
        contact,
        crossrefUrl,
        modelQueries: choices.modelQueries,
        trackRecords: calibration && [calibration],
        hasErrorRate: calibration !== undefined,
        prompts,
        language,
        region,
        temperature,
        maxTokens,
        contextWindow,
      },
      {
        connect: async () => ({ key: endpoint?.key ?? '' }),
        sourceKey: async (info) => sourceKey(info),
        requestPage: async (...request) => (await import('./request-page')).nodePageRequest()(...request),
        async entailmentModel(model) {
          if (!(model === ENTAILMENT_MODEL ? onDevice || choices.checkCitations : choices.multilingual))
            return undefined;
          const { localEntailmentModel } = await import('./local-models/on-device');
          loaded.set(model, loaded.get(model) ?? localEntailmentModel(model, cache));
          return loaded.get(model);
        },
        async crossEncoder() {
          const wanted =
            choices.rerank ?? (onDevice && (await (await import('./local-models/files')).mayFetchRanker()));
          return wanted ? (await import('./local-models/on-device')).localCrossEncoder(cache) : undefined;
        },
        remember: cache?.remember,
      },
    );
  };
}

export async function openChecker(choices: Choices, extras?: Extras): Promise<Checker> {
  return (await prepareChecker(choices, extras))();
}
