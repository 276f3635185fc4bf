import type { ReactNode } from 'react';
import { locale, plural } from '@/lib/locale/translate';
import type { CheckRecord } from '@/lib/storage/check-record';
import { getChecks } from '@/lib/storage/history';
import { headline } from '@/lib/wording/verdict';
import { OutcomeIcon, toneOf } from '../check/OutcomeIcon';
import { useFromHistory } from '../stores/use-from-history';
import { Fold } from '../ui/Fold';
import { Problem } from '../ui/Problem';
import { stepName } from './step-name';

interface EarlierChecksProps {
  ids: string[];
  openedId?: string;
  onOpen: (record: CheckRecord) => void;
}

function Rows({ ids, openedId, onOpen }: EarlierChecksProps): ReactNode {
  const { value: records = [], problem } = useFromHistory(() => getChecks(ids.toReversed()), ids);
  return (
    <>
      <Problem text={problem} />
      <ol className="border-s-2 border-line">
        {records.map((record) => (
          <li key={record.id}>
            <button
              type="button"
              id={record.id}
              aria-current={record.id === openedId}
              className="flex w-full gap-2 px-2 py-1 text-start text-sm -outline-offset-2 hover:bg-sunken aria-[current=true]:bg-sunken"
              onClick={() => onOpen(record)}
            >
              <span className="mt-0.5">
                <OutcomeIcon assessment={record.assessment} size={14} />
              </span>
              <span className="min-w-0">
                <span dir="auto" className="block truncate">
                  {stepName(record)}
                </span>
                <span className="block truncate text-xs text-muted">
                  <span className={toneOf(record.assessment)}>{headline(record.assessment)}</span>
                  {` · ${new Date(record.createdAt).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' })}`}
                </span>
              </span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

/** A thread's other checks, newest first. They are read only once it is opened. */
export function EarlierChecks(props: EarlierChecksProps): ReactNode {
  const { length } = props.ids;
  if (length === 0) return null;
  return (
    <div className="w-full min-w-0 ps-9 pe-2 pb-1.5">
      <Fold title={plural(length, '{count} earlier check', '{count} earlier checks')}>
        <Rows {...props} />
      </Fold>
    </div>
  );
}
