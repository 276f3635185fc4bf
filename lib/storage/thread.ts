import type { CheckRecord, PageRef } from './check-record';

/** One claim on one page, with all its checks. */
export interface Thread {
  key: string;
  /** Oldest first. */
  checks: string[];
  /** The check that it stands at. */
  current: string;
  /** When it came to stand there. */
  since: number;
}

type Dated = Pick<CheckRecord, 'id' | 'createdAt' | 'returnedAt'>;

/** Leaves out a place within the page and a campaign's tags. A fragment with a slash is an application's route. */
function addressOf({ url }: PageRef): string {
  if (!URL.canParse(url)) return url;
  const address = new URL(url);
  if (!address.hash.includes('/')) address.hash = '';
  address.search = String(
    new URLSearchParams([...address.searchParams].filter(([name]) => !name.startsWith('utm_'))),
  );
  return address.href;
}

/** Stored keys are made by this, so a change to it needs a migration. */
export function threadKey({ page, input }: { page: PageRef | null; input: { claim: string } }): string {
  return `${page ? addressOf(page) : ''}\n${input.claim.replace(/[.。]$/, '')}`;
}

export const touchedAt = ({ createdAt, returnedAt }: Dated): number => returnedAt ?? createdAt;

/** The check that was last made or returned to. */
export function lastTouched<Check extends Dated>(checks: (Check | null | undefined)[]): Check | null {
  const known = checks.flatMap((check) => check ?? []);
  return known.sort((a, b) => touchedAt(a) - touchedAt(b) || (a.id < b.id ? -1 : 1)).at(-1) ?? null;
}

export function joinThread(thread: Thread | undefined, key: string, check: Dated): Thread {
  const standing = lastTouched([thread && { id: thread.current, createdAt: thread.since }, check]) as Dated;
  const checks = [...new Set([...(thread?.checks ?? []), check.id])].sort();
  return { key, checks, current: standing.id, since: touchedAt(standing) };
}
