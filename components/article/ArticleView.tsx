import { ArrowLeft, Captions, LocateFixed, Newspaper, RotateCw } from 'lucide-react';
import { type ReactNode, use, useEffect, useState } from 'react';
import { clockTime } from '@/lib/documents/place';
import { msg, plural, t } from '@/lib/locale/translate';
import type { ArticleState } from '@/lib/messaging/article';
import type { MarkLook } from '@/lib/messaging/card';
import { ask } from '@/lib/messaging/client';
import type { CheckRecord } from '@/lib/storage/check-record';
import { ClaimRow } from '../card/ClaimRow';
import { PageAccess } from '../card/shell-link';
import { CheckView } from '../check/CheckView';
import { ClaimQuote } from '../check/ClaimQuote';
import { Button } from '../ui/Button';
import { Fold } from '../ui/Fold';
import { Notice } from '../ui/Notice';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { ArticleSummary } from './ArticleSummary';
import { lookOf, otherWording, useMarks } from './use-marks';

const OFFERS = {
  article: msg('Check the article'),
  video: msg('Check what is said in the video'),
  audio: msg('Check what is said in the recording'),
};

interface ArticleViewProps {
  article: ArticleState;
  records: CheckRecord[];
  refocus: () => void;
}

/** An article's claims: a line for each, or the whole check of the one that is open. */
export function ArticleView({ article, records, refocus }: ArticleViewProps): ReactNode {
  const { quotes, work, speech, other } = article;
  const link = use(PageAccess);
  const [isPlayerGone, setPlayerGone] = useState(false);
  const [current, setCurrent] = useState({ position: -1, open: false });
  // True for one render, so that a row that moves later does not take the focus again.
  const [returning, setReturning] = useState(false);
  useEffect(() => {
    if (returning) setReturning(false);
  }, [returning]);
  const { run, problem } = useAction();
  const checks = quotes.map((words) => records.findLast(({ input }) => input.claim === words));
  const quote = quotes[current.position];
  const open = (position: number): void => {
    setCurrent({ position, open: true });
    refocus();
  };
  const back = (): void => {
    setCurrent({ ...current, open: false });
    setReturning(true);
  };
  const looks = quotes.map((text, position): [string, MarkLook] => [text, lookOf(checks[position])]);
  const { lost, reveal } = useMarks(quote ? [...looks, [quote, 'current']] : looks, (text) =>
    open(quotes.indexOf(text)),
  );
  const gone = t('This text is no longer on the page.');
  const timeOf = (position: number): string | undefined =>
    speech && clockTime(speech.places[position]?.seconds ?? 0);
  const show = (position: number): void => {
    if (speech)
      link?.page.showMoment(speech.places[position]?.seconds ?? 0).then((shown) => setPlayerGone(!shown));
    else reveal(quotes[position] as string);
  };
  const act = (request: () => Promise<unknown>): void => {
    refocus();
    run(request);
  };
  const check = (positions: number[]): void =>
    act(() => ask('checkClaims', { article: article.id, positions }));

  if (quote && current.open) {
    const [record, time] = [checks[current.position], timeOf(current.position)];
    return (
      <div className="space-y-2">
        <div className="-mx-2 flex flex-wrap justify-between">
          <Button icon={ArrowLeft} onClick={back}>
            {t('All claims')}
          </Button>
          <Button icon={LocateFixed} disabled={lost.includes(quote)} onClick={() => show(current.position)}>
            {time ? t('Go to {time}', { time }) : t('Show in the page')}
          </Button>
        </div>
        {lost.includes(quote) && <Notice>{gone}</Notice>}
        {isPlayerGone && <Notice>{t('This recording is no longer on the page.')}</Notice>}
        {record ? <CheckView record={record} onFollowUp={refocus} /> : <ClaimQuote claim={quote} />}
        {!record && (
          <Button look="outline" disabled={work !== null} onClick={() => check([current.position])}>
            {t('Check this claim')}
          </Button>
        )}
        <Problem text={problem} />
      </div>
    );
  }

  const positions = [...quotes.keys()];
  const unbegun = positions.filter((position) => !checks[position]);
  const left = positions.filter(
    (position) => !checks[position] || checks[position].assessment.outcome === 'error',
  );
  const list = (some: number[]): ReactNode => (
    <ol className="divide-y divide-line">
      {some.map((position) => {
        const text = quotes[position] as string;
        const reworded = checks[position] && otherWording(checks[position]);
        const warnings = [
          lost.includes(text) && gone,
          reworded && t('Checked as: {claim}', { claim: reworded }),
        ];
        const onOpen = (): void => {
          show(position);
          open(position);
        };
        return (
          <ClaimRow
            key={text}
            claim={text}
            place={[timeOf(position), speech?.places[position]?.speaker].filter(Boolean).join(' · ')}
            record={checks[position]}
            warning={warnings.filter(Boolean).join(' ')}
            focused={returning && position === current.position}
            onOpen={onOpen}
          />
        );
      })}
    </ol>
  );
  return (
    <div className="space-y-2">
      <ArticleSummary
        article={article}
        checks={checks}
        onStop={() => act(() => ask('stopArticle', { running: true }))}
      />
      {other && (
        <div>
          <Button
            look="small"
            icon={speech ? Newspaper : Captions}
            title={speech ? undefined : t('Sends the captions to your model')}
            onClick={() => act(() => ask('pickClaims', { speech: !speech, afresh: false }))}
          >
            {t(OFFERS[other])}
          </Button>
        </div>
      )}
      {left.length > 0 && !work && (
        <Button look="outline" onClick={() => check(left)}>
          {plural(left.length, 'Check the remaining claim', 'Check the remaining {count} claims')}
        </Button>
      )}
      <Problem text={problem} />
      {records.length > 0 && list(positions.filter((position) => checks[position]))}
      {unbegun.length > 0 && (
        <Fold title={t('The claims not yet checked')} startOpen={unbegun.includes(current.position)}>
          {list(unbegun)}
        </Fold>
      )}
      {!work && (
        <Button
          look={quotes.length === 0 || article.partial ? 'outline' : 'quiet'}
          icon={RotateCw}
          onClick={() => act(() => ask('pickClaims', { speech: Boolean(speech), afresh: true }))}
        >
          {t('Look for claims again')}
        </Button>
      )}
    </div>
  );
}
