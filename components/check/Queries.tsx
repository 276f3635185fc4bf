import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Step } from '@/lib/check/schema';
import { searchesOf } from '@/lib/check/select-steps';
import { t } from '@/lib/locale/translate';
import { Button } from '../ui/Button';

/** Wikipedia's "OR" is put in by code, and a provider's own search is sent a whole prompt. */
export function queriesIn(steps: Step[]): string[] {
  const sent = searchesOf(steps).flatMap(({ queries }) => queries);
  return [
    ...new Set(sent.filter((query) => !query.includes('\n')).map((query) => query.replaceAll(' OR ', ' '))),
  ];
}

export function Queries({
  queries,
  onChange,
}: {
  queries: string[];
  onChange: (query: string) => void;
}): ReactNode {
  return (
    queries.length > 0 && (
      <div>
        <p className="text-xs font-medium text-muted">{t('What was searched for')}</p>
        <ul>
          {queries.map((query) => (
            <li key={query} className="flex items-center justify-between gap-2 text-sm">
              <span dir="auto" className="min-w-0 wrap-anywhere">
                {query}
              </span>
              <Button
                icon={Pencil}
                aria-label={t('Change “{query}”', { query })}
                onClick={() => onChange(query)}
              />
            </li>
          ))}
        </ul>
      </div>
    )
  );
}
