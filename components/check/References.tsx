import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Quote } from '@/lib/check/schema';
import { hostOf } from '@/lib/check/site-lists';
import { t } from '@/lib/locale/translate';
import { webUrl } from '@/lib/text/links';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import type { CheckProps } from './check-props';
import { steering } from './steering';

/** The sources that a quote itself cites, each with a way to check the claim against it. */
export function References({ source, ...props }: CheckProps & { source: Quote }): ReactNode {
  const { run, problem, busy } = useAction();
  return (
    <>
      {source.references?.map(({ url, title }) => (
        <div key={url} className="space-y-1 text-xs text-muted">
          <p dir="auto">
            {t('It cites:')}{' '}
            <a className="link" href={webUrl(url) ?? undefined} target="_blank" rel="noreferrer">
              {title || url}
            </a>
          </p>
          {!props.record.progress && (
            <Button
              look="small"
              icon={BookOpen}
              busy={busy}
              onClick={() => run(() => steering(props)({ action: 'reference', url }))}
            >
              {t('Check against {site}', { site: hostOf(url).replace(/^www\./, '') })}
            </Button>
          )}
        </div>
      ))}
      <Problem text={problem} />
    </>
  );
}
