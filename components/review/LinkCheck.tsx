import { type ReactNode, useState } from 'react';
import { plural, t } from '@/lib/locale/translate';
import { findPreset } from '@/lib/models/presets';
import { sitesOf } from '@/lib/review/agreement';
import { keyOf, pagesOf } from '@/lib/review/claims';
import { dueOf, originsOf, withTwin } from '@/lib/review/due-links';
import { siteOf } from '@/lib/review/linked-pages';
import type { Settings } from '@/lib/storage/settings';
import { requestAccess } from '../options/host-access';
import { useBatch } from '../stores/batch-store';
import { agreeAndCheck, isAgreed, stopChecks, useQueue } from '../stores/review-checks';
import type { OpenReview } from '../stores/review-session';
import { useSettings } from '../stores/settings-store';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { Progress } from '../ui/Progress';
import { type Action, useAction } from '../ui/use-action';

/** Takes the user to what must be agreed before a check. */
export const showConsent = (): void => document.getElementById('consent')?.focus();

function whatIsSent({ provider, connections }: Settings, hasLinks: boolean, hasFiles: boolean): string {
  const preset = findPreset(provider);
  const baseUrl = connections[provider]?.baseUrl ?? preset?.baseUrl;
  if (!preset || !baseUrl)
    return hasFiles
      ? t('No word of the draft or of your files leaves this device.')
      : t('No word of the draft leaves this device.');
  const { host } = new URL(baseUrl);
  return [
    hasFiles &&
      t('Passages of your files will be sent to {host}, with the sentences that they speak of.', { host }),
    hasLinks &&
      t(
        'Each sentence of a paragraph that has a link goes to {host}, with passages of the linked pages. Nothing is searched for.',
        { host },
      ),
    t('Sentences that you change later are sent too.'),
  ]
    .filter(Boolean)
    .join(' ');
}

function Consent({
  open,
  settings,
  action,
}: {
  open: OpenReview;
  settings: Settings;
  action: Action;
}): ReactNode {
  const { saved, entries, files } = open;
  const queued = useQueue(({ keys }) => keys);
  const [unticked, setUnticked] = useState<string[]>([]);
  const hasFiles = files.length > 0;
  const waiting = entries.filter(
    (entry) => !(queued.size > 0 && queued.has(keyOf(entry.claim)) && isAgreed(saved, settings, [entry])),
  );
  const { due, isRetry } = dueOf(waiting, hasFiles);
  if (due.length === 0)
    return (
      <p className="text-sm text-muted">
        {isAgreed(saved, settings, [])
          ? t('Sentences that you change are checked again. A new site, file or model waits for your click.')
          : t('Nothing is waiting to be checked. Add sources, or link a sentence to its page.')}
      </p>
    );
  if (!settings.provider)
    return (
      <p>
        {t('To check the links, Caveat needs a model. It works with no key.')}{' '}
        <a className="link" href="/welcome.html" target="_blank" rel="noreferrer">
          {t('Choose how to check')}
        </a>
      </p>
    );

  const isTicked = (address: string): boolean => !unticked.includes(siteOf(address) ?? '');
  const sites = sitesOf(due);
  const chosen = due.filter(
    ({ claim }) => (hasFiles && claim.urls.length === 0) || pagesOf(claim).some(isTicked),
  );
  const origins = originsOf(chosen).filter(isTicked).flatMap(withTwin);
  async function start(): Promise<void> {
    if (origins.length > 0 && !(await requestAccess(...origins)))
      throw new Error(t('Without access to these sites, their pages cannot be read. Nothing was sent.'));
    await agreeAndCheck(open, chosen, unticked);
  }
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
      <div className="min-w-0 flex-1 basis-80 text-sm wrap-anywhere">
        {sites.length > 0 && (
          <fieldset>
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
        )}
        <p>{whatIsSent(settings, sites.length > 0 || !hasFiles, hasFiles)}</p>
      </div>
      <Button
        look={isRetry ? 'outline' : 'primary'}
        busy={action.busy}
        disabled={chosen.length === 0}
        onClick={() => action.run(start)}
      >
        {isRetry
          ? t('Try the unreadable links again')
          : hasFiles
            ? plural(chosen.length, 'Check {count} sentence', 'Check {count} sentences')
            : plural(
                chosen.length,
                'Check the link of {count} sentence',
                'Check the links of {count} sentences',
              )}
      </Button>
    </div>
  );
}

/** Says what will leave the browser, and then checks the sentences that are due. */
export function LinkCheck({ open }: { open: OpenReview }): ReactNode {
  const { running } = useBatch();
  const { settings } = useSettings();
  const action = useAction();
  const failed = useQueue(({ problem }) => problem);
  // The progress lies over the rest, so that the draft does not move while it is being typed.
  return (
    <section
      id="consent"
      aria-label={t('Checking')}
      tabIndex={-1}
      className="grid min-h-9 items-center gap-y-2"
    >
      <div className={`col-start-1 row-start-1 ${running ? 'invisible' : ''}`}>
        {settings && <Consent open={open} settings={settings} action={action} />}
      </div>
      {running && (
        <div className="col-start-1 row-start-1">
          <Progress
            text={t('Checked {done} of {total}…', { done: running.done, total: running.total })}
            share={running.done / running.total}
            stop={t('Stop')}
            onStop={stopChecks}
          />
        </div>
      )}
      <Problem text={action.problem ?? failed} />
    </section>
  );
}
