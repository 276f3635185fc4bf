import '../support/browser-storage';
import { beforeAll, expect, test } from 'vitest';
import { idsBetween } from '@/lib/locale/id';
import { monthTotals } from '@/lib/sharing/costs';
import { getChecks, putChecks, putRequest } from '@/lib/storage/history';
import { historyDatabase } from '@/lib/storage/history-database';
import { searchHistory } from '@/lib/storage/history-search';
import { loadSettings, saveSettings } from '@/lib/storage/settings';
import { settingsDatabase } from '@/lib/storage/settings-database';
import { checkRecord, oldRecord } from '../support/records';

const found = async (query) =>
  (await searchHistory({ limit: 3, ...query })).threads.map(({ record }) => record.input.claim);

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

test.each([
  [
    'keeps a verdict that today’s rule would not give',
    { outcome: 'abstain', abstainReason: 'mixed' },
    { outcome: 'abstain', reason: 'mixed', score: 8 },
  ],
  [
    'keeps its message in the language that it was made in',
    { outcome: 'error', error: { kind: 'auth', message: 'Schlüssel falsch.' } },
    { failure: { kind: 'auth', params: { text: 'Schlüssel falsch.' } } },
  ],
  [
    'that was running is interrupted',
    { outcome: null },
    { outcome: 'error', failure: { kind: 'interrupted' }, explanation: 'Not so.' },
  ],
  [
    'that was being diagnosed had abstained',
    { outcome: null, stage: 'diagnosing', abstainReason: 'mixed' },
    { outcome: 'abstain' },
  ],
  [
    'keeps why its rewrite was not used',
    { rewriteFault: 'it changed a number' },
    { warnings: [{ text: expect.stringContaining('it changed a number') }] },
  ],
])('an old check %s, and stays on disk as it was', async (_, result, assessment) => {
  const stored = oldRecord('Tolls rose.', result);
  const database = await historyDatabase();
  await database.put('checks', stored);
  expect(await getChecks([stored.id])).toMatchObject([{ assessment }]);
  expect(await database.get('checks', stored.id)).toEqual(stored);
});

test('a picking counts in its own month, and not again with a claim that is checked later', async () => {
  const [january, february] = [new Date(2020, 0, 31), new Date(2020, 1, 1, 9)];
  const idAt = (day) => `${idsBetween(day.getTime())[0]}-a`;
  const pick = {
    ...checkRecord('').steps[1],
    id: idAt(january),
    purpose: 'pick',
    usage: { input: 100, output: 20 },
  };
  await putRequest({ id: pick.id, usage: pick.usage, model: 'scripted-small' });
  await putChecks([checkRecord('Later.', {}, { id: idAt(february), origin: [pick] })]);
  expect(await Promise.all([january, february].map(monthTotals))).toMatchObject([
    [{ checks: 0, usage: pick.usage }],
    [{ checks: 1, usage: null }],
  ]);
});
