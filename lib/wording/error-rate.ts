import type { ErrorBound } from '@/lib/check/error-bound';
import { t } from '@/lib/locale/translate';

export const rateName = (oneIn: number): string => t('Wrong at most 1 time in {oneIn}', { oneIn });

export function boundNote({ oneIn }: ErrorBound): string {
  return t('Wrong at most 1 time in {oneIn}, by your test. That holds for claims like those tested.', {
    oneIn,
  });
}
