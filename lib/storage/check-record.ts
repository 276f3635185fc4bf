import { linkTo, webUrl } from '@/lib/check/evidence/links';
import { addUsage, type Usage } from '@/lib/check/model';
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
  /** Set on each claim of “Check this page”. `exchange` picked it, and `usage` is what all the picking used. */
  article?: { id: string; position: number; exchange: Exchange | null; usage: Usage | null };
  /** The user's own templates were in use. */
  editedPrompts?: boolean;
  /** The card may send the page's context without a click. */
  autoContext?: boolean;
  /** History could not take this record. Never stored. */
  unsaved?: true;
  result: CheckResult;
}

/** The `article.position` of a check that stays with its article in history, and is never put on its card. */
export const OFF_CARD = -1;

let lastTick = 0;

const idOfTick = (tick: number): string => tick.toString(36).padStart(11, '0');

export function newCheckId(now: number): string {
  // Checks made in one millisecond keep their order.
  lastTick = Math.max(now * 100, lastTick + 1);
  return `${idOfTick(lastTick)}-${crypto.randomUUID().slice(0, 8)}`;
}

/** The ids of the checks made from `from` and before `to`. */
export function idsBetween(from = 0, to?: number): [lowest: string, highest: string] {
  return [idOfTick(Math.max(0, from) * 100), to === undefined ? '~' : idOfTick(Math.max(0, to) * 100)];
}

/** What this check was billed for. A reused result was paid for by the check that it came from. */
export function spentOn({ result, reusedFrom, article }: CheckRecord): Usage | null {
  return addUsage(reusedFrom === null ? result.usage : null, article?.usage ?? null);
}

export function stateOf(record: CheckRecord): CheckState {
  return record.result.outcome ?? 'running';
}

export function siteOf(page: PageRef | null): string {
  return page && URL.canParse(page.url) ? new URL(page.url).hostname.replace(/^www\./, '') : '';
}

/** The page's address, made to land on the claim. */
export function passageLink({ page, result, splitFrom }: CheckRecord): string | null {
  const url = webUrl(page?.url);
  return url && linkTo(url, splitFrom?.claim ?? result.claim);
}
