import { Archive, ArrowLeft, Maximize2, Settings } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { browser } from 'wxt/browser';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import type { CheckRecord } from '@/lib/storage/check-record';
import { threadKey } from '@/lib/storage/thread';
import { CheckView } from '../check/CheckView';
import { PageLink } from '../history/PageLink';
import { ThreadPosition } from '../history/ThreadPosition';
import { noteCheck, useLive, useLiveChecks } from '../stores/live-checks';
import { useLatestCheck } from '../stores/use-latest-check';
import { ago } from '../ui/ago';
import { Button } from '../ui/Button';
import { HowToCheck } from '../ui/HowToCheck';
import { Logo } from '../ui/Logo';
import { ClaimForm } from './ClaimForm';
import { HistoryList } from './HistoryList';
import { LastWord } from './LastWord';
import { Tools } from './Tools';

export function Popup(): ReactNode {
  const latest = useLatestCheck();
  const [chosen, setChosen] = useState<CheckRecord | null>(null);
  const opened = useLive(chosen);
  const shown = opened ?? latest;
  const revision = useLiveChecks((live) => live.revision);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each check that ends here has been seen
  useEffect(() => void ask('seen', {}).catch(() => undefined), [revision]);
  const showLatest = (): void => setChosen(null);
  const open = (record: CheckRecord): void => {
    noteCheck(record);
    setChosen(record);
    window.scrollTo(0, 0);
  };

  return (
    <main className="mx-auto w-100 in-data-tab:max-w-full space-y-2 p-3">
      <header className="flex items-center gap-2">
        <Logo size={22} />
        <h1 className="flex-1 text-md font-semibold">Caveat</h1>
        <Button icon={Archive} onClick={() => browser.tabs.create({ url: '/record.html' })}>
          {t('Full history')}
        </Button>
        <Button
          icon={Settings}
          aria-label={t('Settings')}
          onClick={() => browser.runtime.openOptionsPage()}
        />
      </header>
      <ClaimForm onStarted={showLatest} />
      <Tools />
      {shown && (
        // A popup is 600 pixels high at most. The latest check leaves room for the history, and opens in full.
        <section className={`panel space-y-2 px-4 pt-1 pb-3 ${opened ? '' : 'max-h-56 overflow-y-auto'}`}>
          <div className="flex min-h-7 items-center justify-between gap-3 text-xs text-muted">
            {opened ? (
              <Button icon={ArrowLeft} className="-ms-2" onClick={showLatest}>
                {t('Latest')}
              </Button>
            ) : (
              <h2 className="shrink-0 font-medium">
                {shown.private ? t('Private check, not kept') : t('Latest check')}
              </h2>
            )}
            <span className="me-auto shrink-0">{ago(shown.createdAt)}</span>
            <PageLink record={shown} />
            {!opened && (
              <Button
                icon={Maximize2}
                className="-mx-2"
                aria-label={t('Show it in full')}
                onClick={() => open(shown)}
              />
            )}
          </div>
          {opened && <ThreadPosition record={opened} />}
          <CheckView record={shown} onFollowUp={open} />
          <LastWord key={threadKey(shown)} record={shown} />
        </section>
      )}
      {shown === null && (
        <p className="px-6 py-8 text-center text-muted">
          <HowToCheck />
        </p>
      )}
      <HistoryList onOpen={open} />
    </main>
  );
}
