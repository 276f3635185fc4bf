import { type ReactNode, useMemo, useState } from 'react';
import { t } from '@/lib/locale/translate';
import { judgeModelTest } from '@/lib/research/model-test';
import { rateName } from '@/lib/wording/error-rate';
import { failureText } from '@/lib/wording/failures';
import { describeResult } from '@/lib/wording/track-record';
import { abortBatch, useBatch } from '../stores/batch-store';
import { keepResult, removeTest, resumeTest, type Test, useModelTest } from '../stores/model-test-store';
import { Button } from '../ui/Button';
import { Confirm } from '../ui/Confirm';
import { Notice } from '../ui/Notice';
import { Problem } from '../ui/Problem';
import { Progress } from '../ui/Progress';
import { useAction } from '../ui/use-action';
import type { Now } from './standing';
import { TestHeading } from './TestHeading';

export function TestResult({ test, now }: { test: Test; now: Now }): ReactNode {
  const { sample, rows, trackRecord, store } = test;
  const { running } = useBatch();
  const { run, problem } = useAction();
  const [deleting, setDeleting] = useState(false);
  const isActive = useModelTest(({ active }) => active === store.name);
  const [done, total] = [rows.filter(({ error }) => !error).length, sample.statements.length];
  const isOpen = store.setup === now.setup.testId && (isActive || done < total);
  const soFar = useMemo(
    () => (isOpen && done > 0 && !isActive ? judgeModelTest(rows).trackRecord : null),
    [rows, done, isOpen, isActive],
  );
  const isNews = soFar && (soFar.answered !== trackRecord?.answered || soFar.asked !== trackRecord.asked);
  const failure = rows.findLast(({ error }) => error)?.error;
  const progress = t('{done} of {total} claims from {title} are done.', { done, total, title: sample.title });
  return (
    <div className="space-y-3 border-t border-line pt-3">
      <TestHeading test={test} now={now} />
      {trackRecord && <p className="font-medium">{describeResult(trackRecord)}</p>}
      {trackRecord?.bound && <p>{t('You chose: {rate}.', { rate: rateName(trackRecord.bound.oneIn) })}</p>}
      {isOpen && (
        <>
          <Progress
            text={isActive ? `${progress} ${t('Keep this tab open.')}` : progress}
            share={done / total}
            stop={isActive ? t('Stop') : t('Resume')}
            // The second click of a double click would undo the first.
            onStop={({ detail }) => detail > 1 || (isActive ? abortBatch() : run(() => resumeTest(test)))}
          />
          {failure && <Notice>{failureText(failure)}</Notice>}
          {isNews && (
            <Button look="outline" className="me-3" onClick={() => run(() => keepResult(test))}>
              {t('Use the result so far')}
            </Button>
          )}
        </>
      )}
      <Problem text={problem} />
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
