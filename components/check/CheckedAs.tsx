import { type ReactNode, useState } from 'react';
import { MAX_CLAIM_LENGTH } from '@/lib/check/claim';
import { rewriteNote } from '@/lib/check/wording';
import { ask } from '@/lib/messaging/client';
import { TextPrompt } from '../ui/TextPrompt';
import type { CheckProps } from './Actions';

export function CheckedAs({ record: { id, result }, onFollowUp }: CheckProps): ReactNode {
  const [editing, setEditing] = useState(false);
  if (!result.checkedAs && !result.rewriteFault) return null;
  if (editing) {
    const submit = (checkedAs: string): Promise<void> => ask('followUp', { id, checkedAs }).then(onFollowUp);
    return (
      <TextPrompt
        long
        label="Check it as"
        action="Check"
        initial={result.checkedAs ?? result.claim}
        limit={MAX_CLAIM_LENGTH}
        onSubmit={submit}
      />
    );
  }
  return (
    <p className="text-sm wrap-anywhere">
      <span className="text-muted">{result.checkedAs ? 'Checked as: ' : rewriteNote(result)}</span>
      <bdi>{result.checkedAs}</bdi>{' '}
      <button type="button" className="link" onClick={() => setEditing(true)}>
        Edit
      </button>
    </p>
  );
}
