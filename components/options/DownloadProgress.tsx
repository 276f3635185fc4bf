import type { ReactNode } from 'react';
import { plural, t } from '@/lib/locale/translate';
import { megabytes } from '@/lib/on-device/model-files';
import { Problem } from '../ui/Problem';
import { Progress } from '../ui/Progress';
import type { Weights } from './use-weights';

export function DownloadProgress({ weights }: { weights: Weights }): ReactNode {
  const { share, secondsLeft, problem, cancel } = weights;
  if (share === null) return <Problem text={problem} />;
  const size = megabytes(weights.size);
  const text = [
    t('{done} of {size} MB.', { done: Math.floor(share * size), size }),
    secondsLeft !== null &&
      (secondsLeft < 60
        ? t('Less than a minute left.')
        : plural(Math.round(secondsLeft / 60), 'About {count} minute left.', 'About {count} minutes left.')),
    t('It goes on if you close this page.'),
  ];
  return <Progress text={text.filter(Boolean).join(' ')} share={share} stop={t('Cancel')} onStop={cancel} />;
}
