import { steersOf } from '@/lib/check/select-steps';
import { t } from '@/lib/locale/translate';
import type { CheckRecord } from '@/lib/storage/check-record';
import { steerText } from '@/lib/wording/steering';
import { CAUSES } from '../check/change-note';

/** What the reader did to bring this check about. */
export function stepName({ before, previousId, splitFrom, steps }: CheckRecord): string {
  if (!before) return previousId && !splitFrom ? t(CAUSES.again) : t('The first check');
  const steer = steersOf(steps).at(-1);
  if (before.cause !== 'steer') return t(CAUSES[before.cause]);
  return steer ? steerText(steer) : t(CAUSES.again);
}
