import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '@/lib/locale/translate';
import type { CheckRecord } from '@/lib/storage/check-record';
import { CheckView } from '../check/CheckView';
import { Button } from '../ui/Button';
import { ClaimRow } from './ClaimRow';

interface PartsProps {
  records: CheckRecord[];
  onFollowUp: () => void;
  /** A step for the highlight as a whole. */
  suggestion?: ReactNode;
}

/** A selection that was split: a line for each claim, or the whole check of the one that is open. */
export function Parts({ records, onFollowUp, suggestion }: PartsProps): ReactNode {
  const [open, setOpen] = useState<number | null>(null);
  const opened = records[open ?? -1];
  const choose = (index: number | null): void => {
    setOpen(index);
    onFollowUp();
  };
  if (opened) {
    return (
      <>
        <Button icon={ArrowLeft} className="-ms-2 mb-2" onClick={() => choose(null)}>
          {t('All {count} claims', { count: records.length })}
        </Button>
        <CheckView record={opened} onFollowUp={onFollowUp} />
      </>
    );
  }
  return (
    <>
      <p role="status" className="pb-1 font-medium">
        {records.every(({ assessment }) => assessment.outcome)
          ? t('{count} claims, each with its own result', { count: records.length })
          : t('{count} claims, being checked…', { count: records.length })}
      </p>
      <ol className="divide-y divide-line">
        {records.map((record, index) => (
          <ClaimRow key={record.id} claim={record.input.claim} record={record} onOpen={() => choose(index)} />
        ))}
      </ol>
      {suggestion}
    </>
  );
}
