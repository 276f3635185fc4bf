import type { ReactNode } from 'react';
import { plural, t } from '@/lib/locale/translate';
import { findPreset } from '@/lib/models/presets';
import type { Entry } from '@/lib/review/standing';
import { plainWebUrl } from '@/lib/text/links';
import { requestAccess } from '../options/host-access';
import { abortBatch, useBatch } from '../stores/batch-store';
import { checkEntries, type OpenReview } from '../stores/review-store';
import { useSettings } from '../stores/settings-store';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { Progress } from '../ui/Progress';
import { useAction } from '../ui/use-action';

/** Those that the links name, and those that a redirect led to. */
function originsOf(entries: Entry[]): string[] {
  const addresses = entries.flatMap(({ claim, finding }) => [
    ...claim.urls,
    ...(finding?.citations.flatMap(({ failure }) =>
      failure?.code === 'page-not-allowed' ? String(failure.params.origin) : [],
    ) ?? []),
  ]);
  return [...new Set(addresses.flatMap((address) => plainWebUrl(address)?.origin ?? []))];
}

/** Says what will leave the browser, and then checks the links that have no finding yet. */
export function LinkCheck({ open: { saved, entries } }: { open: OpenReview }): ReactNode {
  const { running } = useBatch();
  const { settings } = useSettings();
  const { run, problem, busy } = useAction();
  if (running)
    return (
      <Progress
        text={t('Checked {done} of {total}…', { done: running.done, total: running.total })}
        share={running.done / running.total}
        stop={t('Stop')}
        onStop={abortBatch}
      />
    );
  const unchecked = entries.filter(
    ({ claim, finding }) => claim.urls.length > 0 && (!finding || finding.standing === 'not-checked'),
  );
  const due =
    unchecked.length > 0
      ? unchecked
      : entries.filter(
          (entry) =>
            !entry.dismissed && entry.finding?.citations.some(({ support }) => support === 'unreadable'),
        );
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

  const origins = originsOf(due);
  const preset = findPreset(settings.provider);
  const baseUrl = settings.connections[settings.provider]?.baseUrl ?? preset?.baseUrl;
  async function start(): Promise<void> {
    if (origins.length > 0 && !(await requestAccess(...origins)))
      throw new Error(t('Without access to these sites, their pages cannot be read. Nothing was sent.'));
    await checkEntries(saved, due);
  }
  return (
    <div className="panel flex flex-wrap items-center gap-x-4 gap-y-2 p-3">
      <div className="min-w-0 flex-1 basis-80 text-sm wrap-anywhere">
        <p className="max-h-16 overflow-y-auto">
          {t('Caveat will ask these sites for the linked pages, with no cookies: {sites}.', {
            sites: origins.map((origin) => new URL(origin).host).join(', '),
          })}
        </p>
        <p>
          {preset && baseUrl
            ? t(
                'Each sentence that has a link goes to {host}, with passages of its page. Nothing is searched for.',
                { host: new URL(baseUrl).host },
              )
            : t('No word of the draft leaves this device.')}
        </p>
        <Problem text={problem} />
      </div>
      <Button look={unchecked.length > 0 ? 'primary' : 'outline'} busy={busy} onClick={() => run(start)}>
        {unchecked.length > 0
          ? plural(due.length, 'Check the link of {count} sentence', 'Check the links of {count} sentences')
          : t('Try the unreadable links again')}
      </Button>
    </div>
  );
}
