import { Settings as SettingsIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { browser } from 'wxt/browser';
import { t } from '@/lib/locale/translate';
import type { CheckRecord } from '@/lib/storage/check-record';
import { type HistoryFilter, searchHistory } from '@/lib/storage/history-search';
import { threadKey } from '@/lib/storage/thread';
import { useLive } from '../stores/live-checks';
import { useSettings } from '../stores/settings-store';
import { useFromHistory } from '../stores/use-from-history';
import { Button } from '../ui/Button';
import { HowToCheck } from '../ui/HowToCheck';
import { Logo } from '../ui/Logo';
import { Problem } from '../ui/Problem';
import { Section } from '../ui/Section';
import { CheckDetail } from './CheckDetail';
import { Filters } from './Filters';
import { ListEnd, PAGE_SIZE } from './ListEnd';
import { Retention } from './Retention';
import { ThreadList } from './ThreadList';
import { Totals } from './Totals';
import { Transfer } from './Transfer';
import { useDeletion } from './use-deletion';

export function History(): ReactNode {
  const { settings, problem: noSettings } = useSettings();
  const [filter, setFilter] = useState<HistoryFilter>({});
  const [limit, setLimit] = useState(PAGE_SIZE);
  const [chosen, setChosen] = useState<CheckRecord | null>(null);
  const { value: page, problem } = useFromHistory(
    () => searchHistory({ ...filter, limit, wholeArticles: true }),
    [filter, limit],
  );
  const opened = useLive(chosen);
  const { remove, bar } = useDeletion();
  const narrow = (change: HistoryFilter): void => {
    setFilter({ ...filter, ...change });
    setLimit(PAGE_SIZE);
  };
  const close = (): void => {
    flushSync(() => setChosen(null));
    document.getElementById(chosen?.id ?? '')?.focus();
  };

  return (
    <main className="mx-auto max-w-310 space-y-4 px-4 py-6">
      <header className="flex flex-wrap items-center gap-3">
        <Logo size={32} />
        <h1 className="flex-1 font-serif text-xl font-semibold">{t('History')}</h1>
        <Button icon={SettingsIcon} onClick={() => browser.runtime.openOptionsPage()}>
          {t('Settings')}
        </Button>
      </header>
      <Filters filter={filter} onChange={narrow} />
      <Problem text={problem ?? noSettings} />
      <div className="grid grid-cols-1 items-start gap-4 wide:grid-cols-[2fr_3fr]">
        <div className="min-w-0 space-y-3 wide:sticky wide:top-0 wide:order-last wide:max-h-screen wide:overflow-y-auto wide:p-0.5">
          {settings && opened && (
            <CheckDetail
              key={threadKey(opened)}
              record={opened}
              settings={settings}
              onOpen={setChosen}
              onClose={close}
            />
          )}
          {settings && !opened && (
            <>
              <Section title={t('Totals for the month')} folded>
                <Totals settings={settings} />
              </Section>
              <Section title={t('Export and import')} folded>
                <Transfer filter={filter} settings={settings} />
              </Section>
              <Section title={t('Deleting old checks')} folded>
                <Retention settings={settings} />
              </Section>
            </>
          )}
        </div>
        <div className={`min-w-0 space-y-2 wide:block ${opened ? 'hidden' : ''}`}>
          {page && (
            <ThreadList threads={page.threads} openedId={opened?.id} onOpen={setChosen} onDelete={remove} />
          )}
          {page && <ListEnd page={page} onMore={() => setLimit(limit + PAGE_SIZE)} />}
          {page?.threads.length === 0 && !page.filtered && (
            <p className="panel px-6 py-10 text-center text-muted">
              <HowToCheck />
            </p>
          )}
          {bar}
        </div>
      </div>
    </main>
  );
}
