import { useEffect, useState } from 'react';
import { messageOf } from '@/lib/check/errors';
import { type HistoryPage, type HistoryQuery, searchHistory } from '@/lib/storage/history-search';
import { useLiveChecks } from './live-checks';

/** The checks that match, kept current. `page` is null until the first answer. */
export function useHistory({ text, state, limit }: HistoryQuery): {
  page: HistoryPage | null;
  problem?: string;
} {
  const revision = useLiveChecks((live) => live.revision);
  const [found, setFound] = useState<ReturnType<typeof useHistory>>({ page: null });
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new revision means that history changed
  useEffect(() => {
    let current = true;
    searchHistory({ text, state, limit }).then(
      (page) => current && setFound({ page }),
      (error) =>
        current && setFound({ page: null, problem: `History could not be opened: ${messageOf(error)}` }),
    );
    return () => {
      current = false;
    };
  }, [text, state, limit, revision]);
  return found;
}
