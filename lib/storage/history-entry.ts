import type { Billed } from '@/lib/check/usage';
import { billedFor, type CheckRecord, type CheckState, siteOf, stateOf } from './check-record';
import { wordsOf } from './search-words';

/** What lists, searches and totals read: small, and written only when a check starts or ends. */
export interface HistoryEntry {
  id: string;
  state: CheckState;
  fingerprint: string;
  words: string[];
  site: string;
  model: string;
  billed: Billed[];
  article?: string;
  /** Its thread stands at another check, so lists leave it out. */
  earlier?: boolean;
}

export type EntryIndex = 'state' | 'fingerprint' | 'site' | 'model' | 'article';

export function entryOf(record: CheckRecord): HistoryEntry {
  return {
    id: record.id,
    state: stateOf(record),
    fingerprint: record.fingerprint,
    words: wordsOf(record),
    site: siteOf(record.page),
    model: record.model,
    billed: billedFor(record),
    article: record.article?.id,
  };
}
