import type { CheckRecord } from '@/lib/storage/check-record';
import { SessionMap } from '@/lib/storage/session';
import { lastTouched, threadKey } from '@/lib/storage/thread';
import type { CheckStore } from './check-store';

const MOST_IN_MEMORY = 30;
// An article's card goes on offering all of its checks.
const MOST_OF_ARTICLES = 300;

/** Keeps the latest checks until the browser closes, and writes nothing to disk. */
export class MemoryStore implements CheckStore {
  private readonly memory: SessionMap<CheckRecord>;

  constructor(name: string) {
    this.memory = new SessionMap(name);
  }

  async save(record: CheckRecord): Promise<boolean> {
    // If the session's storage is full, this worker's own copy still serves.
    await this.remember(record).catch(() => undefined);
    return true;
  }

  /** The session's storage is too small for a write each second. */
  async saveProgress(): Promise<void> {}

  /** The month's totals are on disk, so they leave these out. */
  async saveRequest(): Promise<void> {}

  holds(id: string): boolean {
    return this.memory.peek(id) !== undefined;
  }

  async find(id: string): Promise<CheckRecord | null> {
    return (await this.memory.get(id)) ?? null;
  }

  async latest(): Promise<CheckRecord | null> {
    return lastTouched(await this.all());
  }

  async standing(key: string): Promise<CheckRecord | null> {
    return lastTouched(await this.ofThread(key));
  }

  async ofThread(key: string): Promise<CheckRecord[]> {
    return (await this.all()).filter((record) => threadKey(record) === key);
  }

  async ofArticle(id: string): Promise<CheckRecord[]> {
    return (await this.all()).filter(({ article }) => article?.id === id);
  }

  async alike(fingerprint: string): Promise<CheckRecord[]> {
    return (await this.all()).filter((record) => record.fingerprint === fingerprint);
  }

  async running(): Promise<CheckRecord[]> {
    return (await this.all()).filter(({ assessment }) => !assessment.outcome);
  }

  remove(id: string): Promise<void> {
    return this.memory.delete(id);
  }

  async removeThread(key: string): Promise<void> {
    await Promise.all((await this.ofThread(key)).map(({ id }) => this.remove(id)));
  }

  async clear(): Promise<void> {
    await Promise.all((await this.all()).map(({ id }) => this.remove(id)));
  }

  async all(): Promise<CheckRecord[]> {
    return (await this.memory.entries()).map(([, record]) => record).sort((a, b) => (a.id < b.id ? 1 : -1));
  }

  private async remember(record: CheckRecord): Promise<void> {
    await this.memory.set(record.id, record);
    const { single = [], inArticle = [] } = Object.groupBy(await this.all(), ({ article }) =>
      article ? 'inArticle' : 'single',
    );
    const surplus = [...single.slice(MOST_IN_MEMORY), ...inArticle.slice(MOST_OF_ARTICLES)];
    await Promise.all(surplus.map(({ id }) => this.remove(id)));
  }
}
