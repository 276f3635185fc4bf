import { Fragment, type ReactNode } from 'react';
import type { Check } from '@/lib/check/schema';
import { t } from '@/lib/locale/translate';
import { correctionOf } from '@/lib/review/correction';
import type { Citation } from '@/lib/review/finding';
import { archiveLink } from '@/lib/review/linked-pages';
import { type Entry, standingOf } from '@/lib/review/standing';
import {
  citationNote,
  misquoteText,
  placeText,
  slipText,
  sourceText,
  spellingNotes,
  standingName,
  supportName,
} from '@/lib/review/wording';
import type { Misquote } from '@/lib/support/schema';
import { webUrl } from '@/lib/text/links';
import { wordChanges } from '@/lib/text/word-changes';
import { basisNote, headline, reasonText } from '@/lib/wording/verdict';
import { lookOf, placeOf } from './MarkedDraft';

/** What stands after a quote from an attached file, which has no address to link to. */
export type PassageOf = (file: string, quote: Citation['quotes'][number]) => ReactNode;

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

function Difference({ misquote, attached }: { misquote: Misquote; attached?: boolean }): ReactNode {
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
        {attached ? t('In the file:') : t('On the page:')} <q>{marked(quotation, source)}</q>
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

function CitationView({
  citation,
  named,
  passageOf,
}: {
  citation: Citation;
  named: boolean;
  passageOf?: PassageOf;
}): ReactNode {
  const { url, attached, support, quotes, misquotes } = citation;
  const quoted = (quote: Citation['quotes'][number], at = -1): ReactNode =>
    attached ? (
      <Fragment key={quote.text}>
        {at >= 0 && <p className="quiet">{sourceText({ ...citation, quotes: [quote] })}</p>}
        <Quoted text={quote.text} link={null} />
        {passageOf?.(url, quote)}
      </Fragment>
    ) : (
      <Quoted key={quote.text} {...quote} />
    );
  const [first, ...more] = quotes;
  const archived = support === 'unreadable' && archiveLink(url);
  return (
    <div className="citation">
      <p className="quiet">
        {named && `${supportName(citation)} · `}
        {attached ? sourceText(citation) : <Outside url={url}>{url}</Outside>}
      </p>
      <p>
        {citationNote(citation)}{' '}
        {archived && <Outside url={archived}>{t('Look in the web archive')}</Outside>}
      </p>
      {misquotes.map((misquote) => (
        <Difference key={misquote.quotation} misquote={misquote} attached={attached} />
      ))}
      {first && support === 'not-found' && <p className="quiet">{t('The nearest passage:')}</p>}
      {first && quoted(first)}
      {more.length > 0 && support !== 'not-found' && (
        <details>
          <summary>{t('The other passages that were read')}</summary>
          {more.map(quoted)}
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

interface FindingProps {
  entry: Entry;
  isCurrent?: boolean;
  passageOf?: PassageOf;
  /** The page's controls. */
  children?: ReactNode;
}

/** One claim's finding, as the review's page and its export both show it. */
export function FindingView({ entry, isCurrent, passageOf, children }: FindingProps): ReactNode {
  const { claim, finding, dismissed } = entry;
  const standing = standingOf(entry);
  const correction = correctionOf(entry);
  return (
    <li
      id={`finding-${placeOf(entry)}`}
      tabIndex={-1}
      data-finding={placeOf(entry)}
      aria-current={isCurrent || undefined}
      className={`finding ${lookOf(entry)}`}
    >
      <h3>
        {dismissed ? t('Dismissed: {finding}', { finding: standingName(standing) }) : standingName(standing)}
      </h3>
      <p dir="auto" className="sentence">
        <a href={`#claim-${placeOf(entry)}`}>{claim.text}</a>
      </p>
      {claim.place && (
        <p className="quiet">{[placeText(claim.place), claim.place.speaker].filter(Boolean).join(', ')}</p>
      )}
      {!dismissed && claim.slip && <p>{slipText(claim.slip)}</p>}
      {!dismissed && spellingNotes(entry).map((note) => <p key={note}>{note}</p>)}
      {!dismissed && claim.urls.length === 0 && finding?.citations.some(({ attached }) => !attached) && (
        <p className="quiet">
          {t('It has no link of its own, and was read against those of its paragraph.')}
        </p>
      )}
      {!dismissed &&
        finding?.citations.map((citation) => (
          <CitationView
            key={citation.url}
            citation={citation}
            passageOf={passageOf}
            named={finding.citations.length > 1 || citation.support !== standing}
          />
        ))}
      {!dismissed && finding?.check && finding.citations.length === 0 && <Searched check={finding.check} />}
      {!dismissed && correction && <p>{t('Suggested correction: {sentence}', { sentence: correction })}</p>}
      {children}
    </li>
  );
}
