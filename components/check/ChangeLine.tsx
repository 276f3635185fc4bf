import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { changeNote } from './change-note';
import type { CheckProps } from './check-props';

export function ChangeLine({ record, onFollowUp }: CheckProps): ReactNode {
  const { run, problem, busy } = useAction();
  const note = changeNote(record);
  const costResult =
    record.assessment.outcome === 'error' && record.before && record.before.outcome !== 'error';
  if (!note && !costResult) return null;
  return (
    <div>
      <div className="flex items-start justify-between gap-2 text-sm">
        <p className="min-w-0 pt-1 text-muted wrap-anywhere">{note ?? t('The earlier result is kept.')}</p>
        <Button
          icon={Undo2}
          className="-me-2"
          busy={busy}
          onClick={() => run(() => ask('undo', { id: record.id }).then(onFollowUp))}
        >
          {t('Undo this step')}
        </Button>
      </div>
      <Problem text={problem} />
    </div>
  );
}
