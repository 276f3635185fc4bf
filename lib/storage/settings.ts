import * as z from 'zod/mini';
import { DEFAULT_PROMPTS, type Prompts } from '@/lib/check/prompts';
import { bandProblem, DEFAULT_BAND } from '@/lib/check/verdict';
import { lazyDatabase } from './database';

const connectionSchema = z.object({ baseUrl: z.string(), model: z.string() });
export type Connection = z.infer<typeof connectionSchema>;

// Each setting is stored and read by itself, so one that is damaged costs no other, and stays as it is.
const settingsSchema = z.object({
  provider: z.catch(z.string(), ''),
  connections: z.catch(z.record(z.string(), connectionSchema), {}),
  /** Only the templates that the user changed, so that the others follow new releases. */
  prompts: z.catch(z.object({ gate: z.optional(z.string()), explain: z.optional(z.string()) }), {}),
  band: z.catch(
    z.object({ low: z.number(), high: z.number() }).check(z.refine((band) => !bandProblem(band))),
    DEFAULT_BAND,
  ),
  /** A language tag, or empty for the browser's own. */
  language: z.catch(z.string(), ''),
  region: z.catch(z.string(), ''),
  searchMode: z.catch(z.enum(['off', 'abstain', 'always']), 'off'),
  sources: z.catch(z.array(z.string()), ['wikipedia']),
  searxngUrl: z.catch(z.string(), ''),
  autoContext: z.catch(z.boolean(), false),
});
export type Settings = z.infer<typeof settingsSchema>;

/** Settings live in IndexedDB, which content scripts cannot open in any browser. */
export const settingsDatabase = lazyDatabase('caveat-settings', [
  (database) => {
    for (const store of ['settings', 'keys', 'models']) database.createObjectStore(store);
  },
]);

export async function loadSettings(): Promise<Settings> {
  const { store } = (await settingsDatabase()).transaction('settings');
  const [names, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return settingsSchema.parse(Object.fromEntries(names.map((name, index) => [name, values[index]])));
}

export async function saveSettings(change: Partial<Settings>): Promise<void> {
  const { store, done } = (await settingsDatabase()).transaction('settings', 'readwrite');
  await Promise.all([...Object.entries(change).map(([name, value]) => store.put(value, name)), done]);
}

export function promptsOf({ prompts }: Settings): Prompts {
  return { gate: prompts.gate ?? DEFAULT_PROMPTS.gate, explain: prompts.explain ?? DEFAULT_PROMPTS.explain };
}
