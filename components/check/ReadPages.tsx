import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import type { CheckRecord } from '@/lib/storage/check-record';
import { Button } from '../ui/Button';
import type { Action } from '../ui/use-action';

/** Offered where a page went unread for want of permission. */
export function ReadPages({ record, action }: { record: CheckRecord; action: Action }): ReactNode {
  return record.private ? (
    <p className="w-full text-xs text-muted">
      {t('In a private window, Caveat reads only the sites that you have already allowed.')}
    </p>
  ) : (
    <Button
      look="small"
      icon={BookOpen}
      busy={action.busy}
      onClick={() => action.run(() => ask('allowPages', { id: record.id }))}
    >
      {t('Read the pages')}
    </Button>
  );
}
