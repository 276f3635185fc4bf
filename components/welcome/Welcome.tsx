import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { msg, t } from '@/lib/locale/translate';
import type { Settings } from '@/lib/storage/settings';
import { DownloadProgress } from '../options/DownloadProgress';
import { useWeights } from '../options/use-weights';
import { WaitingClaim } from '../options/WaitingClaim';
import { useSettings } from '../stores/settings-store';
import { Button } from '../ui/Button';
import { Logo } from '../ui/Logo';
import { Problem } from '../ui/Problem';
import { ChooseStep } from './ChooseStep';
import { SearchStep } from './SearchStep';
import { TryStep } from './TryStep';
import { useFirstCheck } from './use-first-check';

const TITLES = [msg('How should Caveat check?'), msg('Let it search?'), msg('Your first check')];

function Steps({ settings }: { settings: Settings }): ReactNode {
  const checker = useWeights('checker');
  const [chosen, setStep] = useState<number | null>(null);
  // A page that is opened again goes on from the download that it began.
  const step = chosen ?? (checker.share === null ? 0 : 1);
  if (chosen === null && step > 0) setStep(step);
  const firstCheck = useFirstCheck(step === 2);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (chosen !== null) heading.current?.focus();
  }, [chosen]);
  const stalled = step > 0 && !settings.provider && checker.share === null;
  return (
    <>
      {(step < 2 || !firstCheck.record) && <WaitingClaim attempt={null} />}
      <section className="panel space-y-3 p-5">
        <div className="flex items-baseline justify-between gap-3">
          <h2 ref={heading} tabIndex={-1} className="text-lg font-semibold outline-none">
            {t(TITLES[step] as string)}
          </h2>
          <p className="shrink-0 text-sm text-muted">
            {t('Step {step} of {total}', { step: step + 1, total: TITLES.length })}
          </p>
        </div>
        {step > 0 && <DownloadProgress weights={checker} />}
        {stalled && (
          <Button look="outline" onClick={() => checker.fetch({ from: '', withSearch: false })}>
            {t('Resume the download')}
          </Button>
        )}
        {step === 0 && (
          <ChooseStep
            settings={settings}
            checker={checker}
            onChosen={(provider) => {
              firstCheck.expect(provider);
              setStep(1);
            }}
          />
        )}
        {step === 1 && <SearchStep onDecided={() => setStep(2)} />}
        {step === 2 && <TryStep firstCheck={firstCheck} isDownloading={checker.share !== null} />}
      </section>
      {step > 0 && (
        <Button icon={ArrowLeft} onClick={() => setStep(step - 1)}>
          {t('Back')}
        </Button>
      )}
    </>
  );
}

export function Welcome(): ReactNode {
  const { settings, problem } = useSettings();
  return (
    <main className="mx-auto max-w-210 space-y-3 px-4 py-6">
      <header className="flex items-center gap-3">
        <Logo size={40} />
        <div>
          <h1 className="font-serif text-xl font-semibold">{t('Welcome to Caveat')}</h1>
          <p className="text-muted">
            {t('Caveat checks the claim you highlight, and says so when it cannot know.')}
          </p>
        </div>
      </header>
      <Problem text={problem} />
      {settings && <Steps settings={settings} />}
    </main>
  );
}
