import { type ReactNode, useState } from 'react';
import { t } from '@/lib/locale/translate';
import { columnLetters } from '@/lib/spreadsheet/column-letters';
import type { Results } from '@/lib/spreadsheet/result';
import type { Entry, Table } from '@/lib/spreadsheet/table';
import { Button } from '../ui/Button';
import { RowOutcome } from './RowOutcome';

const FIRST_ROWS = 8;
const FIRST_RESULTS = 50;
const MORE_ROWS = 100;
const LONGEST_SHOWN = 300;
const CELL = 'border-b border-line px-2 py-1.5 text-start align-top';

const shortened = (text = ''): string =>
  text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;

/** The first rows of a table. With `results`, only each claim and its outcome. */
export function Rows({
  table,
  column,
  results,
  rows,
}: {
  table: Table;
  column: number | null;
  results?: Results;
  /** The indexes of the rows to list, if not all. */
  rows?: number[];
}): ReactNode {
  const [limit, setLimit] = useState(results ? FIRST_RESULTS : FIRST_ROWS);
  const total = (rows ?? table.entries).length;
  const shown = Array.from({ length: Math.min(limit, total) }, (_, at) => rows?.[at] ?? at);
  const columns = table.columns
    .map((one, index) => ({ ...one, index }))
    .filter(({ at }) => !results || at === column);
  const tone = (at: number): string => (at === column && !results ? 'min-w-64 bg-sunken' : '');
  return (
    <div className="space-y-1">
      <section
        // What scrolls must be reachable by keyboard.
        tabIndex={results ? undefined : 0}
        aria-label={t('Rows')}
        className={results ? '' : 'max-h-120 overflow-auto'}
      >
        <table className={`w-full text-sm ${results ? 'table-fixed wrap-anywhere' : ''}`}>
          <thead>
            <tr>
              <th className={`${CELL} w-16 text-muted`}>{t('Row')}</th>
              {columns.map(({ at, title }) => (
                <th key={at} dir="auto" className={`${CELL} ${tone(at)}`}>
                  {shortened(title.trim()) || columnLetters(at)}
                </th>
              ))}
              {results && <th className={`${CELL} w-1/2`}>{t('Outcome')}</th>}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => {
              const entry = table.entries[row] as Entry;
              return (
                <tr key={entry.line}>
                  <td className={`${CELL} text-muted tabular-nums`}>{entry.line}</td>
                  {columns.map(({ at, index }) => (
                    <td
                      key={at}
                      dir="auto"
                      className={`${CELL} ${tone(at)} ${at === column && entry.isStruck ? 'line-through' : ''}`}
                    >
                      {shortened((at === column && entry.claim?.claim) || entry.cells[index])}
                    </td>
                  ))}
                  {results && (
                    <td className={CELL}>
                      <RowOutcome entry={entry} assessment={results.get(row)?.assessment} />
                    </td>
                  )}
                </tr>
              );
            })}
          </tbody>
        </table>
      </section>
      {shown.length < total && (
        <p className="flex items-center gap-2 text-sm text-muted">
          {t('The first {shown} of {total} rows', { shown: shown.length, total })}
          <Button look="small" onClick={() => setLimit(limit + MORE_ROWS)}>
            {t('Show more')}
          </Button>
        </p>
      )}
    </div>
  );
}
