import type { ReactNode } from 'react';
import { msg, t } from '@/lib/locale/translate';
import type { CheckState } from '@/lib/storage/check-record';
import type { HistoryFilter } from '@/lib/storage/history-search';

const OUTCOMES = {
  '': msg('All outcomes'),
  true: msg('Likely true'),
  false: msg('Likely false'),
  abstain: msg('No verdict'),
  error: msg('Not finished'),
};

export interface FilterProps {
  filter: HistoryFilter;
  onChange: (change: HistoryFilter) => void;
}

/** The two filters that the popup and the full history share. */
export function SearchFields({ filter, onChange }: FilterProps): ReactNode {
  return (
    <>
      <input
        type="search"
        aria-label={t('Search history')}
        placeholder={t('Search')}
        className="field"
        value={filter.text ?? ''}
        onChange={({ target }) => onChange({ text: target.value })}
      />
      <select
        aria-label={t('Filter by outcome')}
        className="field"
        value={filter.state ?? ''}
        onChange={({ target }) => onChange({ state: (target.value as CheckState) || undefined })}
      >
        {Object.entries(OUTCOMES).map(([value, label]) => (
          <option key={value} value={value}>
            {t(label)}
          </option>
        ))}
      </select>
    </>
  );
}
