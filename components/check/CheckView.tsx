import { CircleQuestionMark, History } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { isFromMemory, isVerdict } from '@/lib/check/assess';
import { otherModelOf, stepsOf } from '@/lib/check/select-steps';
import { usageOf } from '@/lib/check/usage';
import { plural, t } from '@/lib/locale/translate';
import type { CheckRecord } from '@/lib/storage/check-record';
import { boundNote } from '@/lib/wording/error-rate';
import { basisNote } from '@/lib/wording/verdict';
import { warningTexts } from '@/lib/wording/warnings';
import { ago } from '../ui/ago';
import { Notice } from '../ui/Notice';
import { Actions } from './Actions';
import { Answers } from './Answers';
import { ChangeLine } from './ChangeLine';
import { CheckedAs } from './CheckedAs';
import { ClaimQuote } from './ClaimQuote';
import { Correction } from './Correction';
import type { CheckProps } from './check-props';
import { Details } from './Details';
import { Explanation } from './Explanation';
import { MediaNotice } from './MediaNotice';
import { NextSteps } from './NextSteps';
import { EvidenceNotices, FactChecks, Sources } from './Sources';
import { SpeakerAndDate } from './SpeakerAndDate';
import { VerdictLine } from './VerdictLine';

function Provenance({ record }: { record: CheckRecord }): ReactNode {
  const { assessment, model, reusedFrom } = record;
  const usage = usageOf(record.steps);
  const leftOut = stepsOf(record.steps, 'search').some((search) => search.leftOut);
  const tokens = usage && plural(usage.input + usage.output, '{count} token', '{count} tokens');
  return (
    <div className="text-xs text-muted wrap-anywhere">
      {reusedFrom !== null && (
        <p className="flex items-center gap-1 font-medium text-ink">
          <History size={13} aria-hidden />{' '}
          {t('Checked {when}. Nothing was sent this time.', { when: ago(reusedFrom) })}
        </p>
      )}
      {assessment.outcome &&
        assessment.outcome !== 'error' &&
        assessment.basis !== 'sources-disagree' &&
        !isFromMemory(assessment) && <p>{basisNote(record)}</p>}
      {leftOut && <p>{t('Your site lists left some results out.')}</p>}
      <p>{[otherModelOf(record.steps) ?? model, tokens].filter(Boolean).join(' · ')}</p>
    </div>
  );
}

interface CheckViewProps extends CheckProps {
  /** What surrounds this view already shows the claim. */
  claimShown?: boolean;
  /** Takes the place of the suggested step, and shows even while the check runs or after it failed. */
  suggestion?: ReactNode;
}

/** One check, as the card and every page show it. */
export function CheckView({ record, onFollowUp: handOn, claimShown, suggestion }: CheckViewProps): ReactNode {
  const article = useRef<HTMLElement>(null);
  const { input, steps, progress } = record;
  const assessment = progress?.settled ?? record.assessment;
  const shown = { ...record, assessment };
  const onFollowUp: CheckProps['onFollowUp'] = (next) => {
    article.current?.focus({ preventScroll: true });
    handOn(next);
  };
  const sentAnything = steps.some(
    ({ type }) => type === 'request' || type === 'search' || type === 'passages',
  );
  return (
    <article
      ref={article}
      tabIndex={-1}
      className="space-y-2.5 outline-none"
      data-outcome={assessment.outcome ?? 'running'}
    >
      {input.claim && !claimShown && <ClaimQuote key={input.claim} claim={input.claim} />}
      <CheckedAs key={`wording ${record.id}`} record={record} onFollowUp={onFollowUp} />
      <SpeakerAndDate key={`credit ${record.id}`} record={record} onFollowUp={onFollowUp} />
      <FactChecks record={record} onFollowUp={onFollowUp} />
      <VerdictLine check={shown} />
      {isFromMemory(assessment) && <p className="text-sm text-muted">{basisNote(shown)}</p>}
      {isVerdict(assessment.outcome) && assessment.rule?.bound && (
        <p className="text-sm text-muted">{boundNote(assessment.rule.bound)}</p>
      )}
      <ChangeLine key={`change ${record.id}`} record={record} onFollowUp={onFollowUp} />
      {warningTexts(
        assessment,
        'no-skill',
        'opinion',
        'hedged',
        'part',
        'figure',
        'misquote',
        'misspelt',
        'misattributed',
        'speaker-unsure',
        'text',
      ).map((text) => (
        <Notice key={text}>{text}</Notice>
      ))}
      {warningTexts(assessment, 'needs-context').map((text) => (
        <Notice key={text} icon={CircleQuestionMark}>
          {text}
        </Notice>
      ))}
      <MediaNotice key={`media ${record.id}`} record={record} onFollowUp={onFollowUp} />
      {record.unsaved && (
        <Notice>
          {t('This check could not be saved to history. The disk may be full: free some space, or copy it.')}
        </Notice>
      )}
      <EvidenceNotices check={record} />
      <Explanation check={record} />
      <Sources record={shown} onFollowUp={onFollowUp} />
      <Correction assessment={assessment} />
      <Answers record={record} onFollowUp={onFollowUp} />
      {suggestion}
      <NextSteps key={`next ${record.id}`} record={record} onFollowUp={onFollowUp} />
      {record.model && (
        <div className="space-y-1 border-t border-line pt-2.5">
          <Provenance record={record} />
          {record.assessment.outcome && sentAnything && <Details record={record} />}
        </div>
      )}
      <Actions key={record.id} record={record} onFollowUp={onFollowUp} />
    </article>
  );
}
