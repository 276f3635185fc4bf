import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { megabytes } from '@/lib/on-device/model-files';
import { withTwin } from '@/lib/review/due-links';
import { requestAccess } from '../options/host-access';
import { useWeights } from '../options/use-weights';
import { SiteNames } from '../read-pages/SiteNames';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { type Question, useQuestion } from './sources-run';

function Consent({ question: { origins, checker, answer } }: { question: Question }): ReactNode {
  const { run, problem, busy } = useAction();
  const weights = useWeights('checker');
  const size = megabytes(weights.size - weights.held);
  async function agree(): Promise<void> {
    if (origins.length > 0 && !(await requestAccess(...origins.flatMap(withTwin))))
      throw new Error(t('Without access to these sites, their pages cannot be read. Nothing was sent.'));
    answer(true);
  }
  const download =
    origins.length > 0
      ? t('Allow, download {size} MB and check', { size })
      : t('Download {size} MB and check', { size });
  return (
    <>
      {origins.length > 0 && <SiteNames origins={origins} />}
      {!checker && (
        <p>
          {t(
            'This needs no key. Caveat first downloads its on-device checker, which reads English: {size} MB from huggingface.co, once.',
            { size },
          )}
        </p>
      )}
      <p>
        {checker?.endpoint
          ? t(
              'The highlighted sentences go to {host}, with passages of their sources. Nothing is searched for.',
              {
                host: new URL(checker.endpoint.baseUrl).host,
              },
            )
          : t('No word of the highlight leaves this device.')}
      </p>
      <div className="flex flex-wrap gap-2">
        <Button look="primary" autoFocus busy={busy} onClick={() => run(agree)}>
          {checker ? t('Allow and check') : download}
        </Button>
        <Button look="outline" onClick={() => answer(false)}>
          {t('Cancel')}
        </Button>
      </div>
      <Problem text={problem} />
    </>
  );
}

/** Asks for what "Check against its sources" needs, and then stays open behind the page while it runs. */
export function SourcesTab(): ReactNode {
  const question = useQuestion();
  return (
    <main className="mx-auto max-w-140 space-y-4 px-5 py-10">
      <h1 className="text-xl font-semibold">{t('Check against its sources')}</h1>
      {question ? (
        <Consent question={question} />
      ) : (
        <p>{t('The findings appear on the card. This tab does the work, and closes by itself.')}</p>
      )}
    </main>
  );
}
