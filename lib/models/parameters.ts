import type { Alternatives, Preset } from './presets';
import type { Rejection } from './rejection';

/** Leaves room for a model that reasons before it answers. */
const DEFAULT_MAX_TOKENS = 4096;

export interface Sampling {
  temperature?: number;
  maxTokens?: number;
}

/** How a rejected field is remembered. An effort is rejected by value, anything else by name. */
function fieldId(name: string, value: unknown): string {
  return name === 'reasoning_effort' ? `${name}=${value}` : name;
}

export function chooseParameters(
  preset: Preset,
  rejected: ReadonlySet<string>,
  { temperature = 0, maxTokens = DEFAULT_MAX_TOKENS }: Sampling,
): Record<string, unknown> {
  const wanted: Alternatives[] = [
    [['stream', true]],
    rejected.has('stream') ? [] : [['stream_options', { include_usage: true }]],
    [['temperature', temperature]],
    (preset.capNames ?? ['max_tokens', 'max_completion_tokens']).map((name) => [name, maxTokens]),
    ...(preset.parameters ?? []),
  ];
  const usable = ([name, value]: Alternatives[number]): boolean =>
    !rejected.has(fieldId(name, value)) && !preset.omit?.includes(name);
  return Object.fromEntries(wanted.flatMap((alternatives) => alternatives.filter(usable).slice(0, 1)));
}

/** The id of the sent field that a rejection complains about, if there is one. */
export function blamedField(rejection: Rejection, sent: Record<string, unknown>): string | null {
  if (![400, 422].includes(rejection.status) || /limit was reached/i.test(rejection.message)) return null;
  const message = rejection.message
    .replace(/does not support thinking|reasoning[. ]effort/i, 'reasoning_effort')
    .replace('include_usage', 'stream_options');
  // "stream" and "store" are ordinary words, so they count only in quotes.
  const mentioned = message.match(
    /\b[a-z]+(?:_[a-z]+)+\b|\b(?:temperature|thinking)\b|(?<=["'`])[a-z]+(?=\\?["'`])/gi,
  );
  const name = [...rejection.fields, ...(mentioned ?? [])]
    .map((word) => word.toLowerCase())
    .find((word) => Object.hasOwn(sent, word));
  return name ? fieldId(name, sent[name]) : null;
}
