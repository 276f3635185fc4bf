import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import type { CheckRecord } from '@/lib/storage/check-record';
import { getThread } from '@/lib/storage/history';
import { threadKey } from '@/lib/storage/thread';
import { useFromHistory } from '../stores/use-from-history';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';

/** Says so when a check is not the one that its thread stands at. */
export function ThreadPosition({ record }: { record: CheckRecord }): ReactNode {
  const { value: thread } = useFromHistory(() => getThread(threadKey(record)), record.id);
  const { run, problem, busy } = useAction();
  if (!thread?.checks.includes(record.id) || thread.current === record.id) return null;
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-2 rounded-md bg-sunken py-1 ps-2.5 text-sm">
      {t('This is an earlier check of the claim.')}
      <Button icon={Undo2} busy={busy} onClick={() => run(() => ask('returnTo', { id: record.id }))}>
        {t('Make it the current one')}
      </Button>
      <Problem text={problem} />
    </div>
  );
}
