import { type ReactNode, useMemo, useState } from 'react';
import { locale, t } from '@/lib/locale/translate';
import { judgeModelTest } from '@/lib/research/model-test';
import { failureText } from '@/lib/wording/failures';
import { describeResult } from '@/lib/wording/track-record';
import { ReportView } from '../report/ReportView';
import { abortBatch, useBatch } from '../stores/batch-store';
import {
  chooseBound,
  keepResult,
  removeTest,
  resumeTest,
  type Test,
  undoPlatt,
  useModelTest,
} from '../stores/model-test-store';
import { Button } from '../ui/Button';
import { Confirm } from '../ui/Confirm';
import { Fold } from '../ui/Fold';
import { Notice } from '../ui/Notice';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { RateChoice } from './RateChoice';

/** `applies` is false for a test that was made with another band or search setting. */
export function TestResult({ test, applies }: { test: Test; applies: boolean }): ReactNode {
  const { sample, rows, trackRecord, store } = test;
  const { running } = useBatch();
  const { run, problem } = useAction();
  const [deleting, setDeleting] = useState(false);
  const isActive = useModelTest(({ active }) => active === store.name);
  const [done, total] = [rows.filter(({ error }) => !error).length, sample.statements.length];
  const result = useMemo(() => (done > 0 && !isActive ? judgeModelTest(rows) : null), [rows, done, isActive]);
  const failure = rows.findLast(({ error }) => error)?.error;
  const kept =
    trackRecord?.answered === result?.trackRecord.answered &&
    trackRecord?.asked === result?.trackRecord.asked;
  const about = [
    sample.title,
    new Date(`${sample.date}T12:00`).toLocaleDateString(locale(), { dateStyle: 'medium' }),
    (sample.conditions?.searchMode ?? 'off') === 'off' ? t('from memory') : t('with a search'),
  ];
  return (
    <div className="space-y-3 border-t border-line pt-3">
      <h3 className="text-sm font-medium text-muted wrap-anywhere">{about.join(' · ')}</h3>
      {trackRecord && <p className="font-medium">{describeResult(trackRecord)}</p>}
      {trackRecord && !applies && (
        <Notice>
          {t('Your band or search setting has changed, so this test does not apply to your checks.')}
        </Notice>
      )}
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
      {trackRecord && result && (
        <RateChoice
          offers={result.offers}
          chosen={trackRecord.bound}
          onChange={(bound) => run(() => chooseBound(test, bound))}
        />
      )}
      {(isActive || done < total) && (
        <div className="space-y-2 rounded-md bg-sunken p-3">
          <p>
            {t('{done} of {total} claims from {title} are done.', { done, total, title: sample.title })}{' '}
            {isActive && t('Keep this tab open.')}
          </p>
          <progress
            aria-label={t('Test progress')}
            className="block w-full accent-accent"
            value={done}
            max={total}
          />
          {failure && <Notice>{failureText(failure)}</Notice>}
          <div className="flex flex-wrap gap-2">
            {/* The second click of a double click would undo the first. */}
            <Button
              look="outline"
              onClick={({ detail }) => detail > 1 || (isActive ? abortBatch() : run(() => resumeTest(test)))}
            >
              {isActive ? t('Stop') : t('Resume')}
            </Button>
            {result && !kept && (
              <Button onClick={() => run(() => keepResult(test))}>{t('Use the result so far')}</Button>
            )}
          </div>
        </div>
      )}
      <Problem text={problem} />
      {result && (
        <Fold title={t('The full report')}>
          <ReportView sections={result.sections} />
        </Fold>
      )}
      {!running && !deleting && (
        <Button className="-ms-2" onClick={() => setDeleting(true)}>
          {t('Delete this test')}
        </Button>
      )}
      {deleting && (
        <Confirm
          question={t('Delete this test, and any rate chosen from it?')}
          action={t('Delete')}
          onConfirm={() => removeTest(test)}
          onDone={() => setDeleting(false)}
        />
      )}
    </div>
  );
}
