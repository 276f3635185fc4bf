import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import { type CheckRecord, waitsForSetUp } from '@/lib/storage/check-record';
import { loadSetup } from '@/lib/storage/from-settings';
import { reasonText } from '@/lib/wording/verdict';
import { ClaimQuote } from '../check/ClaimQuote';
import { useLatestCheck } from '../stores/use-latest-check';
import { TrialCheck } from './TrialCheck';

/** Shows a claim that waits for a working model. It is checked whenever `attempt` changes to something but null. */
export function WaitingClaim({ attempt }: { attempt: string | null }): ReactNode {
  const latest = useLatestCheck();
  const [resumed, setResumed] = useState<CheckRecord | null>(null);
  const waiting = latest && waitsForSetUp(latest) ? latest : null;
  const resume = useEffectEvent(async () => {
    if (waiting && (await loadSetup().catch(() => null)))
      setResumed(await ask('again', { id: waiting.id }).catch(() => null));
  });
  useEffect(() => {
    if (attempt !== null) resume();
  }, [attempt]);
  if (!waiting) return <TrialCheck record={resumed} onFollowUp={setResumed} />;
  return (
    <div className="panel space-y-2 border-accent px-4 py-3">
      <p className="font-medium">
        {t('Your claim is waiting. It is checked as soon as a model is connected.')}
      </p>
      <ClaimQuote claim={waiting.input.claim} />
      {waiting.assessment.failure?.kind !== 'not-configured' && (
        <p role="alert" className="text-sm text-warn">
          {reasonText(waiting.assessment)}
        </p>
      )}
    </div>
  );
}
