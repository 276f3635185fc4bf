import { create } from 'zustand';
import { ask, connect, inPrivateWindow } from '@/lib/messaging/client';
import { type PageEvent, PRIVATE_PORT } from '@/lib/messaging/protocol';
import type { CheckRecord } from '@/lib/storage/check-record';
import { catchUpOnDownloads, noteDownload } from './downloads';

interface LiveChecks {
  /** The newest state of each check heard of since this page opened. Null if it was deleted. */
  records: Record<string, CheckRecord | null>;
  /** Changes whenever history does. */
  revision: number;
}

export const useLiveChecks = create<LiveChecks>(() => ({ records: {}, revision: 0 }));

/** Notes a record unless a later state of it is already known. */
export function noteCheck(record: CheckRecord): void {
  useLiveChecks.setState(({ records }) => {
    const known = records[record.id];
    const stale = known === null || (known?.assessment.outcome && !record.assessment.outcome);
    return stale ? {} : { records: { ...records, [record.id]: record } };
  });
}

export function useLive(record: CheckRecord | null): CheckRecord | null {
  const live = useLiveChecks(({ records }) => (record ? records[record.id] : null));
  return live === undefined || (record?.assessment.outcome && live && !live.assessment.outcome)
    ? record
    : live;
}

function noteRevision(): void {
  useLiveChecks.setState(({ revision }) => ({ revision: revision + 1 }));
}

const otherPages = new BroadcastChannel('history');
otherPages.onmessage = noteRevision;

/** For a change that this page wrote itself, of which the background knows nothing. */
export function shareRevision(): void {
  noteRevision();
  otherPages.postMessage(null);
}

function onEvent(event: PageEvent): void {
  if (event.type === 'download') {
    noteDownload(event.download);
    return;
  }
  if (event.type === 'removed') {
    useLiveChecks.setState(({ records }) => {
      const gone = event.id ? [event.id] : Object.keys(records);
      return { records: { ...records, ...Object.fromEntries(gone.map((id) => [id, null])) } };
    });
  } else if (event.type === 'rewritten') {
    // What was deleted may be back.
    useLiveChecks.setState(({ records }) => ({
      records: Object.fromEntries(Object.entries(records).filter(([, record]) => record)),
    }));
  } else {
    noteCheck(event.record);
  }
  if (event.type !== 'changed') noteRevision();
}

const RECONNECT_MS = 250;

/** Follows the background for as long as this page is open, across restarts of its worker. */
export async function followChecks(): Promise<void> {
  connect(
    () => setTimeout(followChecks, RECONNECT_MS),
    onEvent,
    (await inPrivateWindow()) ? PRIVATE_PORT : '',
  );
  catchUpOnDownloads().catch(() => undefined);
  for (const record of Object.values(useLiveChecks.getState().records)) {
    if (!record || record.assessment.outcome) continue;
    ask('get', { id: record.id }).then(
      (found) => onEvent(found ? { type: 'stored', record: found } : { type: 'removed', id: record.id }),
      () => undefined,
    );
  }
}

/** Resolves with null if the check is deleted first. */
export function whenEnded(started: CheckRecord): Promise<CheckRecord | null> {
  noteCheck(started);
  return new Promise((resolve) => {
    const look = (): void => {
      const record = useLiveChecks.getState().records[started.id];
      if (record && !record.assessment.outcome) return;
      unsubscribe();
      resolve(record ?? null);
    };
    const unsubscribe = useLiveChecks.subscribe(look);
    look();
  });
}
