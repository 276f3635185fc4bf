import type { ReactNode } from 'react';
import { browser } from 'wxt/browser';
import { originsToAllow } from '@/lib/check/select-steps';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import type { CheckRecord } from '@/lib/storage/check-record';
import { ClaimQuote } from '../check/ClaimQuote';
import { requestAccess } from '../options/host-access';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { SiteNames } from './SiteNames';

async function closeTab(): Promise<void> {
  const tab = await browser.tabs.getCurrent();
  if (tab?.id !== undefined) await browser.tabs.remove(tab.id);
}

/** Names the sites of a check's unread pages, asks for all in one prompt, and checks again. */
export function AllowSites({ record }: { record: CheckRecord | null }): ReactNode {
  const { run, problem, busy } = useAction();
  const origins = originsToAllow(record?.steps ?? []);
  async function allow(id: string): Promise<void> {
    if (!(await requestAccess(...origins)))
      throw new Error(t('Access was not given, so the check keeps its snippets.'));
    await ask('again', { id });
    await closeTab();
  }
  return (
    <main className="mx-auto max-w-140 space-y-4 px-5 py-10">
      <h1 className="text-xl font-semibold">{t('Read the pages')}</h1>
      {record && origins.length > 0 ? (
        <>
          <ClaimQuote claim={record.input.claim} />
          <SiteNames origins={origins} />
          <div className="flex flex-wrap gap-2">
            <Button look="primary" busy={busy} onClick={() => run(() => allow(record.id))}>
              {t('Allow and check again')}
            </Button>
            <Button look="outline" onClick={closeTab}>
              {t('Cancel')}
            </Button>
          </div>
          <Problem text={problem} />
        </>
      ) : (
        <p>{t('No pages are waiting to be read. You can close this tab.')}</p>
      )}
    </main>
  );
}
