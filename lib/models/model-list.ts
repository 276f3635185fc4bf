import { CheckError } from '@/lib/check/errors';
import { parseJson } from '@/lib/locale/json';
import { oneLine } from '@/lib/text/one-line';
import type { Endpoint } from './endpoint';
import { explainRejection, unreachable } from './faults';
import { PRESETS } from './presets';
import { Rejection } from './rejection';
import { createClient, readLimited, underlyingFault } from './transport';

type Entry = { id?: unknown; shutdown_date?: unknown; meta?: { n_ctx?: unknown } } & Record<string, unknown>;
/** Anthropic's comes in pages. */
type Listing = Entry[] | { data?: Entry[] | null; has_more?: boolean; last_id?: string };

export interface LocalServer {
  provider: string;
  baseUrl: string;
  models: string[];
}

const NOT_FOR_CHAT = /embed|whisper|tts|dall-e|moderation|transcribe|realtime|rerank|imagen|gpt-image/i;
// OpenRouter describes hundreds of models.
const MAX_LISTING_BYTES = 16 * 1024 * 1024;
const MOST_PAGES = 20;

function isRetired(date: unknown): boolean {
  return typeof date === 'string' && Date.parse(date) <= Date.now();
}

async function listEntries(endpoint: Endpoint, signal: AbortSignal): Promise<Entry[]> {
  const { listKeyHeader } = endpoint.preset;
  const headers = listKeyHeader ? { [listKeyHeader]: endpoint.key } : {};
  const pages: Entry[][] = [];
  for (let query = {}; pages.length < MOST_PAGES; ) {
    const response = await createClient(endpoint).models.list({ signal, headers, query }).asResponse();
    const body = parseJson(await readLimited(response, MAX_LISTING_BYTES)) as Listing | undefined;
    const { data, has_more, last_id } = Array.isArray(body) ? { data: body } : (body ?? {});
    // Ollama lists null until a model is pulled.
    if (data !== null && !Array.isArray(data)) throw new CheckError('sent-unreadable');
    pages.push(data ?? []);
    if (!has_more || !last_id) break;
    query = { after_id: last_id };
  }
  return pages.flat();
}

/** The chat models that a provider offers today. */
export async function listModels(endpoint: Endpoint, timeoutMs = 15_000): Promise<string[]> {
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const entries = await listEntries(endpoint, signal);
    const ids = entries
      .filter((entry) => typeof entry?.id === 'string' && !isRetired(entry.shutdown_date))
      .map((entry) => oneLine(String(entry.id)).replace(/^models\//, ''));
    return [...new Set(ids)].filter((id) => !NOT_FOR_CHAT.test(id)).sort();
  } catch (error) {
    const fault = signal.aborted ? unreachable(endpoint.baseUrl) : underlyingFault(error, endpoint.baseUrl);
    throw fault instanceof Rejection ? explainRejection(fault, endpoint, '') : fault;
  }
}

// As OpenRouter, Groq, Mistral and vLLM name it. The `n_ctx_train` of llama.cpp is not what it was started with.
const WINDOW_FIELDS = ['context_length', 'context_window', 'max_context_length', 'max_model_len'];

/** The model's context window in tokens, if the server's list gives it. */
export async function listedWindow(endpoint: Endpoint, model: string): Promise<number | undefined> {
  const entries = await listEntries(endpoint, AbortSignal.timeout(2_000));
  // A server with one model answers to any name.
  const entry = entries.length === 1 ? entries[0] : entries.find(({ id }) => id === model);
  return [...WINDOW_FIELDS.map((name) => entry?.[name]), entry?.meta?.n_ctx].find(
    (value): value is number => typeof value === 'number' && value > 0,
  );
}

const LOCAL_ENDPOINTS: Endpoint[] = PRESETS.filter((preset) => preset.local).flatMap((preset) =>
  [preset.baseUrl, ...(preset.otherUrls ?? [])].map((baseUrl) => ({ preset, baseUrl, key: '' })),
);

/** Asks the local servers' usual addresses for their models. */
export async function findLocalServers(candidates: Endpoint[] = LOCAL_ENDPOINTS): Promise<LocalServer[]> {
  const answers = await Promise.allSettled(
    candidates.map(async (endpoint) => ({
      provider: endpoint.preset.id,
      baseUrl: endpoint.baseUrl,
      models: await listModels(endpoint, 3_000),
    })),
  );
  return answers.flatMap((answer) => (answer.status === 'fulfilled' ? [answer.value] : []));
}
