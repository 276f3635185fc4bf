import { budgetOfWindow, LARGE_BUDGET, SMALL_BUDGET } from '@/lib/check/budget';
import { type Endpoint, isLoopback } from './endpoint';
import { listedWindow } from './model-list';
import { isOllama } from './ollama';

const LISTED_FOR_MS = 10 * 60_000;
const listed = new Map<string, { until: number; window: Promise<number | undefined> }>();

function windowInList(endpoint: Endpoint, model: string): Promise<number | undefined> {
  const key = `${endpoint.baseUrl} ${model}`;
  const known = listed.get(key);
  if (known && known.until > Date.now()) return known.window;
  const window = listedWindow(endpoint, model).catch(() => undefined);
  listed.set(key, { until: Date.now() + LISTED_FOR_MS, window });
  return window;
}

/** By the user's own figure, the preset's, or the server's list of models. */
export async function budgetFor(endpoint: Endpoint, model: string, given?: number): Promise<number> {
  const { preset, baseUrl } = endpoint;
  const window =
    given || preset.contextWindow || (isOllama(endpoint) ? undefined : await windowInList(endpoint, model));
  if (window) return budgetOfWindow(window);
  // A local server may cut a long prompt without a word. A hosted one refuses it, and then gets less.
  return preset.local || isOllama(endpoint) || isLoopback(baseUrl) ? SMALL_BUDGET : LARGE_BUDGET;
}
