import { Ban, Ellipsis, Star, Undo2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { Quote } from '@/lib/check/schema';
import { hostOf } from '@/lib/check/site-lists';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import type { SiteStanding } from '@/lib/messaging/follow-up-requests';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import type { CheckProps } from './check-props';

function standingText({ site, list }: SiteStanding): string {
  if (list === 'blocked') return t('{site} is blocked. Later checks leave it out.', { site });
  return list ? t('You prefer {site}. It ranks ahead in later checks.', { site }) : site;
}

/** A small button beside a source's name, which unfolds the choice to prefer or block its site. */
function SiteChoice({ record, onFollowUp, url }: CheckProps & { url: string }): ReactNode {
  const [standing, setStanding] = useState<SiteStanding | null>(null);
  const { run, problem, busy } = useAction();
  const toggle = useRef<HTMLButtonElement>(null);
  const source = { id: record.id, url };
  const label = t('Prefer or block {site}', { site: hostOf(url) });
  async function list(preferred: boolean): Promise<void> {
    setStanding(await ask('listSite', { ...source, preferred }));
    // The button that was pressed may be gone.
    toggle.current?.focus({ preventScroll: true });
  }
  return (
    <>
      <button
        ref={toggle}
        type="button"
        title={label}
        aria-label={label}
        aria-expanded={standing !== null}
        className="-my-1 ms-0.5 inline-flex size-6 items-center justify-center rounded-md align-middle hover:bg-sunken hover:text-ink"
        onClick={() => run(async () => setStanding(standing ? null : await ask('siteStanding', source)))}
      >
        <Ellipsis size={14} aria-hidden />
      </button>
      {standing && (
        <div className="my-1.5 space-y-1.5 rounded-md bg-sunken p-2">
          <p aria-live="polite" className="text-sm text-ink">
            {standingText(standing)}
          </p>
          <div className="flex flex-wrap gap-1.5">
            <Button
              look="small"
              icon={standing.list ? Undo2 : Star}
              busy={busy}
              onClick={() => run(() => list(!standing.list))}
            >
              {standing.list === 'blocked' && t('Unblock')}
              {standing.list === 'preferred' && t('Stop preferring')}
              {!standing.list && t('Prefer this site')}
            </Button>
            {standing.list !== 'blocked' && (
              <Button
                look="small"
                icon={Ban}
                busy={busy}
                onClick={() => run(() => ask('blockSite', source).then(onFollowUp))}
              >
                {t('Block it and check again')}
              </Button>
            )}
          </div>
          {record.private && <p>{t('Your site lists are kept after a private window closes.')}</p>}
        </div>
      )}
      <Problem text={problem} />
    </>
  );
}

/** For a source with an address, in a check that has ended. */
export function siteChoiceFor({ url }: Quote, props: CheckProps): ReactNode {
  const { id, assessment, progress } = props.record;
  return url && assessment.outcome && !progress && <SiteChoice key={`${id} ${url}`} {...props} url={url} />;
}
