import { lazyDatabase } from '@/lib/storage/database';
import { expectWhole } from '../support/records';
import '../support/browser-storage';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { describe, expect, test, vi } from 'vitest';
import { readHistoryFile } from '@/lib/sharing/history-file';
import { markdownOf } from '@/lib/sharing/markdown';
import { readSettingsFile } from '@/lib/sharing/settings-file';
import { caveat } from '../support/cli';

const RELEASES = readdirSync('tests/frozen');

// Each folder holds what one release wrote. Add a folder when a format changes, and never edit one.
describe.each(RELEASES)('what %s stored', (release) => {
  // A format that a release left alone has its sample in an earlier folder.
  const path = (name) =>
    RELEASES.filter((earlier) => earlier <= release)
      .map((earlier) => `tests/frozen/${earlier}/${name}`)
      .findLast(existsSync);
  const json = (name) => JSON.parse(readFileSync(path(name), 'utf8'));

  /** Builds the database as that release left it, and gives its values by store. */
  async function restore(name) {
    const { version, stores } = json(`${name}.json`);
    vi.resetModules();
    vi.stubGlobal('indexedDB', new IDBFactory());
    const database = await openDB(name, version, {
      upgrade(created) {
        for (const [title, { keyPath, indexes, rows }] of Object.entries(stores)) {
          const store = created.createObjectStore(title, { keyPath });
          for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
          for (const [key, value] of rows) store.put(value, keyPath ? undefined : key);
        }
      },
    });
    database.close();
    return Object.fromEntries(Object.entries(stores).map(([title, { rows }]) => [title, rows]));
  }

  async function everything() {
    const { threads } = await (await import('@/lib/storage/history-search')).searchHistory({ limit: 100 });
    return (await import('@/lib/storage/own-word')).wholeThreads(threads.map(({ record }) => record));
  }

  test('settings, keys and a model’s test open whole', async () => {
    const { settings, keys, models } = await restore('caveat-settings');
    expect(await (await import('@/lib/storage/settings')).loadSettings()).toMatchObject(
      Object.fromEntries(settings),
    );
    const [[service, { origin, key }]] = keys;
    expect(await (await import('@/lib/storage/keys')).loadKey(service, origin)).toBe(key);
    const [[, setup], trackRecord] = models.find(([key]) => key[2] === 'record');
    const stored = new (await import('@/lib/storage/saved-tests')).ModelTestStore(setup);
    expect(await stored.trackRecord()).toMatchObject(trackRecord);
    expect(await stored.rows()).toHaveLength(4);
    expect(await stored.model()).toBe('scripted-small');
  });

  test('history opens whole, and can be searched', async () => {
    const { checks, reviews } = await restore('caveat-history');
    const { searchHistory } = await import('@/lib/storage/history-search');
    const kept = await everything();
    expect(kept).toHaveLength(checks.length);
    for (const [id, stored] of checks)
      expectWhole(expect, kept.find(({ record }) => record.id === id).record, stored);
    const annotations = kept.flatMap(({ annotation }) => annotation ?? []);
    for (const [, { note, verdict }] of reviews)
      expect(annotations).toContainEqual(expect.objectContaining({ note, verdict }));
    expect((await searchHistory({ text: 'wall', site: 'news.localhost', limit: 100 })).threads).toHaveLength(
      1,
    );
  });

  test('an upgrade that fails keeps the old data, and the next one opens it', async () => {
    const { checks } = await restore('caveat-history');
    const { version } = json('caveat-history.json');
    const broken = (database) => {
      database.deleteObjectStore('checks');
      throw new Error('The disk is full.');
    };
    await expect(lazyDatabase('caveat-history', [...Array(version), broken])()).rejects.toThrow();
    const database = await openDB('caveat-history');
    expect([database.version, await database.getAll('checks')]).toEqual([
      version,
      checks.map(([, record]) => record),
    ]);
    database.close();
    expect(await everything()).toHaveLength(checks.length);
  });

  test('the exports open whole', () => {
    const { checks } = readHistoryFile(readFileSync(path('history-export.json')));
    const stored = json('history-export.json').checks;
    expect(checks.map(({ annotation }) => annotation)).toEqual(stored.map(({ review }) => review));
    for (const [at, { record }] of stored.entries()) expectWhole(expect, checks[at].record, record);
    expect(checks.map(markdownOf).join()).toMatch(/Likely false.*Sources.*My note/s);
    expect(readSettingsFile(readFileSync(path('settings-export.json')))).toMatchObject(
      json('settings-export.json').settings,
    );
  });

  test('a run log gives the same report', async () => {
    expect((await caveat(['report', path('run.jsonl'), '--json'])).lines()).toMatchObject([
      // An interval is not stored, and its method may improve.
      JSON.parse(
        JSON.stringify(json('report.json'), (name, value) => (name === 'intervals' ? undefined : value)),
      ),
    ]);
  });
});
