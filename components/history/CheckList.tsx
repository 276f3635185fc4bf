import { Newspaper } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural, t } from '@/lib/locale/translate';
import { type KeptCheck, OWN_VERDICTS } from '@/lib/storage/annotation';
import { type CheckRecord, siteOf } from '@/lib/storage/check-record';
import { HistoryRow } from './HistoryRow';

interface CheckListProps {
  checks: KeptCheck[];
  currentId?: string;
  onOpen: (record: CheckRecord) => void;
  onDelete: (record: CheckRecord) => void;
}

/** An article's checks stand together under its title. */
export function CheckList({ checks, currentId, ...handlers }: CheckListProps): ReactNode {
  const row = ({ record, annotation }: KeptCheck): ReactNode => {
    const ownWord = annotation?.verdict
      ? t('My verdict: {verdict}', { verdict: t(OWN_VERDICTS[annotation.verdict]) })
      : annotation?.note.slice(0, 100);
    return (
      <HistoryRow
        key={record.id}
        record={record}
        ownWord={ownWord}
        current={record.id === currentId}
        {...handlers}
      />
    );
  };
  return (
    <ul aria-label={t('Checks')} className="panel divide-y divide-line overflow-hidden empty:hidden">
      {[...Map.groupBy(checks, ({ record }) => record.article?.id ?? record.id)].map(([id, group]) => {
        const { article, page } = (group[0] as KeptCheck).record;
        if (!article) return group.map(row);
        return (
          <li key={id}>
            <p className="flex items-center gap-2.5 px-3 pt-2.5 pb-1 text-sm">
              <Newspaper size={16} className="shrink-0 text-muted" aria-hidden />
              <bdi className="truncate font-semibold">{page?.title || siteOf(page)}</bdi>
              <span className="ms-auto shrink-0 text-muted">
                {plural(group.length, '{count} check', '{count} checks')}
              </span>
            </p>
            <ul className="ms-5 mb-2 border-s-2 border-line">{group.map(row)}</ul>
          </li>
        );
      })}
    </ul>
  );
}
