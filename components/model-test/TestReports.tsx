import { type ReactNode, useMemo } from 'react';
import { t } from '@/lib/locale/translate';
import { judgeModelTest } from '@/lib/research/model-test';
import type { Settings } from '@/lib/storage/settings';
import { ReportView } from '../report/ReportView';
import { chooseBound, type Test, undoPlatt, useModelTest } from '../stores/model-test-store';
import { Button } from '../ui/Button';
import { Fold } from '../ui/Fold';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { RateChoice } from './RateChoice';
import type { Now } from './standing';
import { TestHeading } from './TestHeading';
import { useTests } from './use-tests';

function TestReport({ test, now }: { test: Test; now: Now }): ReactNode {
  const { rows, trackRecord } = test;
  const { run, problem } = useAction();
  const { offers, sections } = useMemo(() => judgeModelTest(rows), [rows]);
  return (
    <div className="space-y-3 border-t border-line pt-3">
      <TestHeading test={test} now={now} />
      {trackRecord?.calibration && (
        <p>
          {t('A calibration is applied: for this model, the unsure band is {low} to {high}.', {
            ...trackRecord.calibration.band,
          })}{' '}
          <Button look="small" onClick={() => run(() => undoPlatt(test))}>
            {t('Undo calibration')}
          </Button>
        </p>
      )}
      {trackRecord && (
        <RateChoice
          offers={offers}
          chosen={trackRecord.bound}
          onChange={(bound) => run(() => chooseBound(test, bound))}
        />
      )}
      <Problem text={problem} />
      <Fold title={t('The full report')}>
        <ReportView sections={sections} />
      </Fold>
    </div>
  );
}

/** The error rates and the report of each test of this model with these prompts. */
export default function TestReports({ settings }: { settings: Settings }): ReactNode {
  const { now } = useTests(settings);
  const active = useModelTest((state) => state.active);
  if (!now) return null;
  const answered = now.tests.filter(
    ({ store, rows }) => store.name !== active && rows.some(({ error }) => !error),
  );
  if (answered.length === 0)
    return (
      <p className="text-muted">
        {t('Once you have tested this model, its full report and its error rates are here.')}
      </p>
    );
  return answered.map((test) => <TestReport key={test.store.name} test={test} now={now} />);
}
