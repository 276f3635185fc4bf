import { PenLine, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { OWN_VERDICTS } from '@/lib/storage/annotation';
import { type CheckRecord, siteOf } from '@/lib/storage/check-record';
import type { ThreadView } from '@/lib/storage/own-word';
import { headline } from '@/lib/wording/verdict';
import { OutcomeIcon, toneOf } from '../check/OutcomeIcon';
import { useLive } from '../stores/live-checks';
import { ago } from '../ui/ago';
import { Button } from '../ui/Button';
import { EarlierChecks } from './EarlierChecks';

export interface RowHandlers {
  openedId?: string;
  onOpen: (record: CheckRecord) => void;
  onDelete: (record: CheckRecord) => void;
}

/** The user's own verdict leads, where they gave one. */
export function ThreadRow({
  thread,
  openedId,
  onOpen,
  onDelete,
}: RowHandlers & { thread: ThreadView }): ReactNode {
  const record = useLive(thread.record);
  if (!record) return null;
  const { input, assessment } = record;
  const { verdict, note } = thread.annotation ?? {};
  return (
    <li className="flex flex-wrap items-center pe-1 has-[>[aria-current=true]]:bg-sunken has-[>button:hover]:bg-sunken">
      <button
        type="button"
        className="flex min-w-0 flex-1 gap-2.5 px-3 py-2 text-start -outline-offset-2"
        id={record.id}
        aria-current={record.id === openedId}
        onClick={() => onOpen(record)}
      >
        <span className="mt-0.5">
          {verdict ? (
            <PenLine size={16} className="text-accent" aria-hidden />
          ) : (
            <OutcomeIcon assessment={assessment} size={16} />
          )}
        </span>
        <span className="min-w-0 flex-1">
          {verdict && (
            <span className="block text-sm font-semibold text-accent">
              {t('My verdict: {verdict}', { verdict: t(OWN_VERDICTS[verdict]) })}
            </span>
          )}
          <span dir="auto" className="line-clamp-2 text-start wrap-anywhere">
            {(assessment.checkedAs ?? input.claim).slice(0, 300)}
          </span>
          <span className="block truncate text-xs text-muted">
            <span className={verdict ? '' : `font-medium ${toneOf(assessment)}`}>{headline(assessment)}</span>
            {[siteOf(record.page), ago(record.createdAt)].map((part) => part && ` · ${part}`)}
          </span>
          {note && (
            <span dir="auto" className="block truncate text-xs text-accent">
              {note.slice(0, 100)}
            </span>
          )}
        </span>
      </button>
      {/* The second click of a double click lands on the row that took this one's place. */}
      <Button
        icon={Trash2}
        aria-label={t('Delete')}
        onClick={({ detail }) => detail > 1 || onDelete(record)}
      />
      <EarlierChecks ids={thread.others} openedId={openedId} onOpen={onOpen} />
    </li>
  );
}
