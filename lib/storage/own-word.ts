import { t } from '@/lib/locale/translate';
import { mergeEdits } from '@/lib/text/merge';
import { type Annotation, annotationSchema, type KeptCheck, NO_ANNOTATION } from './annotation';
import type { CheckRecord } from './check-record';
import { getChecks } from './history';
import { historyDatabase, write } from './history-database';
import { dated } from './merge-annotations';
import { threadKey } from './thread';

/** Names this page among the editors of an annotation. */
const EDITOR = crypto.randomUUID().slice(0, 8);

export type OwnChange = Pick<Annotation, 'verdict'> | Pick<Annotation, 'accepted'>;

function change(
  record: CheckRecord,
  edit: (stored: Annotation, now: number) => Partial<Annotation>,
): Promise<Annotation> {
  const key = threadKey(record);
  return write(async ({ threads, reviews }) => {
    const stored = dated(annotationSchema.safeParse(await reviews.get(key)).data ?? NO_ANNOTATION);
    const now = Math.max(Date.now(), stored.updatedAt + 1);
    const changed = {
      ...stored,
      ...edit(stored, now),
      edits: { ...stored.edits, [EDITOR]: now },
      updatedAt: now,
    };
    // An empty one is kept too: it says that a verdict or a note was withdrawn.
    if (await threads.getKey(key)) await reviews.put(changed, key);
    else throw new Error(t('This check was deleted. Highlight the claim again.'));
    return changed;
  });
}

export function changeVerdict(record: CheckRecord, verdict: OwnChange): Promise<Annotation> {
  return change(record, (_, verdictAt) => ({ ...verdict, verdictAt }));
}

/** Stores the edit from `base` to `typed`, beside whatever another tab has written since. Resolves with the whole note. */
export async function changeNote(record: CheckRecord, base: string, typed: string): Promise<string> {
  return (await change(record, ({ note }) => ({ note: mergeEdits(base, note, typed) }))).note;
}

/** A check with its thread's annotation, and the ids of the thread's other checks, oldest first. */
export interface ThreadView extends KeptCheck {
  others: string[];
}

export async function withThreads(records: CheckRecord[]): Promise<ThreadView[]> {
  const transaction = (await historyDatabase()).transaction(['threads', 'reviews']);
  return Promise.all(
    records.map(async (record) => {
      const key = threadKey(record);
      const [thread, stored] = await Promise.all([
        transaction.objectStore('threads').get(key),
        transaction.objectStore('reviews').get(key),
      ]);
      const others = thread?.checks.filter((id) => id !== record.id) ?? [];
      return { record, annotation: annotationSchema.safeParse(stored).data ?? null, others };
    }),
  );
}

/** Every check of these threads, newest first in each. The annotation stands once, with the thread's current check. */
export async function wholeThreads(current: CheckRecord[]): Promise<KeptCheck[]> {
  const threads = await withThreads(current);
  const earlier = Map.groupBy(
    await getChecks(threads.flatMap(({ others }) => others.toReversed())),
    threadKey,
  );
  return threads.flatMap(({ record, annotation }) => [
    { record, annotation },
    ...(earlier.get(threadKey(record)) ?? []).map((other) => ({ record: other, annotation: null })),
  ]);
}
