import { settingsDatabase } from './settings-database';

interface StoredKey {
  origin: string;
  key: string;
}

/** Each service keeps one key, bound to the origin that it was saved for. */
export async function saveKey(service: string, url: string, key: string): Promise<void> {
  const stored: StoredKey = { origin: new URL(url).origin, key };
  await (await settingsDatabase()).put('keys', stored, service);
}

/** Empty unless a key was saved for this service at this very origin. */
export async function loadKey(service: string, url: string): Promise<string> {
  const stored: StoredKey | undefined = await (await settingsDatabase()).get('keys', service);
  return URL.canParse(url) && stored?.origin === new URL(url).origin ? stored.key : '';
}

export const serviceOfSource = (id: string): string => `source:${id}`;
