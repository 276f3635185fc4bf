import { type ReactNode, useState } from 'react';
import { MAX_CLAIM_LENGTH } from '@/lib/check/claim';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import { warningTexts } from '@/lib/wording/warnings';
import { Problem } from '../ui/Problem';
import { TextPrompt } from '../ui/TextPrompt';
import { useAction } from '../ui/use-action';
import { Bracketed } from './Bracketed';
import type { CheckProps } from './check-props';

export function CheckedAs({ record: { id, input, assessment }, onFollowUp }: CheckProps): ReactNode {
  const [editing, setEditing] = useState(false);
  const { run, problem } = useAction();
  const [unused] = warningTexts(assessment, 'context-unused');
  const offered = Boolean(assessment.doubt) && !assessment.checkedAs;
  if (!assessment.checkedAs && !unused && !offered) return null;
  const submit = (checkedAs: string): Promise<void> => ask('followUp', { id, checkedAs }).then(onFollowUp);
  if (editing) {
    return (
      <TextPrompt
        long
        label={t('Check it as')}
        action={t('Check')}
        initial={assessment.checkedAs ?? input.claim}
        limit={MAX_CLAIM_LENGTH}
        onSubmit={submit}
      />
    );
  }
  return (
    <div className="text-sm wrap-anywhere">
      <span className="text-muted">
        {assessment.checkedAs ? t('Checked as: {claim}', { claim: '' }) : unused}
      </span>
      <Bracketed
        claim={input.claim}
        checkedAs={assessment.checkedAs ?? ''}
        onChange={(text) => run(() => submit(text))}
      />{' '}
      <button type="button" className="link" onClick={() => setEditing(true)}>
        {offered ? t('Reword the claim') : t('Edit')}
      </button>
      <Problem text={problem} />
    </div>
  );
}
