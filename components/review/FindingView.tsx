import type { ReactNode } from 'react';
import type { Check } from '@/lib/check/schema';
import { t } from '@/lib/locale/translate';
import { correctionOf } from '@/lib/review/correction';
import type { Citation } from '@/lib/review/finding';
import { archiveLink } from '@/lib/review/linked-pages';
import { type Entry, standingOf } from '@/lib/review/standing';
import { citationNote, misquoteText, slipText, spellingNotes, standingName } from '@/lib/review/wording';
import type { Misquote } from '@/lib/support/schema';
import { webUrl } from '@/lib/text/links';
import { wordChanges } from '@/lib/text/word-changes';
import { basisNote, headline, reasonText } from '@/lib/wording/verdict';
import { lookOf, placeOf } from './MarkedDraft';

function Outside({ url, children }: { url: string | null; children: ReactNode }): ReactNode {
  const href = webUrl(url ?? undefined);
  return href ? (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  ) : (
    children
  );
}

function Difference({ misquote }: { misquote: Misquote }): ReactNode {
  const { quotation, source } = misquote;
  if (!source) return <p>{misquoteText(misquote)}</p>;
  const marked = (other: string, text: string): ReactNode =>
    wordChanges(other, text, true)?.pieces.map((piece, at) =>
      // biome-ignore lint/suspicious/noArrayIndexKey: the pieces never move
      piece.changed ? <mark key={at}>{piece.text}</mark> : piece.text,
    ) ?? text;
  return (
    <>
      <p>
        {t('In the draft:')} <q>{marked(source, quotation)}</q>
      </p>
      <p>
        {t('On the page:')} <q>{marked(quotation, source)}</q>
      </p>
    </>
  );
}

function Quoted({ text, link }: { text: string; link: string | null }): ReactNode {
  return (
    <blockquote dir="auto">
      {text} {link && <Outside url={link}>{t('Open the passage')}</Outside>}
    </blockquote>
  );
}

function CitationView({ citation, named }: { citation: Citation; named: boolean }): ReactNode {
  const { url, support, quotes, misquotes } = citation;
  const [first, ...more] = quotes;
  const archived = support === 'unreadable' && archiveLink(url);
  return (
    <div className="citation">
      <p className="quiet">
        {named && `${standingName(support)} · `}
        <Outside url={url}>{url}</Outside>
      </p>
      <p>
        {citationNote(citation)}{' '}
        {archived && <Outside url={archived}>{t('Look in the web archive')}</Outside>}
      </p>
      {misquotes.map((misquote) => (
        <Difference key={misquote.quotation} misquote={misquote} />
      ))}
      {first && support === 'not-found' && <p className="quiet">{t('The nearest passage:')}</p>}
      {first && <Quoted {...first} />}
      {more.length > 0 && support !== 'not-found' && (
        <details>
          <summary>{t('The other passages that were read')}</summary>
          {more.map((quote) => (
            <Quoted key={quote.text} {...quote} />
          ))}
        </details>
      )}
    </div>
  );
}

/** The result of checking an unsourced claim. */
function Searched({ check }: { check: Check }): ReactNode {
  const { assessment } = check;
  return (
    <div className="citation">
      <p>
        <strong>{headline(assessment)}.</strong>{' '}
        {assessment.failure ? reasonText(assessment) : basisNote(check)}
      </p>
      {assessment.quotes.map(
        ({ number, quote, link }) => quote && <Quoted key={number} text={quote} link={link} />,
      )}
    </div>
  );
}

/** One claim's finding, as the review's page and its export both show it. `children` are the page's controls. */
export function FindingView({ entry, children }: { entry: Entry; children?: ReactNode }): ReactNode {
  const { claim, finding, dismissed } = entry;
  const standing = standingOf(entry);
  const correction = correctionOf(entry);
  return (
    <li id={`finding-${placeOf(entry)}`} tabIndex={-1} className={`finding ${lookOf(entry)}`}>
      <h3>
        {dismissed ? t('Dismissed: {finding}', { finding: standingName(standing) }) : standingName(standing)}
      </h3>
      <p dir="auto" className="sentence">
        <a href={`#claim-${placeOf(entry)}`}>{claim.text}</a>
      </p>
      {!dismissed && claim.slip && <p>{slipText(claim.slip)}</p>}
      {!dismissed && spellingNotes(entry).map((note) => <p key={note}>{note}</p>)}
      {!dismissed && claim.urls.length === 0 && Boolean(finding?.citations.length) && (
        <p className="quiet">
          {t('It has no link of its own, and was read against those of its paragraph.')}
        </p>
      )}
      {!dismissed &&
        finding?.citations.map((citation) => (
          <CitationView
            key={citation.url}
            citation={citation}
            named={finding.citations.length > 1 || citation.support !== standing}
          />
        ))}
      {!dismissed && finding?.check && finding.citations.length === 0 && <Searched check={finding.check} />}
      {!dismissed && correction && <p>{t('Suggested correction: {sentence}', { sentence: correction })}</p>}
      {children}
    </li>
  );
}
