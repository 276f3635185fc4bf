import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { searchesOf } from '@/lib/check/select-steps';
import { t } from '@/lib/locale/translate';
import { Button } from '../ui/Button';
import { TextPrompt } from '../ui/TextPrompt';
import type { CheckProps } from './check-props';
import { steering } from './steering';

const LONGEST_QUERY = 300;

/** What was searched for, and a field for another query. */
export function QueryForm({ focused, ...props }: CheckProps & { focused?: boolean }): ReactNode {
  const [edited, setEdited] = useState('');
  const sent = searchesOf(props.record.steps).flatMap(({ queries }) => queries);
  // Wikipedia's "OR" is put in by code, and a provider's own search is sent a whole prompt.
  const queries = [
    ...new Set(sent.filter((query) => !query.includes('\n')).map((query) => query.replaceAll(' OR ', ' '))),
  ];
  return (
    <>
      {queries.length > 0 && (
        <div>
          <p className="text-sm font-medium">{t('What was searched for')}</p>
          <ul>
            {queries.map((query) => (
              <li key={query} className="flex items-center justify-between gap-2 text-sm">
                <span dir="auto" className="min-w-0 wrap-anywhere">
                  {query}
                </span>
                <Button
                  icon={Pencil}
                  aria-label={t('Change “{query}”', { query })}
                  onClick={() => setEdited(query)}
                />
              </li>
            ))}
          </ul>
        </div>
      )}
      <TextPrompt
        key={edited}
        initial={edited}
        focused={focused || Boolean(edited)}
        label={t('Other words to search for')}
        action={t('Search again')}
        limit={LONGEST_QUERY}
        onSubmit={(query) => steering(props)({ action: 'search', query })}
      />
    </>
  );
}
