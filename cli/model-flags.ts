import type { Command } from 'commander';
import { DEFAULT_PROMPTS, type Prompts, templateProblem } from '@/lib/check/prompts';
import { ChatModel } from '@/lib/models/chat-model';
import { cleanBaseUrl, cleanKey, type Endpoint } from '@/lib/models/endpoint';
import { listModels } from '@/lib/models/model-list';
import type { Sampling } from '@/lib/models/parameters';
import { CUSTOM, findPreset, needsKey, PRESETS } from '@/lib/models/presets';
import { parseJson } from '@/lib/models/transport';
import { decodeText, InputError } from '@/lib/tables/decode';
import { readInput, wholeNumber } from './input';

export interface ModelFlags extends Sampling {
  provider?: string;
  baseUrl?: string;
  model?: string;
  prompts?: string;
  concurrency: number;
}

const PROVIDER_IDS = PRESETS.map((preset) => preset.id).join(', ');

export function withModelFlags(command: Command): Command {
  return command
    .option('--provider <id>', `one of ${PROVIDER_IDS}`)
    .option('--base-url <url>', 'an OpenAI-compatible server (default: $OPENAI_BASE_URL)')
    .option('--model <id>', 'the model to ask')
    .option('--prompts <file>', 'a JSON file of prompt templates')
    .option('--max-tokens <n>', 'the output limit of each request', wholeNumber(16))
    .option('--concurrency <n>', 'claims checked at once', wholeNumber(1, 256), 4);
}

export function chooseEndpoint({ provider, baseUrl }: ModelFlags): Endpoint {
  const address = baseUrl ?? (provider ? undefined : process.env.OPENAI_BASE_URL || undefined);
  const preset = findPreset(provider ?? (address === undefined ? 'openai' : CUSTOM.id));
  if (!preset) throw new InputError(`There is no provider “${provider}”. Choose one of ${PROVIDER_IDS}.`);
  if (address === undefined && !preset.baseUrl) throw new InputError(`${preset.name} needs --base-url.`);

  const key = cleanKey((preset.keyVariable && process.env[preset.keyVariable]) || '');
  if (!key && needsKey(preset)) {
    throw new InputError(
      `No API key: set ${preset.keyVariable}. For a local server, use --provider ollama or --base-url URL.`,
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

export async function chooseModel(endpoint: Endpoint, flags: ModelFlags): Promise<ChatModel> {
  const id = flags.model?.trim() || endpoint.preset.defaultModel || (await onlyModel(endpoint));
  return new ChatModel(endpoint, id, { temperature: flags.temperature, maxTokens: flags.maxTokens });
}

const PROMPT_ALIASES: Record<string, string> = {
  'uncertainty-enabled': 'gate',
  'explain-then-score': 'explain',
};

/** Templates by name. `gate` and `explain` may also go by the paper's names. */
export function readTemplates(path: string, allowed: string[]): Promise<Record<string, string>> {
  return readInput(path, (bytes) => {
    const file = parseJson(decodeText(bytes));
    const entries = typeof file === 'object' && file !== null ? Object.entries(file) : [];
    if (entries.length === 0)
      throw new InputError('Expected a JSON object, such as {"gate": "…", "explain": "…"}.');
    return Object.fromEntries(
      entries.map(([given, template]) => {
        const name = PROMPT_ALIASES[given] ?? given;
        if (!allowed.includes(name)) throw new InputError(`“${given}” is not one of ${allowed.join(', ')}.`);
        const problem = typeof template === 'string' ? templateProblem(template) : 'It must be text.';
        if (problem) throw new InputError(`The “${given}” prompt cannot be used. ${problem}`);
        return [name, template];
      }),
    );
  });
}

export async function choosePrompts({ prompts }: ModelFlags): Promise<Prompts> {
  return { ...DEFAULT_PROMPTS, ...(prompts && (await readTemplates(prompts, Object.keys(DEFAULT_PROMPTS)))) };
}
