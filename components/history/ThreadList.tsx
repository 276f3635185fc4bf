import { Newspaper } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural, t } from '@/lib/locale/translate';
import { siteOf } from '@/lib/storage/check-record';
import type { ThreadView } from '@/lib/storage/own-word';
import { threadKey } from '@/lib/storage/thread';
import { type RowHandlers, ThreadRow } from './ThreadRow';

/** An article's claims stand together under its title. */
export function ThreadList({ threads, ...handlers }: RowHandlers & { threads: ThreadView[] }): ReactNode {
  const row = (thread: ThreadView): ReactNode => (
    <ThreadRow key={threadKey(thread.record)} thread={thread} {...handlers} />
  );
  return (
    <ul aria-label={t('Checks')} className="panel divide-y divide-line overflow-hidden empty:hidden">
      {[...Map.groupBy(threads, ({ record }) => record.article?.id ?? threadKey(record))].map(
        ([id, group]) => {
          const { article, page } = (group[0] as ThreadView).record;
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
        },
      )}
    </ul>
  );
}
