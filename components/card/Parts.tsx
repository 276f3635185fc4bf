import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { headline } from '@/lib/check/wording';
import type { CheckRecord } from '@/lib/storage/check-record';
import { CheckView } from '../check/CheckView';
import { OutcomeIcon, toneOf } from '../check/OutcomeIcon';

interface PartsProps {
  records: CheckRecord[];
  onFollowUp: () => void;
}

/** A selection that was split: a line for each claim, and the whole check for the one that is open. */
export function Parts({ records, onFollowUp }: PartsProps): ReactNode {
  const [open, setOpen] = useState<number | null>(null);
  return (
    <>
      <p role="status" className="pb-1 font-medium">
        {records.length} claims,{' '}
        {records.every(({ result }) => result.outcome) ? 'each with its own result' : 'being checked…'}
      </p>
      <ol className="divide-y divide-line">
        {records.map((record, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a follow-up keeps its part's place under a new id
          <li key={index}>
            <button
              type="button"
              aria-expanded={open === index}
              className="flex w-full items-start gap-2 py-2 text-start"
              onClick={() => setOpen(open === index ? null : index)}
            >
              <span className="mt-0.5">
                <OutcomeIcon result={record.result} size={16} />
              </span>
              <span className="min-w-0 flex-1 wrap-anywhere">
                <span dir="auto" className="block font-serif">
                  {record.result.claim}
                </span>
                <span className={`text-sm font-medium ${toneOf(record.result)}`}>
                  {headline(record.result)}
                </span>
              </span>
              <ChevronRight
                size={16}
                className={`mt-0.5 text-muted ${open === index ? 'rotate-90' : ''}`}
                aria-hidden
              />
            </button>
            {open === index && (
              <div className="pb-2">
                <CheckView record={record} onFollowUp={onFollowUp} />
              </div>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
