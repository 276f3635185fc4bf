import { ArrowLeft, CircleCheck, CircleDashed, CircleQuestionMark, CircleX } from 'lucide-react';
import { type MouseEvent, type ReactNode, use, useEffect, useState } from 'react';
import { plural, t } from '@/lib/locale/translate';
import type { MarkLook } from '@/lib/messaging/card';
import type { CitingSentence, SourcesWork } from '@/lib/messaging/sources';
import { dueOf } from '@/lib/review/due-links';
import { STANDINGS } from '@/lib/review/finding';
import { isProblem, standingOf } from '@/lib/review/standing';
import { reviewSummary, standingName } from '@/lib/review/wording';
import { useMarks } from '../article/use-marks';
import { Row } from '../card/ClaimRow';
import { PageAccess } from '../card/shell-link';
import { FindingView } from '../review/FindingView';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { Progress } from '../ui/Progress';
import type { SourcesProps } from './SourcesOffer';
import '../review/review.css';

const LOOKS = {
  true: [CircleCheck, 'text-true'],
  false: [CircleX, 'text-false'],
  abstain: [CircleQuestionMark, 'text-ink'],
  unchecked: [CircleDashed, 'text-muted'],
} as const;

/** A source that says otherwise is marked as a false claim is, and one that settles nothing as an abstention. */
function lookOf(sentence: CitingSentence): keyof typeof LOOKS {
  const standing = standingOf(sentence);
  if (!isProblem(standing)) return standing === 'backed' ? 'true' : 'unchecked';
  return STANDINGS.indexOf(standing) < STANDINGS.indexOf('not-found') ? 'false' : 'abstain';
}

function progressText(work: SourcesWork): string {
  if (!('done' in work))
    return work.stage === 'asking' ? t('Waiting for your answer in Caveat’s tab…') : t('Starting…');
  const { stage, done, total } = work;
  return stage === 'checking'
    ? t('Checked {done} of {total}…', { done, total })
    : t('Downloading the checker: {done} of {total} MB…', { done, total });
}

/** A highlight's sentences: a line for each, or the whole finding of the one that is open. */
export default function SourcesView({
  sources: { sentences, work, problem },
  refocus,
}: SourcesProps): ReactNode {
  const link = use(PageAccess);
  const [current, setCurrent] = useState({ key: '', open: false });
  // True for one render, so that a later one does not take the focus again.
  const [returning, setReturning] = useState(false);
  useEffect(() => {
    if (returning) setReturning(false);
  }, [returning]);
  const open = (key: string): void => {
    setCurrent({ key, open: true });
    refocus();
  };
  const opened = sentences.find(({ key }) => current.open && key === current.key);
  const looks = sentences.map((sentence): [string, MarkLook] => [sentence.key, lookOf(sentence)]);
  const { lost, reveal } = useMarks(opened ? [...looks, [opened.key, 'current']] : looks, open);
  const gone = t('This text is no longer on the page.');
  const act = (step: () => unknown): void => {
    refocus();
    step();
  };

  if (opened) {
    const back = (): void => {
      setCurrent({ ...current, open: false });
      setReturning(true);
    };
    // A finding's sentence links to its place in the draft, which here is the page.
    const followSentence = (event: MouseEvent): void => {
      if (!(event.target as Element).closest('a[href^="#"]')) return;
      event.preventDefault();
      reveal(opened.key);
    };
    return (
      <div className="space-y-2">
        <Button icon={ArrowLeft} className="-ms-2" onClick={back}>
          {t('All sentences')}
        </Button>
        {lost.includes(opened.key) && <Notice>{gone}</Notice>}
        <div className="review" onClickCapture={followSentence}>
          <ol>
            <FindingView entry={opened} />
          </ol>
        </div>
      </div>
    );
  }

  const { due, isRetry } = dueOf(sentences);
  return (
    <div className="space-y-2">
      <Button icon={ArrowLeft} className="-ms-2" onClick={() => act(() => link?.page.showSources(false))}>
        {t('The highlight’s own check')}
      </Button>
      <div role="status" aria-busy={work !== null}>
        <h2 className="text-lg font-semibold">{t('What its sources say')}</h2>
        {!work && <p className="text-sm">{reviewSummary(sentences)}</p>}
      </div>
      {work && (
        <Progress
          text={progressText(work)}
          share={'done' in work ? work.done / (work.total || 1) : 0}
          stop={t('Stop')}
          onStop={() => act(() => link?.page.stopSources())}
        />
      )}
      {problem && <Notice role="alert">{problem}</Notice>}
      <ol className="divide-y divide-line">
        {sentences.map((sentence) => {
          const { key, claim } = sentence;
          const [Icon, tone] = LOOKS[lookOf(sentence)];
          return (
            <Row
              key={key}
              claim={claim.text}
              icon={<Icon size={16} className={tone} aria-hidden />}
              status={standingName(standingOf(sentence))}
              tone={tone}
              warning={lost.includes(key) ? gone : undefined}
              focused={returning && key === current.key}
              onOpen={() => {
                reveal(key);
                open(key);
              }}
            />
          );
        })}
      </ol>
      {!work && due.length > 0 && (
        <Button look="outline" onClick={() => act(() => link?.page.checkSources(due.map(({ key }) => key)))}>
          {isRetry
            ? t('Try the unreadable links again')
            : plural(
                due.length,
                'Check the link of {count} sentence',
                'Check the links of {count} sentences',
              )}
        </Button>
      )}
    </div>
  );
}
