import { ScanText } from 'lucide-react';
import type { ReactNode } from 'react';
import { browser } from 'wxt/browser';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';

export function CheckPage(): ReactNode {
  const { run, problem, busy } = useAction();
  async function start(): Promise<void> {
    const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
    await ask('checkPage', { tabId: tab?.id ?? -1 });
    window.close();
  }
  return (
    <>
      <Button
        look="outline"
        icon={ScanText}
        className="w-full"
        busy={busy}
        title={t('Sends the article’s text to your model')}
        onClick={() => run(start)}
      >
        {t('Check this page')}
      </Button>
      <Problem text={problem} />
    </>
  );
}
