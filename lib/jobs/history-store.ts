import type { CheckRecord } from '@/lib/storage/check-record';
import {
  checksWith,
  clearChecks,
  deleteThreads,
  getChecks,
  getThread,
  lastThread,
  putChecks,
  putProgress,
  putRequest,
} from '@/lib/storage/history';
import type { LooseRequest } from '@/lib/storage/history-database';
import { lastTouched, type Thread } from '@/lib/storage/thread';
import type { CheckStore } from './check-store';
import { MemoryStore } from './memory-store';

function standingIn(thread: Promise<Thread | undefined>): Promise<CheckRecord[]> {
  return thread.then((found) => getChecks(found ? [found.current] : [])).catch(() => []);
}

/** Keeps checks in history, or in memory when the disk refuses them. */
export class HistoryStore implements CheckStore {
  private readonly unsaved = new MemoryStore('unsaved');

  async save(record: CheckRecord): Promise<boolean> {
    try {
      await putChecks([record]);
      if (this.unsaved.holds(record.id)) await this.unsaved.remove(record.id);
      return true;
    } catch {
      // Most likely a full disk. The reader still gets the result, and is told.
      await this.unsaved.save({ ...record, unsaved: true });
      return false;
    }
  }

  async saveProgress(record: CheckRecord): Promise<void> {
    if (!record.unsaved) await putProgress(record).catch(() => undefined);
  }

  async saveRequest(request: LooseRequest): Promise<void> {
    await putRequest(request).catch(() => undefined);
  }

  async find(id: string): Promise<CheckRecord | null> {
    return (await this.unsaved.find(id)) ?? (await getChecks([id]))[0] ?? null;
  }

  async latest(): Promise<CheckRecord | null> {
    return lastTouched(
      await Promise.all([standingIn(lastThread()), this.unsaved.latest()]).then((found) => found.flat()),
    );
  }

  async standing(key: string): Promise<CheckRecord | null> {
    return lastTouched(
      await Promise.all([standingIn(getThread(key)), this.unsaved.standing(key)]).then((found) =>
        found.flat(),
      ),
    );
  }

  async ofThread(key: string): Promise<CheckRecord[]> {
    const stored = await getThread(key)
      .then((thread) => getChecks(thread?.checks ?? []))
      .catch(() => []);
    return [...(await this.unsaved.ofThread(key)), ...stored.reverse()];
  }

  async ofArticle(id: string): Promise<CheckRecord[]> {
    return [...(await this.unsaved.ofArticle(id)), ...(await checksWith('article', id).catch(() => []))];
  }

  alike(fingerprint: string): Promise<CheckRecord[]> {
    return checksWith('fingerprint', fingerprint, 3).catch(() => []);
  }

  async running(): Promise<CheckRecord[]> {
    const [stored, held] = await Promise.all([
      checksWith('state', 'running').catch(() => []),
      this.unsaved.all(),
    ]);
    const onlyStored = stored.filter(({ id }) => !held.some((later) => later.id === id));
    return [...onlyStored, ...held.filter(({ assessment }) => !assessment.outcome)];
  }

  async removeThread(key: string): Promise<void> {
    await Promise.all([deleteThreads([key]), this.unsaved.removeThread(key)]);
  }

  async clear(): Promise<void> {
    await Promise.all([clearChecks(), this.unsaved.clear()]);
  }
}
