import type { SearchMode } from '@/lib/check/options';
import type { Band } from '@/lib/check/schema';
import { inForceFirst, type TrackRecord, trackRecordSchema } from '@/lib/check/track-record';
import { newId } from '@/lib/locale/id';
import type { Dataset } from '@/lib/research/datasets/dataset';
import { type RunRow, rowKey } from '@/lib/research/runs/run-row';
import type { RunStore } from '@/lib/research/runs/runner';
import { settingsDatabase } from './settings-database';

/** The statements chosen for a test, kept so that it can be resumed. */
export interface TestSample extends Dataset {
  title: string;
  date: string;
  /** The settings that it began with, and goes on with. Absent means from memory, with no region and the default band. */
  conditions?: { searchMode: SearchMode; region: string; band: Band; sources?: string[]; siteLists?: string };
  /** What its setup was made from, with a digest of the prompts. Absent before 0.3.0. */
  madeWith?: { model: string; baseUrl: string; prompts: string };
}

// A test's name is its setup, followed by a space and an id that sorts by time. Version 1 had one test, with no id.
const testsOf = (setup?: string): IDBKeyRange =>
  IDBKeyRange.bound(['test', setup ?? ''], ['test', setup === undefined ? '\uffff' : `${setup} \uffff`]);
const idOf = (name: string): string => name.split(' ')[1] ?? '';

/** The tests of one model with one pair of prompts, or else all tests, newest first. */
export async function listTests(setup?: string): Promise<ModelTestStore[]> {
  const { store } = (await settingsDatabase()).transaction('models');
  const names: string[] = [];
  for (let cursor = await store.openKeyCursor(testsOf(setup)); cursor; ) {
    const [, name] = cursor.key as [string, string];
    names.unshift(name);
    cursor = await cursor.continue(['test', name, '\uffff']);
  }
  return names.sort((a, b) => (idOf(a) < idOf(b) ? 1 : -1)).map((name) => new ModelTestStore(name));
}

export async function loadTrackRecords(setup: string): Promise<TrackRecord[]> {
  const records = await Promise.all((await listTests(setup)).map((test) => test.trackRecord()));
  return inForceFirst(records.filter((record) => record !== null));
}

/** One test: its claims, its answers and its record. */
export class ModelTestStore implements RunStore {
  constructor(readonly name: string) {}

  static async begin(setup: string, sample: TestSample): Promise<ModelTestStore> {
    const test = new ModelTestStore(`${setup} ${newId()}`);
    await test.put(sample, 'sample');
    return test;
  }

  async trackRecord(): Promise<TrackRecord | null> {
    return trackRecordSchema.safeParse(await this.get('record')).data ?? null;
  }

  get setup(): string {
    return this.name.split(' ')[0] as string;
  }

  /** Reads and writes in one transaction, so that another tab's change stays. Null writes nothing. */
  async changeTrackRecord(change: (stored: TrackRecord | null) => TrackRecord | null): Promise<void> {
    const { store, done } = (await settingsDatabase()).transaction('models', 'readwrite');
    const record = change(trackRecordSchema.safeParse(await store.get(this.key('record'))).data ?? null);
    await Promise.all([record && store.put(record, this.key('record')), done]);
  }

  /** The model that answered, if any claim was asked. */
  async model(): Promise<string | undefined> {
    const row: RunRow | undefined = await (await settingsDatabase()).get('models', this.all('row'));
    return row?.run.model;
  }

  sample(): Promise<TestSample | undefined> {
    return this.get('sample');
  }

  async remove(): Promise<void> {
    await (await settingsDatabase()).delete('models', IDBKeyRange.bound(this.key(), this.key('\uffff')));
  }

  async rows(): Promise<RunRow[]> {
    const rows = await (await settingsDatabase()).getAll('models', this.all('row'));
    const { upgradeFailure } = await import('./record-v1');
    return rows.map((row) =>
      row.error && row.run.version === 1 ? { ...row, error: upgradeFailure(row.error) } : row,
    );
  }

  append(row: RunRow): Promise<void> {
    return this.put(row, 'row', rowKey(row));
  }

  heldReply: RunStore['heldReply'] = (key) => this.get('reply', key);
  holdReply: RunStore['holdReply'] = (key, reply) => this.put(reply, 'reply', key);

  private key(...path: string[]): string[] {
    return ['test', this.name, ...path];
  }

  private all(kind: string): IDBKeyRange {
    return IDBKeyRange.bound(this.key(kind), this.key(kind, '\uffff'));
  }

  private async get<Value>(...path: string[]): Promise<Value | undefined> {
    return (await settingsDatabase()).get('models', this.key(...path));
  }

  private async put(value: unknown, ...path: string[]): Promise<void> {
    await (await settingsDatabase()).put('models', value, this.key(...path));
  }
}
