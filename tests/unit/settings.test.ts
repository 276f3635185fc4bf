import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { testInUse, whyNotInUse } from '@/components/model-test/standing';
import { describeChange } from '@/components/options/setting-names';
import { DEFAULT_BAND } from '@/lib/check/rule';
import { ruleFor } from '@/lib/connect/rule-for';
import { shareInterval } from '@/lib/research/metrics/classification';
import { changesIn, importing, readSettingsFile, settingsFile } from '@/lib/sharing/settings-file';
import { chooseDownloaded } from '@/lib/storage/choose-on-device';
import { connecting, modelAt } from '@/lib/storage/connections';
import { listTests, loadTrackRecords, ModelTestStore } from '@/lib/storage/saved-tests';
import { loadSettings } from '@/lib/storage/settings';
import { describeResult } from '@/lib/wording/track-record';

const [A, B] = ['a', 'b'].map((name) => ({ provider: 'custom', baseUrl: `https://${name}.example/v1` }));
const at = ({ baseUrl }, model) => ({ custom: { baseUrl, model } });
const START = { ...(await loadSettings()), provider: 'custom', connections: at(A, 'small') };

describe('a save leaves what another tab saved', () => {
  const stale = { ...A, model: 'small' };
  test.each([
    ['model', { connections: at(A, 'large') }],
    ['server', { connections: at(B, 'large') }],
    ['provider', { provider: 'on-device' }],
  ])('a key leaves its %s', (_, theirs) => {
    const stored = { ...START, ...theirs };
    expect({ ...stored, ...connecting(stored, stale, {}) }).toMatchObject(theirs);
  });

  test('a model is kept for the server that it was typed for', () => {
    const stored = { ...START, connections: at(B, 'large') };
    const after = { ...stored, ...connecting(stored, { ...A, model: 'new' }, { model: 'new' }) };
    expect([after.connections, modelAt(after, A)]).toEqual([at(B, 'large'), 'new']);
  });

  test('the end of a download leaves a model and a search that were saved during it', () => {
    const end = (since) =>
      chooseDownloaded({ ...START, ...since }, START, { from: 'custom', withSearch: true });
    expect(end({ region: 'Peru' })).toMatchObject({ provider: 'on-device', searchMode: 'always' });
    expect(end({ sources: ['brave'] })).toEqual({ provider: 'on-device' });
    expect(end({ connections: at(A, 'large') })).toEqual({});
  });
});

describe('an import', () => {
  test('keeps the model of the server that it replaces, and the windows that it lacks', () => {
    const stored = { ...START, contextWindows: { small: 9000 } };
    const file = { connections: at(B, 'large'), contextWindows: { large: 32_000 } };
    const after = { ...stored, ...importing(file, stored) };
    expect([modelAt(after, A), after.contextWindows]).toEqual(['small', { small: 9000, large: 32_000 }]);
  });

  test('holds no draft and no earlier server', async () => {
    const own = { promptDrafts: { gate: 'secret' }, serverModels: { 'custom https://secret.example': 'x' } };
    expect(await settingsFile({ ...START, ...own }).text()).not.toContain('secret');
  });

  test('is previewed in words', () => {
    const stored = { ...START, provider: 'on-device', blockedSites: ['a.example', 'b.example'] };
    const file = readSettingsFile(readFileSync('tests/frozen/0.1.0/settings-export.json'));
    const changes = changesIn({ ...file, blockedSites: ['c.example', 'b.example'] }, stored);
    const lines = Object.keys(changes).flatMap(
      (name) => describeChange(name, stored, { ...stored, ...changes }).lines,
    );
    expect(lines).toEqual([
      'On this device, with no key → Custom',
      'Custom: small at https://a.example/v1 → scripted-small at http://127.0.0.1:33215/v1',
      'For the early reading: Caveat’s wording → the file’s wording',
      '40 to 60 → 35 to 65',
      'Same as the browser → English',
      'None → Ireland',
      'Adds SearXNG.',
      'None → http://localhost:8888/',
      'scripted-small: None → $0.10 for a million tokens sent, and $0.50 for a million received',
      'None → Example desk',
      'Adds c.example.',
      'Removes a.example.',
    ]);
  });
});

describe('tests of a model', () => {
  function record(answered, accuracy, more = {}) {
    const interval = shareInterval(accuracy, answered);
    return {
      asked: answered,
      answered,
      accuracy,
      interval,
      baselineAccuracy: 0.5,
      beatsBaseline: interval[0] > 0.5,
      calibration: null,
      ...more,
    };
  }

  test.each([
    [2, 0.5, false],
    [10, 1, false],
    [30, 0.6, false],
    [120, 0.5, true],
  ])('%d answers, right on %d: can tell is %s', (answered, accuracy, tells) => {
    const one = record(answered, accuracy);
    expect(ruleFor('off', DEFAULT_BAND, [one]).rule.noSkill).toBe(tells);
    expect(describeResult(one)).toMatch(tells ? /no skill/ : /^This test is too small/);
  });

  test('the newest that can tell is in force, or else the largest', async () => {
    const inForceAfter = async (one) => {
      await (await ModelTestStore.begin('setup', { statements: [] })).changeTrackRecord(() => one);
      return (await loadTrackRecords('setup'))[0].asked;
    };
    expect(await inForceAfter(record(20, 0.5))).toBe(20);
    expect(await inForceAfter(record(4, 1))).toBe(20);
    expect(await inForceAfter(record(240, 0.8))).toBe(240);
    expect(await inForceAfter(record(40, 0.6))).toBe(240);
    expect(await inForceAfter(record(120, 0.5))).toBe(120);
    const other = await ModelTestStore.begin('another', { statements: [] });
    expect([(await listTests())[0].name, (await listTests('setup')).length]).toEqual([other.name, 5]);
  });

  test('each says why it is not in use', () => {
    const madeWith = { model: 'small', baseUrl: A.baseUrl, prompts: 'p' };
    const saved = (more, change) => ({
      store: { setup: change ? 'other' : 'setup' },
      model: change?.model ?? 'small',
      sample: { madeWith: { ...madeWith, ...change } },
      trackRecord: record(120, 0.8, more),
    });
    const cases = [
      [saved({ answered: 3, asked: 3 }), 'Another test tells more.'],
      [saved(), ''],
      [saved(), 'A newer test took its place.'],
      [saved({}, { model: 'large' }), 'It tested another model, large.'],
      [saved({}, { baseUrl: B.baseUrl }), `It asked another server, ${B.baseUrl}.`],
      [{ ...saved({}, {}), sample: {} }, 'The prompts or the server have changed since.'],
      [
        saved({ grounds: 'abstain', sources: ['brave'], siteLists: 'mark' }),
        '“When to search” was “When Caveat cannot tell”. Its sources were: Brave Search. Your lists of sites have changed since.',
      ],
    ];
    const tests = cases.map(([one]) => one);
    const now = { tests, madeWith, setup: { testId: 'setup', settings: START, checker: { model: 'small' } } };
    expect(testInUse(now)).toBe(tests[1]);
    expect(tests.map((one) => whyNotInUse(one, now).join(' '))).toEqual(cases.map(([, why]) => why));
  });
});
