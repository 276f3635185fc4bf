import { CheckError } from '@/lib/check/errors';
import type { Usage } from '@/lib/check/schema';
import { parseJson } from '@/lib/locale/json';
import type { Endpoint } from './endpoint';
import { readLimited } from './transport';

export function isOllama({ preset, baseUrl }: Endpoint): boolean {
  return preset.id === 'ollama' || new URL(baseUrl).port === '11434';
}

/** Ollama drops a picture that the model cannot see and answers anyway, so it is asked first. */
export async function assertSeesImages(
  { baseUrl }: Endpoint,
  model: string,
  signal?: AbortSignal,
): Promise<void> {
  const request = { method: 'POST', body: JSON.stringify({ model }), redirect: 'manual', signal } as const;
  // If this fails, so will the request itself, with a better message.
  const text = await fetch(`${baseUrl.replace(/\/v1$/, '')}/api/show`, request)
    .then(readLimited)
    .catch(() => '');
  const capabilities = (parseJson(text) as { capabilities?: unknown } | undefined)?.capabilities;
  if (Array.isArray(capabilities) && !capabilities.includes('vision')) throw new CheckError('no-images');
}

const LEAST_CUT = 1024;

/**
 * Ollama cuts a long prompt without a word: to its context size (https://github.com/ollama/ollama/issues/3839), and
 * from 0.30.11 to two or three tokens over half of it (https://github.com/ollama/ollama/issues/17427). The only trace
 * is a token count that lands there, or that is too small for the prompt's words.
 */
export function assertNotTruncated(usage: Usage | null, prompt: string): void {
  const count = usage?.input ?? 0;
  if (count < LEAST_CUT) return;
  const over = count - 2 ** Math.floor(Math.log2(count));
  const landed = count >= 2 * LEAST_CUT && [0, 2, 3].includes(over);
  if (landed || prompt.split(/\s+/).length > count) throw new CheckError('too-long-for-ollama');
}
