import { ArrowLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { contextWarning, headline, mediaWarning } from '@/lib/check/wording';
import { skillWarning } from '@/lib/evaluation/track-wording';
import type { CheckRecord } from '@/lib/storage/check-record';
import { CheckView } from '../check/CheckView';
import { OutcomeIcon, toneOf } from '../check/OutcomeIcon';
import { Button } from '../ui/Button';

interface PartsProps {
  records: CheckRecord[];
  onFollowUp: () => void;
}

function Part({
  record: { result, trackRecord },
  onOpen,
}: {
  record: CheckRecord;
  onOpen: () => void;
}): ReactNode {
  const warnings = [skillWarning(trackRecord, result), contextWarning(result), mediaWarning(result)]
    .filter(Boolean)
    .join(' ');
  return (
    <li>
      <button type="button" className="flex w-full items-start gap-2 py-2 text-start" onClick={onOpen}>
        <span className="mt-0.5">
          <OutcomeIcon result={result} size={16} />
        </span>
        <span className="min-w-0 flex-1 wrap-anywhere">
          <span dir="auto" className="block font-serif">
            {result.claim}
          </span>
          <span className={`block text-sm font-medium ${toneOf(result)}`}>{headline(result)}</span>
          {warnings && <span className="block text-xs text-warn">{warnings}</span>}
        </span>
        <ChevronRight size={16} className="mt-0.5 text-muted" aria-hidden />
      </button>
    </li>
  );
}

/** A selection that was split: a line for each claim, or the whole check of the one that is open. */
export function Parts({ records, onFollowUp }: PartsProps): ReactNode {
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
          All {records.length} claims
        </Button>
        <CheckView record={opened} onFollowUp={onFollowUp} />
      </>
    );
  }
  return (
    <>
      <p role="status" className="pb-1 font-medium">
        {records.length} claims,{' '}
        {records.every(({ result }) => result.outcome) ? 'each with its own result' : 'being checked…'}
      </p>
      <ol className="divide-y divide-line">
        {records.map((record, index) => (
          <Part key={record.id} record={record} onOpen={() => choose(index)} />
        ))}
      </ol>
    </>
  );
}
