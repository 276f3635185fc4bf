import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { msg, plural, t } from '@/lib/locale/translate';
import { filterRows, type RowFilter, type RowKind } from '@/lib/spreadsheet/row-filter';
import type { OpenSheet } from '../stores/sheets-store';
import { Button } from '../ui/Button';
import { Rows } from './Rows';

const KINDS: [RowKind, string][] = [
  ['false', msg('Likely false: {count}')],
  ['true', msg('Likely true: {count}')],
  ['abstain', msg('No verdict: {count}')],
  ['error', msg('Failed: {count}')],
  ['unchecked', msg('Not checked: {count}')],
  ['skipped', msg('Empty or unreadable: {count}')],
];

/** A stored sheet's rows, under counts that also filter them. */
export function ResultRows({
  open,
  counts,
}: {
  open: OpenSheet;
  counts: Record<RowKind, number>;
}): ReactNode {
  const [chosen, setChosen] = useState<RowFilter>({ kind: null, words: '' });
  const filter = useDeferredValue(chosen);
  const rows = useMemo(() => filterRows(open.table, open.results, filter), [open, filter]);
  const choice = (kind: RowKind | null, text: string): ReactNode => (
    <Button
      key={kind}
      look="small"
      aria-pressed={kind === chosen.kind}
      className="aria-pressed:border-accent aria-pressed:bg-accent! aria-pressed:text-on-accent"
      onClick={() => setChosen({ ...chosen, kind })}
    >
      {text}
    </Button>
  );
  return (
    <div className="space-y-2">
      <div className="flex flex-wrap items-center gap-2">
        <fieldset aria-label={t('Filter by outcome')} className="flex min-w-0 grow flex-wrap gap-1.5">
          {choice(null, t('All rows: {count}', { count: open.table.entries.length }))}
          {KINDS.map(
            ([kind, text]) =>
              (counts[kind] > 0 || kind === chosen.kind) && choice(kind, t(text, { count: counts[kind] })),
          )}
        </fieldset>
        <input
          type="search"
          className="field w-56 max-w-full"
          aria-label={t('Search the rows')}
          placeholder={t('Search the rows')}
          value={chosen.words}
          onChange={({ target }) => setChosen({ ...chosen, words: target.value })}
        />
      </div>
      <p aria-live="polite" className="text-sm text-muted">
        {(filter.kind || filter.words.trim()) &&
          plural(
            rows.length,
            '{count} row matches. A download has every row.',
            '{count} rows match. A download has every row.',
          )}
      </p>
      {rows.length > 0 && (
        <Rows
          key={`${filter.kind} ${filter.words}`}
          table={open.table}
          column={open.saved.column}
          results={open.results}
          rows={rows}
        />
      )}
    </div>
  );
}
