import type { CheckResult, Exchange } from '@/lib/check/result';
import type { Outcome } from '@/lib/check/verdict';
import type { TrackRecord } from '@/lib/evaluation/track-record';

export interface PageRef {
  url: string;
  title: string;
}

export type CheckState = Outcome | 'running';

export interface CheckRecord {
  version: 1;
  /** Sorts by time. */
  id: string;
  createdAt: number;
  page: PageRef | null;
  /** Made in a private window, and so never written to disk. */
  private: boolean;
  model: string;
  /** How the model had done in the user's test when this check was made. */
  trackRecord?: TrackRecord | null;
  /** Equal for checks that would send the same requests to the same model. */
  fingerprint: string;
  /** When the model was asked, if this result was taken from an earlier check. */
  reusedFrom: number | null;
  /** The check that this one repeats or follows up. */
  previousId: string | null;
  /** Set on each part of a selection that was split. */
  splitFrom?: { claim: string; exchanges: Exchange[] };
  /** The card may send the page's context without a click. */
  autoContext?: boolean;
  /** History could not take this record. Never stored. */
  unsaved?: true;
  result: CheckResult;
}

let lastTick = 0;

export function newCheckId(now: number): string {
  // Checks made in one millisecond keep their order.
  lastTick = Math.max(now * 100, lastTick + 1);
  return `${lastTick.toString(36).padStart(11, '0')}-${crypto.randomUUID().slice(0, 8)}`;
}

export function stateOf(record: CheckRecord): CheckState {
  return record.result.outcome ?? 'running';
}

export function siteOf(page: PageRef | null): string {
  return page && URL.canParse(page.url) ? new URL(page.url).hostname.replace(/^www\./, '') : '';
}
