import type { ReactNode } from 'react';
import type { Assessment, Quote } from '@/lib/check/schema';
import { t } from '@/lib/locale/translate';
import { chiefQuote, explanationOf } from '@/lib/spreadsheet/result-rows';
import type { Entry } from '@/lib/spreadsheet/table';
import { webUrl } from '@/lib/text/links';
import { correctionText, headline } from '@/lib/wording/verdict';
import { OutcomeIcon, toneOf } from '../check/OutcomeIcon';

function Source({ source: { quote, link, url, title, publisher } }: { source: Quote }): ReactNode {
  const address = webUrl(link ?? url ?? undefined);
  const name = title ?? publisher ?? (address ? new URL(address).hostname : t('Your evidence'));
  return (
    <div className="mt-1.5 border-s-2 border-line ps-2">
      {quote && (
        <p dir="auto" className="font-serif">
          <q>{quote}</q>
        </p>
      )}
      {address ? (
        <a dir="auto" className="link inline-block min-h-6" href={address} target="_blank" rel="noreferrer">
          {name}
        </a>
      ) : (
        <p dir="auto" className="text-muted">
          {name}
        </p>
      )}
    </div>
  );
}

export function RowOutcome({ entry, assessment }: { entry: Entry; assessment?: Assessment }): ReactNode {
  const source = assessment && chiefQuote(assessment);
  const correction = assessment && correctionText(assessment);
  return (
    <>
      {assessment && (
        <p className={`flex items-center gap-1.5 font-medium ${toneOf(assessment)}`}>
          <OutcomeIcon assessment={assessment} size={15} />
          {headline(assessment)}
        </p>
      )}
      <p dir="auto" className="text-muted">
        {explanationOf(entry, assessment)}
      </p>
      {source && <Source source={source} />}
      {correction && (
        <p className="mt-1.5">
          <span className="block text-xs font-medium text-muted">{t('Suggested correction')}</span>
          <bdi className="font-serif">{correction}</bdi>
        </p>
      )}
    </>
  );
}
