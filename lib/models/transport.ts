import OpenAI, { APIConnectionError } from 'openai';
import { CheckError } from '@/lib/check/errors';
import { parseJson } from '@/lib/locale/json';
import type { Endpoint } from './endpoint';
import { unreachable } from './faults';
import { Rejection } from './rejection';

const OPENAI_ORIGIN = 'https://api.openai.com';

export const MAX_REPLY_BYTES = 2 * 1024 * 1024;

/** The body as text, refusing to hold more than a reply may be. */
export async function readLimited(response: Response, limit: number = MAX_REPLY_BYTES): Promise<string> {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let text = '';
  let bytes = 0;
  for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
    bytes += piece.value.length;
    if (bytes > limit) {
      await reader?.cancel();
      throw new CheckError('reply-too-large');
    }
    text += decoder.decode(piece.value, { stream: true });
  }
  return text + decoder.decode();
}

/** Throws a `Rejection` for any status but success. */
async function assertOk(response: Response): Promise<Response> {
  if (response.ok) return response;
  if (response.status < 400) throw new CheckError('sent-redirect');
  const text = await readLimited(response);
  throw new Rejection(response.status, parseJson(text) ?? text, response.headers);
}

/**
 * The SDK adds headers that describe the user's machine and fail some preflights, and any from OPENAI_CUSTOM_HEADERS.
 * Only OpenAI's own server gets the latter, and none of them replaces the key.
 */
function headersFor({ preset, baseUrl, key }: Endpoint, offered: Headers): Headers {
  const isOpenAi = new URL(baseUrl).origin === OPENAI_ORIGIN;
  const kept = [...offered].filter(([name]) =>
    isOpenAi ? !name.startsWith('x-stainless-') : name === 'content-type',
  );
  const headers = new Headers(kept);
  for (const [name, value] of Object.entries({ accept: 'application/json', ...preset.headers }))
    headers.set(name, value);
  if (key) headers.set('authorization', `Bearer ${key}`);
  else headers.delete('authorization');
  if (preset.listKeyHeader && offered.has(preset.listKeyHeader)) headers.set(preset.listKeyHeader, key);
  return headers;
}

async function send(endpoint: Endpoint, url: string | URL | Request, init?: RequestInit): Promise<Response> {
  const headers = headersFor(endpoint, new Headers(init?.headers));
  // A redirect could carry the claim and the key to another origin.
  const response = await fetch(url, { ...init, headers, redirect: 'manual', credentials: 'omit' });
  // The SDK reads error bodies without a limit, and takes any error that says "timeout" for its own.
  return assertOk(response).catch((fault: unknown) => Promise.reject(new Carrier(fault)));
}

class Carrier extends Error {
  constructor(readonly fault: unknown) {
    super();
  }
}

/** What made a request of `createClient` fail: a `Rejection`, a `CheckError`, or a broken connection. */
export function underlyingFault(error: unknown, baseUrl: string): unknown {
  if (!(error instanceof APIConnectionError)) return error;
  const fault = error.cause instanceof Carrier ? error.cause.fault : null;
  return fault instanceof Rejection || fault instanceof CheckError ? fault : unreachable(baseUrl);
}

export function createClient(endpoint: Endpoint): OpenAI {
  return new OpenAI({
    baseURL: endpoint.baseUrl,
    // The SDK wants one, and would read the environment's. `send` sets the header.
    apiKey: 'none',
    dangerouslyAllowBrowser: true,
    // The SDK would retry billing errors too.
    maxRetries: 0,
    logLevel: 'off',
    fetch: (url, init) => send(endpoint, url, init),
  });
}
