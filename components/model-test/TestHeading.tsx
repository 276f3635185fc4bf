import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { Active } from '../options/Choice';
import type { Test } from '../stores/model-test-store';
import { type Now, testInUse, titleOf, whyNotInUse } from './standing';

/** Names a test, and says that it is in use or why it is not. */
export function TestHeading({ test, now }: { test: Test; now: Now }): ReactNode {
  const reasons = whyNotInUse(test, now);
  return (
    <div className="space-y-1 text-sm wrap-anywhere">
      <div className="flex flex-wrap items-center gap-x-3">
        <h3 className="font-medium text-muted">{titleOf(test)}</h3>
        {testInUse(now) === test && <Active label={t('This test is in use')} />}
      </div>
      {reasons.length > 0 && <p>{[t('Not in use.'), ...reasons].join(' ')}</p>}
    </div>
  );
}
