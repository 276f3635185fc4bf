import { useEffect, useState } from 'react';
import { t } from '@/lib/locale/translate';
import type { Settings } from '@/lib/storage/settings';
import { messageOf } from '@/lib/wording/failures';
import { useBatch } from '../stores/batch-store';
import { loadModelTests, useModelTest } from '../stores/model-test-store';
import type { Now } from './standing';

/** The saved tests with the setup to hold them against, or why there is none. */
export function useTests(settings: Settings): { now: Now | null; unavailable: string | null } {
  const { setup, madeWith, tests } = useModelTest();
  const running = useBatch((state) => state.running !== null);
  const [unavailable, setUnavailable] = useState<string | null>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: other settings may mean another model, and so other tests
  useEffect(() => {
    loadModelTests().then(
      () => setUnavailable(null),
      (error) => setUnavailable(settings.provider ? messageOf(error) : t('Connect a model first.')),
    );
  }, [settings, running]);
  return { now: setup && !unavailable ? { setup, madeWith, tests } : null, unavailable };
}
