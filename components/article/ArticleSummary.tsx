import type { ReactNode } from 'react';
import { msg, plural, t } from '@/lib/locale/translate';
import type { ArticleState } from '@/lib/messaging/article';
import type { CheckRecord } from '@/lib/storage/check-record';
import { failureText } from '@/lib/wording/failures';
import { SettingsButton } from '../check/SettingsButton';
import { Notice } from '../ui/Notice';
import { Progress } from '../ui/Progress';
import { SpeechNotes } from './SpeechNotes';
import { lookOf } from './use-marks';

// The lines are those of the marks, so the counts serve as their key.
const COUNTS = [
  ['false', msg('Likely false: {count}'), 'decoration-wavy decoration-false'],
  ['true', msg('Likely true: {count}'), 'decoration-true decoration-2'],
  ['abstain', msg('No verdict: {count}'), 'decoration-dashed decoration-edge decoration-2'],
  ['unchecked', msg('Not checked: {count}'), 'decoration-dotted decoration-edge decoration-2'],
] as const;

function progressText({ stage, done, total }: NonNullable<ArticleState['work']>): string {
  if (stage === 'checking') return t('Checked {done} of {total}…', { done, total });
  return total > 1
    ? t('Looking for claims: {done} of {total} parts read…', { done, total })
    : t('Looking for claims…');
}

interface ArticleSummaryProps {
  article: ArticleState;
  /** One for each quote. */
  checks: (CheckRecord | undefined)[];
  onStop: () => void;
}

/** Counts the outcomes. An article gets no score: a few sentences say little about the whole. */
export function ArticleSummary({
  article: { work, quotes, failure, partial, pickedPlainly, speech },
  checks,
  onStop,
}: ArticleSummaryProps): ReactNode {
  const looks = checks.map(lookOf);
  // A failure that every claim shares is said once, with its cause.
  const cause =
    failure ??
    checks
      .map((check) => check?.assessment.failure)
      .find((one) => one && !['cancelled', 'interrupted'].includes(one.kind));
  const none = !work && !failure && !partial && !speech?.unread && quotes.length === 0;
  return (
    <>
      <div role="status" aria-busy={work !== null} className="space-y-1">
        <h2 className="text-lg font-semibold">
          {quotes.length > 0
            ? plural(quotes.length, '{count} claim worth checking', '{count} claims worth checking')
            : t('Check this page')}
        </h2>
        {speech && !speech.unread && (
          <p className="text-sm text-muted">{t('From the captions, which may differ from what is said.')}</p>
        )}
        {none && (
          <p>
            {t('No sentence stood out as worth checking. You can still highlight one and right-click it.')}
          </p>
        )}
        <p className="flex flex-wrap gap-x-4 gap-y-1 text-sm">
          {COUNTS.map(([look, text, line]) => {
            const count = looks.filter((one) => one === look).length;
            return (
              count > 0 && (
                <span key={look} className={speech ? '' : `underline underline-offset-4 ${line}`}>
                  {t(text, { count })}
                </span>
              )
            );
          })}
        </p>
      </div>
      {work && (
        <Progress
          text={progressText(work)}
          share={work.done / (work.total || 1)}
          stop={t('Stop')}
          onStop={onStop}
        />
      )}
      {cause && (
        <Notice role="alert">
          <p>{failureText(cause)}</p>
          <SettingsButton kind={cause.kind} />
        </Notice>
      )}
      {partial && (
        <Notice>
          {speech ? t('Not all of the captions were read.') : t('Not all of the article was read.')}
        </Notice>
      )}
      {speech && <SpeechNotes speech={speech} />}
      {pickedPlainly && (
        <p className="text-sm text-muted">
          {t('Where no model chose the claims, the sentences that hold a figure were taken.')}
        </p>
      )}
    </>
  );
}
