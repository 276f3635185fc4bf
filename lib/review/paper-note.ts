import { failure } from '@/lib/check/errors';
import { msg, t } from '@/lib/locale/translate';
import { doiLink } from '@/lib/text/dois';
import { failureText } from '@/lib/wording/failures';
import type { Paper } from './finding';

const NOTICES = {
  retraction: msg('Crossref lists this paper as retracted, so it backs nothing.'),
  'partial-retraction': msg('A part of this paper was retracted.'),
  concern: msg('An expression of concern about this paper was published.'),
  correction: msg('A correction to this paper was published.'),
};

function statusText({ doi, status, registry = '', failure: failed }: Paper): string | false {
  if (status === 'missing') return failureText(failure('doi-missing', { doi }));
  if (status === 'other-registry')
    return t(
      'This DOI is registered with {registry}, so Crossref cannot say whether the work was retracted.',
      { registry },
    );
  if (status === 'unlisted')
    return t('Crossref has no record of {doi}, so it cannot say whether the work was retracted.', { doi });
  return (
    failed !== undefined &&
    `${t('Crossref did not say whether this paper exists or was retracted.')} ${failureText(failed)}`
  );
}

/** Empty for a paper that is registered, with no notice. */
export function paperNote(paper: Paper): string {
  const { status, title = '', citedAs, notices = [] } = paper;
  return [
    statusText(paper),
    citedAs && t('The draft cites “{citedAs}”, but this DOI belongs to “{title}”.', { citedAs, title }),
    ...notices
      .filter(({ kind }) => status !== 'retracted' || kind === 'retraction')
      .map(({ kind, doi, date }) => {
        const notice = [date, doi && doiLink(doi)].filter(Boolean).join(', ');
        return notice ? `${t(NOTICES[kind])} (${notice})` : t(NOTICES[kind]);
      }),
  ]
    .filter(Boolean)
    .join(' ');
}
