import { interrupted } from '@/lib/check/errors';
import { searchFailures } from '@/lib/check/evidence/basis';
import { failedResult } from '@/lib/check/result';
import type { CheckRecord } from '@/lib/storage/check-record';
import {
  checksWith,
  clearChecks,
  deleteChecks,
  getChecks,
  putChecks,
  putProgress,
} from '@/lib/storage/history';
import { searchHistory } from '@/lib/storage/history-search';
import { SessionMap } from '@/lib/storage/session';

const REUSE_FOR_MS = 24 * 60 * 60 * 1000;
const MOST_IN_MEMORY = 30;
// An article's card goes on offering all of its checks.
const MOST_OF_ARTICLES = 300;

/** Where checks are kept: in history, or in memory when they are private or the disk refuses them. */
export class Ledger {
  private readonly memory = new SessionMap<CheckRecord>('check');

  /** Never rejects. Resolves with whether the record is where it belongs. */
  async save(record: CheckRecord): Promise<boolean> {
    try {
      if (!record.private) {
        await putChecks([record]);
        if (this.memory.peek(record.id)) await this.memory.delete(record.id);
        return true;
      }
    } catch {
      // Most likely a full disk. The reader still gets the result, and is told.
    }
    await this.remember(record.private ? record : { ...record, unsaved: true }).catch(() => undefined);
    return record.private;
  }

  async saveProgress(record: CheckRecord): Promise<void> {
    if (!record.private && !record.unsaved) await putProgress(record).catch(() => undefined);
  }

  async find(id: string): Promise<CheckRecord | null> {
    return (await this.memory.get(id)) ?? (await getChecks([id]))[0] ?? null;
  }

  async latest(includePrivate: boolean): Promise<CheckRecord | null> {
    const stored = await searchHistory({ limit: 1 }).catch(() => ({ records: [] }));
    const held = (await this.held()).filter((record) => includePrivate || !record.private);
    return [...stored.records, ...held].sort((a, b) => (a.id < b.id ? -1 : 1)).at(-1) ?? null;
  }

  /** Newest first. */
  async ofArticle(id: string): Promise<CheckRecord[]> {
    const held = (await this.held()).filter(({ article }) => article?.id === id);
    return [...held, ...(await checksWith('article', id).catch(() => []))];
  }

  /** A check with the same fingerprint that the model answered within the last day. */
  async reusable(fingerprint: string, now: number): Promise<CheckRecord | undefined> {
    const earlier = await checksWith('fingerprint', fingerprint, 3).catch(() => []);
    return earlier.find(({ result, reusedFrom, createdAt }) => {
      const age = now - (reusedFrom ?? createdAt);
      const whole =
        result.outcome !== null && result.outcome !== 'error' && searchFailures(result).length === 0;
      return whole && age >= 0 && age < REUSE_FOR_MS;
    });
  }

  /** Marks the checks that an earlier worker left running. Call it before any check starts. */
  async recover(isLive: (id: string) => boolean): Promise<CheckRecord[]> {
    const [stored, held] = await Promise.all([checksWith('state', 'running').catch(() => []), this.held()]);
    const finished = new Set(held.filter(({ result }) => result.outcome).map(({ id }) => id));
    const abandoned = [...stored, ...held]
      .filter(({ id, result }) => !result.outcome && !isLive(id) && !finished.has(id))
      .map((record) => ({ ...record, result: failedResult(record.result, interrupted()) }));
    await Promise.all(abandoned.map((record) => this.save(record)));
    return abandoned;
  }

  async remove(id: string): Promise<void> {
    await Promise.all([deleteChecks([id]), this.memory.delete(id)]);
  }

  async clear(): Promise<void> {
    await Promise.all([clearChecks(), this.forget(() => true)]);
  }

  async forget(which: (record: CheckRecord) => boolean): Promise<void> {
    await Promise.all((await this.held()).filter(which).map(({ id }) => this.memory.delete(id)));
  }

  private async held(): Promise<CheckRecord[]> {
    return (await this.memory.entries()).map(([, record]) => record).sort((a, b) => (a.id < b.id ? 1 : -1));
  }

  private async remember(record: CheckRecord): Promise<void> {
    await this.memory.set(record.id, record);
    const { single = [], inArticle = [] } = Object.groupBy(await this.held(), ({ article }) =>
      article ? 'inArticle' : 'single',
    );
    const surplus = [...single.slice(MOST_IN_MEMORY), ...inArticle.slice(MOST_OF_ARTICLES)];
    await Promise.all(surplus.map(({ id }) => this.memory.delete(id)));
  }
}
