import type { Alternatives, Preset } from './presets';
import type { Rejection } from './rejection';

/** Leaves room for a model that reasons before it answers. */
const DEFAULT_MAX_TOKENS = 4096;
const LEAST_MAX_TOKENS = 128;
const CAP_NAMES = ['max_tokens', 'max_completion_tokens'];
const TOKEN_CHANCES: Alternatives[] = [[['logprobs', true]], [['top_logprobs', 5]]];

export interface Sampling {
  temperature?: number;
  maxTokens?: number;
}

/** How a rejected field is remembered. An effort is rejected by value, and anything else by name. */
function fieldId(name: string, value: unknown): string {
  if (name === 'top_logprobs') return 'logprobs';
  if (name === 'reasoning') return `${name}=${JSON.stringify(value)}`;
  return name === 'reasoning_effort' ? `${name}=${value}` : name;
}

export function chooseParameters(
  general: Preset,
  model: string,
  rejected: ReadonlySet<string>,
  {
    temperature,
    maxTokens = DEFAULT_MAX_TOKENS,
    withTokens,
    schema,
  }: Sampling & { withTokens?: boolean; schema?: object },
): Record<string, unknown> {
  const preset = { ...general, ...(general.forModels?.[0].test(model) && general.forModels[1]) };
  let cap = maxTokens;
  while (rejected.has(`cap=${cap}`)) cap = Math.floor(cap / 2);
  const wanted: Alternatives[] = [
    [['stream', true]],
    rejected.has('stream') ? [] : [['stream_options', { include_usage: true }]],
    preset.ownTemperature && temperature === undefined ? [] : [['temperature', temperature ?? 0]],
    (preset.capNames ?? CAP_NAMES).map((name) => [name, cap]),
    ...(preset.parameters ?? []),
    ...(withTokens ? TOKEN_CHANCES : []),
    schema
      ? [['response_format', { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } }]]
      : [],
  ];
  const usable = ([name, value]: Alternatives[number]): boolean =>
    !rejected.has(fieldId(name, value)) && !preset.omit?.includes(fieldId(name, value));
  return Object.fromEntries(wanted.flatMap((alternatives) => alternatives.filter(usable).slice(0, 1)));
}

/** The id under which the sent output cap is rejected, unless it can go no lower. */
export function tooHighCap(sent: Record<string, unknown>): string | null {
  const cap = Number(sent.max_tokens ?? sent.max_completion_tokens);
  return cap / 2 >= LEAST_MAX_TOKENS ? `cap=${cap}` : null;
}

/** A low cap was forced by one long prompt, and would cut off the replies to others. */
export function isWorthRemembering(id: string): boolean {
  return !id.startsWith('cap=') || Number(id.slice('cap='.length)) > 1024;
}

/** The id of the sent field that a rejection complains about, if there is one. */
export function blamedField(rejection: Rejection, sent: Record<string, unknown>): string | null {
  if (sent.logprobs && /log.?prob/i.test(`${rejection.message} ${rejection.fields}`)) return 'logprobs';
  if (![400, 422].includes(rejection.status) || /limit was reached/i.test(rejection.message)) return null;
  const effort = 'reasoning' in sent ? '"reasoning"' : 'reasoning_effort';
  const message = rejection.message
    .replace(
      /does not support thinking|thinking[_ ](?:level|budget)|reasoning(?:[._ ]effort| is mandatory)/i,
      effort,
    )
    .replace('include_usage', 'stream_options');
  // "stream" and "store" are ordinary words, so they count only in quotes.
  const mentioned = message.match(
    /\b[a-z]+(?:_[a-z]+)+\b|\b(?:temperature|thinking)\b|(?<=["'`])[a-z]+(?=\\?["'`])/gi,
  );
  const name = [...rejection.fields, ...(mentioned ?? [])]
    .map((word) => word.toLowerCase())
    .find((word) => Object.hasOwn(sent, word));
  // A complaint about the cap that gives a figure is about its size, and not its name.
  if (name && CAP_NAMES.includes(name) && /(?<![\w.-])\d{3,}\b/.test(message)) return tooHighCap(sent);
  return name ? fieldId(name, sent[name]) : null;
}
