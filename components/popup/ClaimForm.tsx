import { type ReactNode, useState } from 'react';
import { assertCheckable, cleanClaim } from '@/lib/check/claim';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import type { CheckRecord } from '@/lib/storage/check-record';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';

export function ClaimForm({ onStarted }: { onStarted: (record: CheckRecord) => void }): ReactNode {
  const [claim, setClaim] = useState('');
  const { run, problem, busy } = useAction();
  async function submit(): Promise<void> {
    if (busy) return;
    assertCheckable(cleanClaim(claim));
    onStarted(await ask('check', { claim }));
    setClaim('');
  }
  return (
    <div className="space-y-2">
      <div className="flex items-end gap-2">
        <textarea
          // biome-ignore lint/a11y/noAutofocus: the popup is opened to paste a claim
          autoFocus
          aria-label={t('Claim')}
          placeholder={t('Type or paste a claim')}
          dir="auto"
          rows={1}
          className="field field-sizing-content max-h-28 resize-none"
          value={claim}
          onChange={(event) => setClaim(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            run(submit);
          }}
        />
        <Button look="primary" onClick={() => run(submit)}>
          {t('Check')}
        </Button>
      </div>
      <Problem text={problem} />
    </div>
  );
}
