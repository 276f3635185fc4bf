import type { ReactNode } from 'react';
import type { Check, Progress } from '@/lib/check/schema';
import { msg, t } from '@/lib/locale/translate';
import { earlyReading, headline, reasonText, shownScore } from '@/lib/wording/verdict';
import { OutcomeIcon, toneOf } from './OutcomeIcon';

const STAGES: Record<NonNullable<Progress['stage']>, string> = {
  resolving: msg('Working out what its words refer to…'),
  searching: msg('Searching for evidence…'),
  reading: msg('Reading the passages…'),
  diagnosing: msg('No verdict. Working out what is missing…'),
  correcting: msg('Looking for a correction…'),
  answering: msg('Answering your question…'),
};

export function VerdictLine({ check: { assessment, progress } }: { check: Check }): ReactNode {
  // The on-device checker's score is no rating, and stands under the details.
  const score = assessment.judge === 'prompts' ? shownScore(assessment) : null;
  const reason = reasonText(assessment);
  const badge = assessment.outcome === 'abstain' ? 'rounded-lg bg-sunken py-1 ps-2 pe-3' : 'py-1';
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-3">
      {/* The only live region, so that the result is announced once and the stream never. */}
      <div
        role="status"
        className={`flex flex-wrap items-center justify-between gap-x-3 gap-y-1.5 ${assessment.outcome ? 'w-full' : ''}`}
      >
        <p className={`flex items-center gap-2 text-lg font-semibold ${toneOf(assessment)} ${badge}`}>
          <OutcomeIcon assessment={assessment} size={20} />
          {headline(assessment)}
        </p>
        {score !== null && (
          <p
            className="text-sm text-muted tabular-nums"
            title={t('The model’s rating, from 0 (false) to 100 (true)')}
          >
            {t('Score')} <span className="font-semibold text-ink">{score}</span>/100
          </p>
        )}
        {reason && <p className="w-full wrap-anywhere">{reason}</p>}
      </div>
      {progress?.stage && <p className="order-last w-full text-sm text-muted">{t(STAGES[progress.stage])}</p>}
      {!assessment.outcome && assessment.gate !== null && (
        <p className="rounded-md border border-dashed border-edge px-2 py-0.5 text-sm font-medium">
          {earlyReading(assessment.gate)}
        </p>
      )}
    </div>
  );
}
