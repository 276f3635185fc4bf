import { type ReactNode, useEffect } from 'react';
import type { CheckRecord } from '@/lib/storage/check-record';
import { CheckView } from '../check/CheckView';
import { noteCheck, useLive } from '../stores/live-checks';

interface TrialCheckProps {
  record: CheckRecord | null;
  onFollowUp: (record: CheckRecord) => void;
}

/** A check started from the options page, shown where it was started. */
export function TrialCheck({ record: started, onFollowUp }: TrialCheckProps): ReactNode {
  const record = useLive(started);
  useEffect(() => {
    if (started) noteCheck(started);
  }, [started]);
  return (
    record && (
      <div className="panel p-4 pb-3">
        <CheckView record={record} onFollowUp={onFollowUp} />
      </div>
    )
  );
}
