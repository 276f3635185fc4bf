import 'fake-indexeddb/auto';
import { beforeAll, expect, test } from 'vitest';
import { putChecks } from '@/lib/storage/history';
import { searchHistory } from '@/lib/storage/history-search';
import { loadSettings, saveSettings } from '@/lib/storage/settings';
import { settingsDatabase } from '@/lib/storage/settings-database';
import { checkRecord } from '../support/records';

const found = async (query) =>
  (await searchHistory({ limit: 3, ...query })).records.map(({ result }) => result.claim);

beforeAll(async () => {
  const claims = ['Oldest common 長城は見える', ...Array.from({ length: 1600 }, (_, at) => `Common ${at}`)];
  await putChecks(claims.map((claim, at) => checkRecord(claim, { outcome: at % 400 ? 'false' : 'true' })));
});

test.each([
  [{}, ['Common 1599', 'Common 1598', 'Common 1597']],
  [{ text: 'COMM' }, ['Common 1599', 'Common 1598', 'Common 1597']],
  [{ text: 'common óld' }, ['Oldest common 長城は見える']],
  [{ text: '長城' }, ['Oldest common 長城は見える']],
  [{ text: 'common', state: 'true' }, ['Common 1599', 'Common 1199', 'Common 799']],
  [{ text: 'common', state: 'false' }, ['Common 1598', 'Common 1597', 'Common 1596']],
  [{ text: 'absent' }, []],
])('searching for %o', async (query, claims) => {
  expect(await found(query)).toEqual(claims);
});

test('a search that passes many batches misses no check and repeats none', async () => {
  expect(new Set(await found({ text: 'common', limit: 5000 })).size).toBe(1601);
});

test('a damaged setting costs no other, and is not overwritten', async () => {
  await saveSettings({ language: 'fr', band: 'damaged' });
  expect(await loadSettings()).toMatchObject({ language: 'fr', band: { low: 40, high: 60 } });
  expect(await (await settingsDatabase()).get('settings', 'band')).toBe('damaged');
});
