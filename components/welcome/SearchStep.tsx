import type { ReactNode } from 'react';
import { WIKIPEDIA } from '@/lib/evidence/catalog';
import { t } from '@/lib/locale/translate';
import { searchAlways } from '@/lib/storage/choose-on-device';
import { requestAccess } from '../options/host-access';
import { changeSettings } from '../stores/settings-store';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';

export function SearchStep({ onDecided }: { onDecided: () => void }): ReactNode {
  const { run, problem } = useAction();
  async function accept(): Promise<void> {
    // Wikipedia answers without the permission too.
    requestAccess(WIKIPEDIA.access);
    await changeSettings(searchAlways);
    onDecided();
  }
  return (
    <>
      <p className="text-md">
        {t(
          'We recommend searching: a few keywords from each claim go to Wikipedia, and the verdict comes with a quote that you can verify.',
        )}
      </p>
      <div className="flex flex-wrap gap-2">
        <Button look="primary" onClick={() => run(accept)}>
          {t('Search for evidence')}
        </Button>
        <Button
          look="outline"
          onClick={() => run(() => changeSettings({ searchMode: 'off' }).then(onDecided))}
        >
          {t('Only when I ask')}
        </Button>
      </div>
      <Problem text={problem} />
    </>
  );
}
