import { PenLine, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { type CheckRecord, siteOf } from '@/lib/storage/check-record';
import { headline } from '@/lib/wording/verdict';
import { OutcomeIcon, toneOf } from '../check/OutcomeIcon';
import { useLive } from '../stores/live-checks';
import { ago } from '../ui/ago';
import { Button } from '../ui/Button';

interface HistoryRowProps {
  record: CheckRecord;
  /** The user's own verdict, or else the start of their note. */
  ownWord?: string;
  current?: boolean;
  onOpen: (record: CheckRecord) => void;
  onDelete: (record: CheckRecord) => void;
}

export function HistoryRow({
  record: stored,
  ownWord,
  current,
  onOpen,
  onDelete,
}: HistoryRowProps): ReactNode {
  const record = useLive(stored);
  if (!record) return null;
  const { input, assessment } = record;
  return (
    <li className="flex items-center pe-1 hover:bg-sunken has-aria-[current=true]:bg-sunken">
      <button
        type="button"
        className="flex min-w-0 flex-1 gap-2.5 px-3 py-2 text-start -outline-offset-2"
        id={record.id}
        aria-current={current}
        onClick={() => onOpen(record)}
      >
        <span className="mt-0.5">
          <OutcomeIcon assessment={assessment} size={16} />
        </span>
        <span className="min-w-0 flex-1">
          <span dir="auto" className="line-clamp-2 text-start wrap-anywhere">
            {input.claim.slice(0, 300)}
          </span>
          <span className="block truncate text-xs text-muted">
            <span className={`font-medium ${toneOf(assessment)}`}>{headline(assessment)}</span>
            {[siteOf(record.page), ago(record.createdAt)].map((part) => part && ` · ${part}`)}
          </span>
          {ownWord && (
            <span className="flex items-center gap-1 text-xs text-accent">
              <PenLine size={12} className="shrink-0" aria-hidden />
              <span className="truncate">{ownWord}</span>
            </span>
          )}
        </span>
      </button>
      <Button icon={Trash2} aria-label={t('Delete')} onClick={() => onDelete(record)} />
    </li>
  );
}
