import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { plural, t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import { historyFiles } from '@/lib/sharing/history-file';
import type { KeptCheck } from '@/lib/storage/annotation';
import type { CheckRecord } from '@/lib/storage/check-record';
import { wholeThreads } from '@/lib/storage/own-word';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { useAction } from '../ui/use-action';
import { importFile } from './import-file';

/** Deletes at once, and holds what it deleted for as long as this page is open. `bar` offers to undo it, latest first. */
export function useDeletion(): { remove: (record: CheckRecord) => void; bar: ReactNode } {
  const [deleted, setDeleted] = useState<KeptCheck[][]>([]);
  const { run, problem } = useAction();
  async function remove(record: CheckRecord): Promise<void> {
    const kept = await wholeThreads([record]);
    await ask('remove', { id: record.id });
    setDeleted((earlier) => [...earlier, kept]);
  }
  async function undo(): Promise<void> {
    const last = deleted.at(-1) ?? [];
    // Bringing it back is a use of it, so its retention period begins again.
    const checks = last.map((kept, at) =>
      at > 0 ? kept : { ...kept, record: { ...kept.record, returnedAt: Date.now() } },
    );
    for (const file of historyFiles({ checks, requests: [] })) await importFile(file);
    setDeleted((all) => all.filter((thread) => thread !== last));
    // The row is drawn once history has been read again.
    setTimeout(() => document.getElementById(last[0]?.record.id ?? '')?.focus(), 150);
  }
  const bar = (
    <div role="status" className="sticky bottom-2 space-y-2 empty:hidden">
      {problem && <Notice>{problem}</Notice>}
      {deleted.length > 0 && (
        <div className="panel flex items-center justify-between gap-3 border-edge px-3 py-2">
          {plural(deleted.length, 'The check was deleted.', '{count} checks were deleted.')}
          {/* The focus comes here from the row that is gone. */}
          <Button key={deleted.length} ref={keepFocus} look="small" icon={Undo2} onClick={() => run(undo)}>
            {t('Undo')}
          </Button>
        </div>
      )}
    </div>
  );
  return { remove: (record) => run(() => remove(record)), bar };
}

function keepFocus(button: HTMLButtonElement | null): void {
  button?.focus({ preventScroll: true });
}
