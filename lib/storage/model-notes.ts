import { settingsDatabase } from './settings-database';

/** The request fields that a model at an address has rejected. */
export async function loadRejectedFields(baseUrl: string, model: string): Promise<string[]> {
  const fields: unknown = await (await settingsDatabase()).get('models', ['rejected', baseUrl, model]);
  return Array.isArray(fields) ? fields : [];
}

export async function saveRejectedFields(baseUrl: string, model: string, fields: string[]): Promise<void> {
  await (await settingsDatabase()).put('models', fields, ['rejected', baseUrl, model]);
}
