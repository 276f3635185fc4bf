import { type ReactNode, useState } from 'react';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import { Button } from '../ui/Button';
import { Confirm } from '../ui/Confirm';

export function ClearAll(): ReactNode {
  const [asking, setAsking] = useState<boolean>();
  if (!asking)
    return (
      <Button autoFocus={asking === false} onClick={() => setAsking(true)}>
        {t('Clear all')}
      </Button>
    );
  return (
    <Confirm
      question={t('Delete every check, and your notes?')}
      action={t('Delete all')}
      onConfirm={() => ask('clear', {})}
      onDone={() => setAsking(false)}
    />
  );
}
