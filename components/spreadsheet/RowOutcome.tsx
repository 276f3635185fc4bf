import type { ReactNode } from 'react';
import type { Assessment } from '@/lib/check/schema';
import { explanationOf } from '@/lib/spreadsheet/result-rows';
import type { Entry } from '@/lib/spreadsheet/table';
import { headline } from '@/lib/wording/verdict';
import { OutcomeIcon, toneOf } from '../check/OutcomeIcon';

export function RowOutcome({ entry, assessment }: { entry: Entry; assessment?: Assessment }): ReactNode {
  return (
    <>
      {assessment && (
        <p className={`flex items-center gap-1.5 font-medium ${toneOf(assessment)}`}>
          <OutcomeIcon assessment={assessment} size={15} />
          {headline(assessment)}
        </p>
      )}
      <p dir="auto" className="text-muted">
        {explanationOf(entry, assessment)}
      </p>
    </>
  );
}
