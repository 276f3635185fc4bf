import { type ReactNode, useMemo, useState } from 'react';
import { MOST_LINES_ABOVE_HEADER, widthOf } from '@/lib/documents/tables/header';
import { plural, t } from '@/lib/locale/translate';
import { remainingClaims } from '@/lib/spreadsheet/check-table';
import { columnLetters } from '@/lib/spreadsheet/column-letters';
import { claimColumnOf, type Sheet } from '@/lib/spreadsheet/sheet';
import { tableOf } from '@/lib/spreadsheet/table';
import type { Setup } from '@/lib/storage/from-settings';
import { checkSheet } from '../stores/sheets-store';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { Section } from '../ui/Section';
import { Cost } from './Cost';
import { NumberChoice } from './NumberChoice';
import { Rows } from './Rows';

interface NewSheetProps {
  id: string;
  fileName: string;
  sheets: Sheet[];
  setup?: Setup;
}

function choiceOf(
  sheets: Sheet[],
  at: number,
  change?: Partial<Sheet>,
): { at: number; sheet: Sheet; column: number | null } {
  const sheet = { ...(sheets[at] as Sheet), ...change };
  return { at, sheet, column: claimColumnOf(sheet) };
}

/** The user says where the claims are, and sees the rows and the cost before anything is sent. */
export function NewSheet({ id, fileName, sheets, setup }: NewSheetProps): ReactNode {
  const [{ at, sheet, column }, setChoice] = useState(() =>
    choiceOf(
      sheets,
      Math.max(
        0,
        sheets.findIndex((one) => claimColumnOf(one) !== null),
      ),
    ),
  );
  const table = useMemo(() => tableOf(sheet, column), [sheet, column]);
  const tasks = useMemo(() => remainingClaims(table, new Map()), [table]);
  const skipped = table.entries.length - tasks.length;
  const headers = sheet.rows
    .slice(0, MOST_LINES_ABOVE_HEADER + 1)
    .flatMap(({ line, cells }, index): [number, string][] =>
      widthOf(cells) ? [[index, `${line}: ${cells.filter(Boolean).join(', ')}`]] : [],
    );
  return (
    <Section title={fileName}>
      <div className="flex flex-wrap gap-4">
        {sheets.length > 1 && (
          <NumberChoice
            label={t('Sheet')}
            value={at}
            options={sheets.map(({ name }, index) => [index, name])}
            onChange={(index) => setChoice(choiceOf(sheets, index))}
          />
        )}
        <NumberChoice
          label={t('Row with the column names')}
          value={sheet.headerAt}
          options={[[-1, t('No such row')], ...headers]}
          onChange={(headerAt) => setChoice(choiceOf(sheets, at, { headerAt }))}
        />
        <NumberChoice
          label={t('Column with the claims')}
          value={column}
          options={table.columns.map(({ at, title }) => [
            at,
            [columnLetters(at), title].filter(Boolean).join(': '),
          ])}
          onChange={(chosen) => setChoice({ at, sheet, column: chosen })}
        />
      </div>
      <Rows table={table} column={column} />
      {table.hadResults && (
        <Notice>
          {t('This file has Caveat’s columns already. The download will have new ones in their place.')}
        </Notice>
      )}
      {column !== null && skipped > 0 && (
        <p>
          {plural(
            skipped,
            '{count} row is empty or unreadable. It keeps its place, with the reason.',
            '{count} rows are empty or unreadable. They keep their places, with the reason.',
          )}
        </p>
      )}
      {setup && column !== null && tasks.length > 0 && (
        <>
          <Cost tasks={tasks} setup={setup} />
          <Button
            look="primary"
            onClick={() =>
              checkSheet({ id, fileName, sheetName: sheet.name, createdAt: Date.now(), column }, setup, sheet)
            }
          >
            {plural(tasks.length, 'Check {count} claim', 'Check {count} claims')}
          </Button>
        </>
      )}
    </Section>
  );
}
