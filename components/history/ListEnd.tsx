import type { ReactNode } from 'react';
import { plural, t } from '@/lib/locale/translate';
import type { HistoryPage } from '@/lib/storage/history-search';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';

export const PAGE_SIZE = 50;

export function damagedNote(count: number): string {
  return plural(
    count,
    '{count} check could not be read. The others are unharmed.',
    '{count} checks could not be read. The others are unharmed.',
  );
}

/** What stands under a list of checks. */
export function ListEnd({ page, onMore }: { page: HistoryPage; onMore: () => void }): ReactNode {
  return (
    <>
      {page.damaged > 0 && <Notice>{damagedNote(page.damaged)}</Notice>}
      {page.threads.length === 0 && page.filtered && (
        <p className="py-4 text-center text-muted">{t('No check matches.')}</p>
      )}
      {page.hasMore && (
        <Button className="w-full" onClick={onMore}>
          {t('Show more')}
        </Button>
      )}
    </>
  );
}
