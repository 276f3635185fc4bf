import { msg } from '@/lib/locale/translate';

/** Request fields to try in turn, each until the model rejects it. After the last, none is sent. */
export type Alternatives = [name: string, value: unknown][];

export interface Preset {
  id: string;
  name: string;
  baseUrl: string;
  /** The address depends on the user, so the options page asks for it. */
  editableUrl?: true;
  local?: true;
  /** Other addresses at which this local server commonly listens. */
  otherUrls?: string[];
  /** The environment variable that customarily holds the key. */
  keyVariable?: string;
  keyPage?: string;
  defaultModel?: string;
  /** In tokens, what most of its models have at least. Without it, the server's list is asked. */
  contextWindow?: number;
  headers?: Record<string, string>;
  /** Names for the output limit, in the order to try. */
  capNames?: string[];
  omit?: string[];
  parameters?: Alternatives[];
  /** What differs for the models whose id matches. */
  forModels?: [ids: RegExp, change: Pick<Preset, 'parameters' | 'ownTemperature'>];
  /** No temperature is sent unless the user sets one. */
  ownTemperature?: true;
  hint?: string;
  /** The header in which its list of models wants the key. */
  listKeyHeader?: string;
}

const LEAST_EFFORT: Alternatives = [
  ['reasoning_effort', 'none'],
  ['reasoning_effort', 'low'],
];
const LOW_EFFORT: Alternatives = [['reasoning_effort', 'low']];
const NO_THINKING: Alternatives = [['thinking', { type: 'disabled' }]];
const NEWER_CAP = ['max_completion_tokens', 'max_tokens'];

export const CUSTOM: Preset = {
  id: 'custom',
  name: msg('Custom'),
  baseUrl: '',
  editableUrl: true,
  keyVariable: 'CAVEAT_API_KEY',
  hint: msg('Any server that speaks the OpenAI chat API. Leave the key empty if it needs none.'),
};

export const PRESETS: Preset[] = [
  {
    id: 'openai',
    name: 'OpenAI',
    baseUrl: 'https://api.openai.com/v1',
    keyVariable: 'OPENAI_API_KEY',
    contextWindow: 128_000,
    keyPage: 'https://platform.openai.com/api-keys',
    defaultModel: 'gpt-6-luna',
    capNames: NEWER_CAP,
    parameters: [LEAST_EFFORT, [['store', false]]],
  },
  {
    id: 'anthropic',
    name: 'Anthropic',
    baseUrl: 'https://api.anthropic.com/v1',
    keyVariable: 'ANTHROPIC_API_KEY',
    contextWindow: 200_000,
    keyPage: 'https://platform.claude.com/settings/keys',
    defaultModel: 'claude-haiku-5-5',
    headers: { 'anthropic-dangerous-direct-browser-access': 'true', 'anthropic-version': '2023-06-01' },
    omit: ['temperature', 'logprobs'],
    listKeyHeader: 'x-api-key',
    parameters: [NO_THINKING],
  },
  {
    id: 'gemini',
    name: 'Gemini',
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta/openai',
    keyVariable: 'GEMINI_API_KEY',
    contextWindow: 128_000,
    keyPage: 'https://aistudio.google.com/apikey',
    defaultModel: 'gemini-flash-lite-latest',
    omit: ['logprobs'],
    parameters: [LOW_EFFORT],
    // Google advises against lowering it from Gemini 3 on, where that can make the model loop.
    forModels: [/^(?!(?:models\/)?gem(?:ini-[12]\b|ma))/, { ownTemperature: true }],
    hint: msg('On the free tier, Google may use what you send to improve its products.'),
  },
  {
    id: 'openrouter',
    name: 'OpenRouter',
    baseUrl: 'https://openrouter.ai/api/v1',
    keyVariable: 'OPENROUTER_API_KEY',
    contextWindow: 32_000,
    keyPage: 'https://openrouter.ai/keys',
    parameters: [
      [
        ['reasoning', { effort: 'none' }],
        ['reasoning', { effort: 'low' }],
      ],
    ],
  },
  {
    id: 'groq',
    name: 'Groq',
    baseUrl: 'https://api.groq.com/openai/v1',
    keyVariable: 'GROQ_API_KEY',
    keyPage: 'https://console.groq.com/keys',
    defaultModel: 'openai/gpt-oss-20b',
    // It takes a schema only without streaming.
    omit: ['logprobs', 'response_format'],
    parameters: [[...LOW_EFFORT, ['reasoning_effort', 'none']]],
  },
  {
    id: 'mistral',
    name: 'Mistral',
    baseUrl: 'https://api.mistral.ai/v1',
    keyVariable: 'MISTRAL_API_KEY',
    keyPage: 'https://console.mistral.ai/api-keys',
    capNames: ['max_tokens'],
    omit: ['stream_options', 'logprobs'],
    // Some of its models refuse a temperature of 0 without this.
    parameters: [[['top_p', 1]]],
  },
  {
    id: 'deepseek',
    name: 'DeepSeek',
    baseUrl: 'https://api.deepseek.com',
    keyVariable: 'DEEPSEEK_API_KEY',
    contextWindow: 128_000,
    keyPage: 'https://platform.deepseek.com/api_keys',
    defaultModel: 'deepseek-flash',
    omit: ['response_format'],
    parameters: [NO_THINKING],
  },
  {
    id: 'azure',
    name: 'Azure OpenAI',
    baseUrl: '',
    editableUrl: true,
    keyVariable: 'AZURE_OPENAI_API_KEY',
    contextWindow: 128_000,
    capNames: NEWER_CAP,
    parameters: [LEAST_EFFORT],
    hint: msg(
      'The address is https://RESOURCE.openai.azure.com/openai/v1, and the model is your deployment’s name.',
    ),
  },
  {
    id: 'ollama',
    name: 'Ollama',
    baseUrl: 'http://localhost:11434/v1',
    editableUrl: true,
    local: true,
    capNames: ['max_tokens'],
    parameters: [[['reasoning_effort', 'none']]],
    // It cannot stop thinking, and takes "none" for its default.
    forModels: [/gpt-oss/i, { parameters: [LOW_EFFORT] }],
  },
  {
    id: 'lmstudio',
    name: 'LM Studio',
    baseUrl: 'http://localhost:1234/v1',
    editableUrl: true,
    local: true,
    omit: ['logprobs'],
  },
  {
    id: 'llamacpp',
    name: 'llama.cpp',
    baseUrl: 'http://127.0.0.1:9931/v1',
    otherUrls: ['http://127.0.0.1:8080/v1'],
    editableUrl: true,
    local: true,
  },
  CUSTOM,
];

/** Accepts an id or a name in any spelling: "llama.cpp", "lm-studio", "Azure OpenAI". */
export function findPreset(id: string): Preset | undefined {
  const squash = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');
  return PRESETS.find((preset) => [preset.id, preset.name].map(squash).includes(squash(id)));
}

export function needsKey(preset: Preset): boolean {
  return !preset.local && preset !== CUSTOM;
}

/** The providers that have no address. */
export const ON_DEVICE = 'on-device';
export const IN_BROWSER = 'browser';
