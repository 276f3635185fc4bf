import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { headline } from '@/lib/check/wording';
import { type CheckRecord, siteOf } from '@/lib/storage/check-record';
import { OutcomeIcon, toneOf } from '../check/OutcomeIcon';
import { useLive } from '../stores/live-checks';
import { Button } from '../ui/Button';
import { ago } from '../ui/format';

interface HistoryRowProps {
  record: CheckRecord;
  onOpen: (record: CheckRecord) => void;
  onDelete: (record: CheckRecord) => void;
}

export function HistoryRow({ record: stored, onOpen, onDelete }: HistoryRowProps): ReactNode {
  const record = useLive(stored);
  if (!record) return null;
  const { result } = record;
  return (
    <li className="flex items-center pe-1 hover:bg-sunken">
      <button
        type="button"
        className="flex min-w-0 flex-1 gap-2.5 px-3 py-2 text-start -outline-offset-2"
        onClick={() => onOpen(record)}
      >
        <span className="mt-0.5">
          <OutcomeIcon result={result} size={16} />
        </span>
        <span className="min-w-0 flex-1">
          <span dir="auto" className="line-clamp-2 text-start wrap-anywhere">
            {result.claim.slice(0, 300)}
          </span>
          <span className="block truncate text-xs text-muted">
            <span className={`font-medium ${toneOf(result)}`}>{headline(result)}</span>
            {['', siteOf(record.page), ago(record.createdAt)]
              .filter((part, at) => part || at === 0)
              .join(' · ')}
          </span>
        </span>
      </button>
      <Button icon={Trash2} aria-label="Delete" onClick={() => onDelete(record)} />
    </li>
  );
}
