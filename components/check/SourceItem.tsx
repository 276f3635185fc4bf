import { Check, Minus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Quote } from '@/lib/check/schema';
import { msg, t } from '@/lib/locale/translate';
import { faultText } from '@/lib/wording/warnings';

const STANCES = {
  supports: [Check, msg('Supports'), 'text-true'],
  contradicts: [X, msg('Contradicts'), 'text-false'],
  related: [Minus, msg('Related'), 'text-muted'],
  unsaid: [Minus, msg('Cited'), 'text-muted'],
} as const;

function Stance({ stance, fault }: Pick<Quote, 'stance' | 'fault'>): ReactNode {
  const [Icon, word, tone] = STANCES[fault ? 'related' : (stance ?? 'unsaid')];
  return (
    <span className={`me-1.5 inline-flex items-center gap-0.5 align-top font-medium ${tone}`}>
      <Icon size={13} aria-hidden />
      {t(word)}
    </span>
  );
}

export function SourceItem({
  source,
  cited,
  instead,
  action,
  siteChoice,
  children,
}: {
  source: Quote;
  cited?: boolean;
  /** Takes the place of a quote that is shown elsewhere. */
  instead?: string;
  action?: ReactNode;
  siteChoice?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const { number, link, title, publisher, date, quote, rating, sameSite, unverified } = source;
  const name = title ?? publisher ?? t('Your evidence');
  const about = [title && publisher, date, sameSite && t('Same site as the claim')]
    .filter(Boolean)
    .join(' · ');
  return (
    <li className="flex gap-2 text-sm">
      <span className="text-muted tabular-nums">[{number}]</span>
      <div className="min-w-0 flex-1 space-y-0.5 wrap-anywhere">
        <p dir="auto" className="font-medium">
          {link ? (
            <a className="link" href={link} target="_blank" rel="noreferrer">
              {name}
            </a>
          ) : (
            name
          )}
        </p>
        <div className="text-xs text-muted">
          {cited && <Stance stance={source.stance} fault={source.fault} />}
          {about}
          {siteChoice}
        </div>
        {quote && instead && <p className="text-xs text-muted">{instead}</p>}
        {quote && !instead && (
          <p dir="auto" className="font-serif">
            {rating && <span className="font-sans text-muted">{t('Reviewed:')} </span>}
            <q>{quote}</q>
          </p>
        )}
        {source.fault && <p className="text-warn">{faultText(source.fault)}</p>}
        {rating && (
          <p>
            {t('{publisher} rated it:', { publisher: publisher ?? t('The publisher') })}{' '}
            <strong className="font-semibold">{rating}</strong>
          </p>
        )}
        {source.snippet && !unverified && (
          <p className="text-xs text-muted">{t('Only the search snippet was read')}</p>
        )}
        {unverified && (
          <p className="text-warn">
            {t('Unverified: the provider cited this page, and Caveat has not seen its text.')}
          </p>
        )}
        {children}
      </div>
      {action}
    </li>
  );
}
