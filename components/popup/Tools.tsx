import { Link, ScanText } from 'lucide-react';
import type { ReactNode } from 'react';
import { browser } from 'wxt/browser';
import { CheckError } from '@/lib/check/errors';
import { reachOf } from '@/lib/evidence/pages/addresses';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';

/** Opens the page's text as a draft. Nothing is fetched until the user agrees there. */
async function reviewPage(): Promise<void> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  if (tab?.incognito)
    throw new Error(t('A review is stored, so it cannot be made of a private window’s page.'));
  const [top] = await browser.scripting
    .executeScript({ target: { tabId: tab?.id ?? -1 }, files: ['/read-draft.js'] })
    .catch(() => []);
  if (!top?.result) throw new CheckError('unreadable-article');
  const { html, address } = top.result as { html: string; address: string };
  const [{ draftOfPage }, { saveDraft }] = await Promise.all([
    import('@/lib/documents/drafts/read-draft'),
    import('@/lib/storage/saved-reviews'),
  ]);
  const id = await saveDraft(draftOfPage(html, address), {
    fromLoopback: reachOf(new URL(address)) === 'loopback',
  });
  await browser.tabs.create({ url: `/review.html?id=${id}` });
}

async function checkPage(): Promise<void> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  await ask('checkPage', { tabId: tab?.id ?? -1 });
  window.close();
}

export function Tools(): ReactNode {
  const { run, problem, busy } = useAction();
  return (
    <div className="space-y-1">
      <div className="grid grid-cols-2 gap-x-2 gap-y-0.5">
        <Button
          look="small"
          icon={ScanText}
          busy={busy}
          title={t('Sends the article’s text to your model')}
          onClick={() => run(checkPage)}
        >
          {t('Check this page')}
        </Button>
        <Button look="small" icon={Link} busy={busy} onClick={() => run(reviewPage)}>
          {t('Check its links')}
        </Button>
        <Button onClick={() => browser.tabs.create({ url: '/review.html' })}>{t('Review a draft')}</Button>
        <Button onClick={() => browser.tabs.create({ url: '/spreadsheet.html' })}>{t('Spreadsheet')}</Button>
      </div>
      <Problem text={problem} />
    </div>
  );
}
