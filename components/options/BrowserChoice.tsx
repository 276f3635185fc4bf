import { type ReactNode, useEffect, useState } from 'react';
import { t } from '@/lib/locale/translate';
import { browserModelAvailability, downloadBrowserModel } from '@/lib/models/browser-model';
import { IN_BROWSER } from '@/lib/models/presets';
import type { Settings } from '@/lib/storage/settings';
import { changeSettings } from '../stores/settings-store';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { Progress } from '../ui/Progress';
import { useAction } from '../ui/use-action';
import { Choice } from './Choice';
import { useDownload } from './use-download';

/** Shown only where the browser has a model. */
export function BrowserChoice({
  settings,
  onChosen,
}: {
  settings: Settings;
  onChosen?: () => void;
}): ReactNode {
  const [availability, setAvailability] = useState<Availability>('unavailable');
  const { share, start, cancel } = useDownload();
  const { run, problem } = useAction();
  useEffect(() => {
    if (share === null) browserModelAvailability().then(setAvailability);
  }, [share]);
  if (availability === 'unavailable') return null;

  async function choose(): Promise<void> {
    if (!(await start(downloadBrowserModel))) return;
    // A provider that was saved during the download stays.
    await changeSettings(({ provider }) => (provider === settings.provider ? { provider: IN_BROWSER } : {}));
    onChosen?.();
  }
  const ready = availability === 'available';
  const inUse = ready && settings.provider === IN_BROWSER;
  return (
    <Choice
      title={t('The browser’s own model')}
      about={t(
        'Free and private, but small, and its accuracy is unmeasured. Let it search for evidence, and test it in the settings.',
      )}
      inUse={inUse}
    >
      {share !== null && (
        <Progress
          text={t('The browser is getting it ready…')}
          share={share}
          stop={t('Cancel')}
          onStop={cancel}
        />
      )}
      {share === null && !inUse && (
        <Button look="outline" onClick={() => run(choose)}>
          {ready ? t('Use the browser’s model') : t('Let the browser download it (several GB)')}
        </Button>
      )}
      <Problem text={problem} />
    </Choice>
  );
}
