import { type ReactNode, useState } from 'react';
import { t } from '@/lib/locale/translate';
import type { CheckRecord } from '@/lib/storage/check-record';
import { type HistoryQuery, searchHistory } from '@/lib/storage/history-search';
import { threadKey } from '@/lib/storage/thread';
import { ClearAll } from '../history/ClearAll';
import { ListEnd, PAGE_SIZE } from '../history/ListEnd';
import { SearchFields } from '../history/SearchFields';
import { ThreadRow } from '../history/ThreadRow';
import { useDeletion } from '../history/use-deletion';
import { useFromHistory } from '../stores/use-from-history';
import { Notice } from '../ui/Notice';

export function HistoryList({ onOpen }: { onOpen: (record: CheckRecord) => void }): ReactNode {
  const [query, setQuery] = useState<HistoryQuery>({ limit: PAGE_SIZE });
  const { value: page, problem } = useFromHistory(() => searchHistory(query), query);
  const { remove, bar } = useDeletion();
  if (!page) return problem && <Notice role="alert">{problem}</Notice>;
  const empty = page.threads.length + page.damaged === 0 && !page.filtered;

  return (
    <>
      {!empty && (
        <section className="space-y-2">
          <div className="grid grid-cols-[auto_1fr_1.2fr] items-center gap-2 text-sm">
            <h2 className="text-base font-semibold">{t('History')}</h2>
            <SearchFields filter={query} onChange={(change) => setQuery({ ...query, ...change })} />
          </div>
          <ul className="panel divide-y divide-line overflow-hidden empty:hidden">
            {page.threads.map((thread) => (
              <ThreadRow key={threadKey(thread.record)} thread={thread} onOpen={onOpen} onDelete={remove} />
            ))}
          </ul>
          <ListEnd page={page} onMore={() => setQuery({ ...query, limit: query.limit + PAGE_SIZE })} />
          <ClearAll />
        </section>
      )}
      {bar}
    </>
  );
}
