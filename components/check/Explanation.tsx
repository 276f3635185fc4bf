import type { ReactNode } from 'react';
import { explanationSoFar, tidyCitations } from '@/lib/check/replies';
import type { Check } from '@/lib/check/schema';
import { passagesOf } from '@/lib/check/select-steps';
import { t } from '@/lib/locale/translate';

/** Models write Markdown unasked. Its marks are dropped, and nothing else of it is interpreted. */
function withoutEmphasis(text: string): string {
  return text.replace(/\*\*|^#{1,6} /gm, '').replace(/\n{3,}/g, '\n\n');
}

export function Explanation({ check: { steps, assessment, progress } }: { check: Check }): ReactNode {
  const { outcome, judge } = assessment;
  // The on-device checker's explanation is the quote that its first source shows.
  if (judge === 'entailment') return null;
  const streaming = progress?.requests.find(({ purpose }) => purpose === 'explain');
  const explanation = streaming
    ? tidyCitations(explanationSoFar(streaming.reply), passagesOf(steps).length)
    : assessment.explanation;
  if (!explanation) return streaming?.begun ? <p className="text-muted">{t('Thinking…')}</p> : null;
  const unsettled = outcome === 'abstain' || outcome === 'error';
  return (
    <div>
      {unsettled && (
        <p className="text-xs font-medium text-muted">
          {outcome === 'error' ? t('What had arrived') : t('What the model wrote')}
        </p>
      )}
      <p dir="auto" className={`whitespace-pre-wrap wrap-anywhere ${unsettled ? 'text-muted' : ''}`}>
        {withoutEmphasis(explanation)}
      </p>
    </div>
  );
}
