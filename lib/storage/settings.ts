import type { IDBPObjectStore } from 'idb';
import * as z from 'zod/mini';
import { DEFAULT_PROMPTS, type Prompts } from '@/lib/check/prompts';
import { bandSchema, DEFAULT_BAND, isValidBand } from '@/lib/check/rule';
import { settingsDatabase } from './settings-database';

const connectionSchema = z.object({ baseUrl: z.string(), model: z.string() });

/** A message on this channel has every open page read the settings again. */
export const SETTINGS_CHANNEL = 'settings';

/** For the background, which has no store of settings to announce a change through. */
export function tellPages(): void {
  const pages = new BroadcastChannel(SETTINGS_CHANNEL);
  pages.postMessage(null);
  pages.close();
}

const templates = z.object({ gate: z.optional(z.string()), explain: z.optional(z.string()) });
const amount = z.number().check(z.gte(0));

const FIELDS = {
  provider: z.string(),
  connections: z.record(z.string(), connectionSchema),
  /** The model last saved for each server, by its provider, a space and its base URL. */
  serverModels: z.record(z.string(), z.string()),
  /** Only the templates that the user changed, so that the others follow new releases. */
  prompts: templates,
  /** What is typed in a prompt's field and not applied. No check uses it. */
  promptDrafts: templates,
  band: bandSchema.check(z.refine(isValidBand)),
  /** A language tag, or empty for the browser's own. */
  language: z.string(),
  region: z.string(),
  searchMode: z.enum(['off', 'abstain', 'always']),
  sources: z.array(z.string()),
  searxngUrl: z.string(),
  /** Host names, each covering its subdomains. */
  preferredSites: z.array(z.string()),
  blockedSites: z.array(z.string()),
  onlyPreferred: z.boolean(),
  autoContext: z.boolean(),
  /** By the model's id. */
  prices: z.record(z.string(), z.object({ input: amount, output: amount })),
  /** In tokens, by the model's id. 0 leaves it to the preset or the server. */
  contextWindows: z.record(z.string(), amount),
  /** 0 keeps checks for ever. */
  keepDays: amount,
  /** The author that a ClaimReview names. */
  reviewer: z.string(),
  /** The parameters that stay in a page's address when a check is shared. */
  keptParameters: z.array(z.string()),
};
export const settingsSchema = z.object(FIELDS);
export type Settings = z.infer<typeof settingsSchema>;

const DEFAULTS: Settings = {
  provider: '',
  connections: {},
  serverModels: {},
  prompts: {},
  promptDrafts: {},
  band: DEFAULT_BAND,
  language: '',
  region: '',
  searchMode: 'off',
  sources: ['wikipedia'],
  searxngUrl: '',
  preferredSites: [],
  blockedSites: [],
  onlyPreferred: false,
  autoContext: false,
  prices: {},
  contextWindows: {},
  keepDays: 0,
  reviewer: '',
  keptParameters: [],
};

type Store = Pick<IDBPObjectStore, 'getAllKeys' | 'getAll'>;

/** Each setting is read by itself, so one that is damaged costs no other, and stays as it is. */
async function settingsIn(store: Store): Promise<Settings> {
  const [names, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const sound = Object.entries(FIELDS).flatMap(([name, field]) => {
    const { success, data } = field.safeParse(values[names.indexOf(name)]);
    return success ? [[name, data]] : [];
  });
  return { ...DEFAULTS, ...Object.fromEntries(sound) };
}

export async function loadSettings(): Promise<Settings> {
  return settingsIn((await settingsDatabase()).transaction('settings').store);
}

export type SettingsChange = Partial<Settings> | ((stored: Settings) => Partial<Settings>);

/** Reads and writes in one transaction, and writes only the settings that `change` names. */
export async function saveSettings(change: SettingsChange): Promise<void> {
  const { store, done } = (await settingsDatabase()).transaction('settings', 'readwrite');
  const changed = typeof change === 'function' ? change(await settingsIn(store)) : change;
  await Promise.all([...Object.entries(changed).map(([name, value]) => store.put(value, name)), done]);
}

export function promptsOf({ prompts }: Settings): Prompts {
  return { gate: prompts.gate ?? DEFAULT_PROMPTS.gate, explain: prompts.explain ?? DEFAULT_PROMPTS.explain };
}
