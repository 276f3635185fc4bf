import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { valuesOf } from '@/lib/storage/history-search';
import { useFromHistory } from '../stores/use-from-history';
import { type FilterProps, SearchFields } from './SearchFields';

function Facet({
  facet,
  label,
  any,
  filter,
  onChange,
}: FilterProps & { facet: 'site' | 'model'; label: string; any: string }): ReactNode {
  const { value: known = [] } = useFromHistory(() => valuesOf(facet));
  const chosen = filter[facet] ?? '';
  return (
    <select
      aria-label={label}
      className="field"
      value={chosen}
      onChange={({ target }) => onChange({ [facet]: target.value })}
    >
      {[...new Set(['', ...known, chosen])].map((value) => (
        <option key={value} value={value}>
          {value || any}
        </option>
      ))}
    </select>
  );
}

/** Midnight in the reader's own time zone, `later` days after the day given as YYYY-MM-DD. */
function midnight(day: string, later: number): number | undefined {
  const date = new Date(`${day}T00:00`);
  return date.setDate(date.getDate() + later) || undefined;
}

export function Filters(props: FilterProps): ReactNode {
  const { onChange } = props;
  return (
    <search className="flex flex-wrap gap-2 *:w-auto *:flex-[1_1_150px]">
      <SearchFields {...props} />
      <Facet facet="site" label={t('Filter by site')} any={t('All sites')} {...props} />
      <Facet facet="model" label={t('Filter by model')} any={t('All models')} {...props} />
      {(['from', 'to'] as const).map((end, later) => (
        <label key={end} className="flex min-w-45 items-center gap-2 text-sm text-muted">
          {end === 'from' ? t('From') : t('Until')}
          <input
            type="date"
            className="field"
            onChange={({ target }) => onChange({ [end]: midnight(target.value, later) })}
          />
        </label>
      ))}
    </search>
  );
}
