import { type ReactNode, useState } from 'react';
import { plural, t } from '@/lib/locale/translate';
import { findPreset } from '@/lib/models/presets';
import { pagesOf } from '@/lib/review/claims';
import { dueOf, originsOf, withTwin } from '@/lib/review/due-links';
import { siteOf } from '@/lib/review/linked-pages';
import { requestAccess } from '../options/host-access';
import { abortBatch, useBatch } from '../stores/batch-store';
import { checkEntries, type OpenReview } from '../stores/review-store';
import { useSettings } from '../stores/settings-store';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { Progress } from '../ui/Progress';
import { useAction } from '../ui/use-action';

/** Says what will leave the browser, and then checks the links that have no finding yet. */
export function LinkCheck({ open: { saved, entries } }: { open: OpenReview }): ReactNode {
  const { running } = useBatch();
  const { settings } = useSettings();
  const { run, problem, busy } = useAction();
  const [unticked, setUnticked] = useState<string[]>([]);
  if (running)
    return (
      <Progress
        text={t('Checked {done} of {total}…', { done: running.done, total: running.total })}
        share={running.done / running.total}
        stop={t('Stop')}
        onStop={abortBatch}
      />
    );
  const { due, isRetry } = dueOf(entries);
  if (due.length === 0 || !settings) return <Problem text={problem} />;
  if (!settings.provider)
    return (
      <p className="panel p-3">
        {t('To check the links, Caveat needs a model. It works with no key.')}{' '}
        <a className="link" href="/welcome.html" target="_blank" rel="noreferrer">
          {t('Choose how to check')}
        </a>
      </p>
    );

  const isTicked = (address: string): boolean => !unticked.includes(siteOf(address) ?? '');
  const sites = [...new Set(originsOf(due).flatMap((origin) => siteOf(origin) ?? []))];
  const chosen = due.filter(({ claim }) => pagesOf(claim).some(isTicked));
  const origins = originsOf(chosen).filter(isTicked).flatMap(withTwin);
  const preset = findPreset(settings.provider);
  const baseUrl = settings.connections[settings.provider]?.baseUrl ?? preset?.baseUrl;
  async function start(): Promise<void> {
    if (origins.length > 0 && !(await requestAccess(...origins)))
      throw new Error(t('Without access to these sites, their pages cannot be read. Nothing was sent.'));
    await checkEntries(saved, chosen, { pagesOnly: true, unticked });
  }
  return (
    <div className="panel flex flex-wrap items-center gap-x-4 gap-y-2 p-3">
      <div className="min-w-0 flex-1 basis-80 text-sm wrap-anywhere">
        <fieldset className="max-h-24 overflow-y-auto">
          <legend>{t('Caveat will ask these sites for the linked pages, with no cookies:')}</legend>
          {sites.map((site) => (
            <label key={site} className="me-4 inline-flex min-h-6 items-center gap-1.5">
              <input
                type="checkbox"
                checked={!unticked.includes(site)}
                onChange={({ target }) =>
                  setUnticked(
                    target.checked ? unticked.filter((other) => other !== site) : [...unticked, site],
                  )
                }
              />
              {site}
            </label>
          ))}
        </fieldset>
        <p>
          {preset && baseUrl
            ? t(
                'Each sentence of a paragraph that has a link goes to {host}, with passages of the linked pages. Nothing is searched for.',
                { host: new URL(baseUrl).host },
              )
            : t('No word of the draft leaves this device.')}
        </p>
        <Problem text={problem} />
      </div>
      <Button
        look={isRetry ? 'outline' : 'primary'}
        busy={busy}
        disabled={chosen.length === 0}
        onClick={() => run(start)}
      >
        {!isRetry
          ? plural(
              chosen.length,
              'Check the link of {count} sentence',
              'Check the links of {count} sentences',
            )
          : t('Try the unreadable links again')}
      </Button>
    </div>
  );
}
