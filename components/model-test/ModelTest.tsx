import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import type { Settings } from '@/lib/storage/settings';
import type { Test } from '../stores/model-test-store';
import { Fold } from '../ui/Fold';
import { NewTest } from './NewTest';
import { testInUse } from './standing';
import { TestResult } from './TestResult';
import { useTests } from './use-tests';

export default function ModelTest({ settings }: { settings: Settings }): ReactNode {
  const { now, unavailable } = useTests(settings);
  if (!now) return <p className="text-muted">{unavailable}</p>;
  const { setup, tests } = now;
  const { model } = setup.checker;
  const isOwn = (test: Test): boolean => test.store.setup === setup.testId || test.model === model;
  const others = tests.filter((test) => !isOwn(test));
  const show = (test: Test): ReactNode => <TestResult key={test.store.name} test={test} now={now} />;
  return (
    <>
      <p>
        {t(
          'Models differ widely, and so do versions of one model. This runs Caveat’s check on labelled claims with {model}, and the card then says how far to trust it.',
          { model },
        )}{' '}
        {!testInUse(now) && t('No test is in use.')}
      </p>
      <NewTest setup={setup} />
      {tests.filter(isOwn).map(show)}
      {others.length > 0 && <Fold title={t('Tests of other models')}>{others.map(show)}</Fold>}
      {tests.some(({ rows }) => rows.length > 0) && (
        <a className="link block w-fit text-sm" href="#researchers">
          {t('Full reports and error rates')}
        </a>
      )}
    </>
  );
}
