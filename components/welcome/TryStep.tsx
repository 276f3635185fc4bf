import { MousePointerClick, Pin } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import { type CheckRecord, waitsForSetUp } from '@/lib/storage/check-record';
import type { Settings } from '@/lib/storage/settings';
import { TrialCheck } from '../options/TrialCheck';
import { HowToCheck } from '../ui/HowToCheck';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';

// In English, which every model here can read.
const SAMPLE = 'The Statue of Liberty was a gift from the people of France.';
const SAMPLE_EVIDENCE = 'The people of France gave the Statue of Liberty to the United States as a gift.';

/** Checks the claim that was waiting, or else a sample, as soon as there is a model. */
export function TryStep({ settings }: { settings: Settings }): ReactNode {
  const [record, setRecord] = useState<CheckRecord | null>(null);
  const { run, problem } = useAction();
  const begin = useEffectEvent(() =>
    run(async () => {
      const latest = await ask('latest', {});
      const evidence = settings.searchMode === 'off' ? SAMPLE_EVIDENCE : undefined;
      setRecord(
        await (latest && waitsForSetUp(latest)
          ? ask('again', { id: latest.id })
          : ask('check', { claim: SAMPLE, evidence })),
      );
    }),
  );
  useEffect(() => {
    if (settings.provider) begin();
  }, [settings.provider]);
  return (
    <div className="grid items-start gap-5 wide:grid-cols-[3fr_2fr] *:min-w-0">
      <div className="max-h-125 overflow-y-auto">
        {!record && (
          <p className="text-muted">{t('A first claim is checked here as soon as the model is ready.')}</p>
        )}
        <TrialCheck record={record} onFollowUp={setRecord} />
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
          {t('That is all. You can close this tab.')}{' '}
          <a className="link" href="/options.html">
            {t('Settings')}
          </a>
        </p>
      </div>
    </div>
  );
}
