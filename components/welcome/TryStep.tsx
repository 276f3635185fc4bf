import { MousePointerClick, Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { TrialCheck } from '../options/TrialCheck';
import { Button } from '../ui/Button';
import { HowToCheck } from '../ui/HowToCheck';
import { Problem } from '../ui/Problem';
import type { FirstCheck } from './use-first-check';

export function TryStep({
  firstCheck,
  isDownloading,
}: {
  firstCheck: FirstCheck;
  isDownloading: boolean;
}): ReactNode {
  const { hasModel, record, problem, busy, show, begin } = firstCheck;
  return (
    <div className="grid items-start gap-5 wide:grid-cols-[3fr_2fr] *:min-w-0">
      <div className="max-h-125 overflow-y-auto">
        {!record && hasModel && !busy && (
          <Button look="outline" onClick={begin}>
            {t('Run a first check')}
          </Button>
        )}
        {!record && !hasModel && (
          <p className="text-muted">{t('A first claim is checked here as soon as the model is ready.')}</p>
        )}
        <TrialCheck record={record} onFollowUp={show} />
        <Problem text={problem} />
      </div>
      <div className="space-y-4">
        <h3 className="text-md font-semibold">{t('On any page')}</h3>
        <p className="flex gap-2.5">
          <MousePointerClick size={18} className="mt-0.5 shrink-0 text-accent" aria-hidden />
          <span>
            <HowToCheck />
          </span>
        </p>
        <p className="flex gap-2.5">
          <Pin size={18} className="mt-0.5 shrink-0 text-accent" aria-hidden />
          {t('To keep Caveat in the toolbar, click the puzzle piece at the top right, and pin Caveat there.')}
        </p>
        <p className="text-muted">
          {hasModel && t('That is all. You can close this tab.')}
          {!hasModel &&
            (isDownloading
              ? t('Caveat can check claims once the download ends.')
              : t('Caveat has no model yet, so it cannot check claims.'))}{' '}
          <a className="link" href="/options.html">
            {t('Settings')}
          </a>
        </p>
      </div>
    </div>
  );
}
