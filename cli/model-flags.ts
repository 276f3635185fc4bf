import type { Command } from 'commander';
import type { Model } from '@/lib/check/model';
import { ChatModel } from '@/lib/models/chat-model';
import { cleanBaseUrl, cleanKey, type Endpoint } from '@/lib/models/endpoint';
import { listModels } from '@/lib/models/model-list';
import type { Sampling } from '@/lib/models/parameters';
import { CUSTOM, findPreset, needsKey, ON_DEVICE, PRESETS } from '@/lib/models/presets';
import { ENTAILMENT_MODEL, megabytes, sizeOf } from '@/lib/on-device/model-files';
import { InputError } from '@/lib/tables/decode';
import { wholeNumber } from './input';
import { confirm } from './terminal';

export interface ModelFlags extends Sampling {
  provider?: string;
  baseUrl?: string;
  model?: string;
  prompts?: string;
  concurrency: number;
}

const PROVIDER_IDS = [...PRESETS.map((preset) => preset.id), ON_DEVICE].join(', ');
const DOWNLOAD = `a download of ${megabytes(sizeOf(ENTAILMENT_MODEL))} MB`;

export function withModelFlags(command: Command): Command {
  return command
    .option('--provider <id>', `one of ${PROVIDER_IDS}`)
    .option('--base-url <url>', 'an OpenAI-compatible server (default: $OPENAI_BASE_URL)')
    .option('--model <id>', 'the model to ask')
    .option('--prompts <file>', 'a JSON file of prompt templates')
    .option('--max-tokens <n>', 'the output limit of each request', wholeNumber(16))
    .option('--concurrency <n>', 'claims checked at once', wholeNumber(1, 256), 4);
}

function chooseEndpoint({ provider, baseUrl }: ModelFlags): Endpoint {
  const address = baseUrl ?? (provider ? undefined : process.env.OPENAI_BASE_URL || undefined);
  const preset = findPreset(provider ?? (address === undefined ? 'openai' : CUSTOM.id));
  if (!preset) throw new InputError(`There is no provider “${provider}”. Choose one of ${PROVIDER_IDS}.`);
  if (address === undefined && !preset.baseUrl) throw new InputError(`${preset.name} needs --base-url.`);

  const variable = preset.keyVariable ?? (baseUrl && CUSTOM.keyVariable);
  const key = cleanKey((variable && process.env[variable]) || '');
  if (!key && needsKey(preset)) {
    throw new InputError(
      `No API key: set ${preset.keyVariable}. For a local server, use --provider ollama or --base-url URL.\nWith no key, --provider on-device --evidence wikipedia checks on this computer, after ${DOWNLOAD}.`,
    );
  }
  return { preset, key, baseUrl: address === undefined ? preset.baseUrl : cleanBaseUrl(address, preset) };
}

async function onlyModel(endpoint: Endpoint): Promise<string> {
  const models = await listModels(endpoint);
  if (models.length === 1) return models[0] as string;
  throw new InputError(
    `Name a model with --model. The server offers: ${models.slice(0, 30).join(', ') || 'none'}.`,
  );
}

/** `endpoint` is null for the on-device checker. */
export async function chooseModel(flags: ModelFlags): Promise<{ model: Model; endpoint: Endpoint | null }> {
  if (/^on.?device$/i.test(flags.provider ?? '')) {
    if (flags.baseUrl || flags.prompts)
      throw new InputError('The on-device checker takes no --base-url or --prompts.');
    const model = (await import('./local-models/on-device')).localOnDeviceModel();
    if (flags.model && !flags.model.endsWith(model.id))
      throw new InputError(`The on-device checker has one model, ${model.id}. Leave --model out.`);
    return { model, endpoint: null };
  }
  const endpoint = chooseEndpoint(flags);
  const id = flags.model?.trim() || endpoint.preset.defaultModel || (await onlyModel(endpoint));
  return {
    endpoint,
    model: new ChatModel(endpoint, id, { temperature: flags.temperature, maxTokens: flags.maxTokens }),
  };
}

/** Asks a person at a terminal who has set nothing up. A script gets the same offer in its error. */
export async function acceptsOnDevice({ provider, baseUrl, model }: ModelFlags): Promise<boolean> {
  const configured =
    provider || baseUrl || model || process.env.OPENAI_BASE_URL || process.env.OPENAI_API_KEY;
  return (
    !configured &&
    confirm(`No model is set up. Check on this computer, after ${DOWNLOAD}, with evidence from Wikipedia?`)
  );
}
