import { type ReactNode, useEffect, useState } from 'react';
import { hadSiteLists, hadSources, isRecordOf } from '@/lib/connect/rule-for';
import { t } from '@/lib/locale/translate';
import type { Settings } from '@/lib/storage/settings';
import { messageOf } from '@/lib/wording/failures';
import { useBatch } from '../stores/batch-store';
import { loadModelTests, useModelTest } from '../stores/model-test-store';
import { NewTest } from './NewTest';
import { TestResult } from './TestResult';

export default function ModelTest({ settings }: { settings: Settings }): ReactNode {
  const { setup, tests } = useModelTest();
  const running = useBatch((state) => state.running !== null);
  const [unavailable, setUnavailable] = useState<string | null>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: other settings may mean another model, and so other tests
  useEffect(() => {
    loadModelTests().then(
      () => setUnavailable(null),
      (error) => setUnavailable(settings.provider ? messageOf(error) : t('Connect a model first.')),
    );
  }, [settings, running]);
  if (unavailable || !setup) return <p className="text-muted">{unavailable}</p>;
  return (
    <>
      <p>
        {t(
          'Models differ widely, and so do versions of one model. This runs Caveat’s check on labelled claims with {model}, and the card then says how far to trust it.',
          { model: setup.checker.model },
        )}
      </p>
      <NewTest setup={setup} />
      {tests.map((test) => (
        <TestResult
          key={test.store.name}
          test={test}
          applies={
            !test.trackRecord ||
            (isRecordOf(test.trackRecord, settings.searchMode, settings.band) &&
              hadSources(test.trackRecord, settings.sources) &&
              hadSiteLists(test.trackRecord, setup.siteLists))
          }
        />
      ))}
    </>
  );
}
