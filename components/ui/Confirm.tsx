import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { Button } from './Button';
import { Problem } from './Problem';
import { useAction } from './use-action';

interface ConfirmProps {
  question: string;
  action: string;
  onConfirm: () => Promise<unknown>;
  onDone: () => void;
}

/** Asks before a deletion that cannot be undone. */
export function Confirm({ question, action, onConfirm, onDone }: ConfirmProps): ReactNode {
  const { run, problem, busy } = useAction();
  return (
    <fieldset aria-label={question} className="flex flex-wrap items-center gap-1 text-sm">
      {question}
      <Button look="small" busy={busy} onClick={() => run(() => onConfirm().then(onDone))}>
        {action}
      </Button>
      <Button autoFocus onClick={onDone}>
        {t('Keep')}
      </Button>
      <Problem text={problem} />
    </fieldset>
  );
}
