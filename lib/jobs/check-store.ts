import type { CheckRecord } from '@/lib/storage/check-record';
import type { LooseRequest } from '@/lib/storage/history-database';

/** Where checks are kept. Lists are newest first. */
export interface CheckStore {
  /** Never rejects. Resolves with whether the record is where it belongs. */
  save(record: CheckRecord): Promise<boolean>;
  /** Keeps what has arrived of a running check. Never rejects. */
  saveProgress(record: CheckRecord): Promise<void>;
  /** Counts a request toward the month's totals. Never rejects. */
  saveRequest(request: LooseRequest): Promise<void>;
  find(id: string): Promise<CheckRecord | null>;
  /** The check that was last made or returned to. */
  latest(): Promise<CheckRecord | null>;
  /** The check that a thread stands at. */
  standing(key: string): Promise<CheckRecord | null>;
  ofThread(key: string): Promise<CheckRecord[]>;
  ofArticle(id: string): Promise<CheckRecord[]>;
  /** The latest few with this fingerprint. */
  alike(fingerprint: string): Promise<CheckRecord[]>;
  /** Those that were stored as running. */
  running(): Promise<CheckRecord[]>;
  removeThread(key: string): Promise<void>;
  clear(): Promise<void>;
}
