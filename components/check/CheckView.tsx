import { CircleQuestionMark, History } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { isFromMemory, isVerdict } from '@/lib/check/assess';
import { stepsOf } from '@/lib/check/select-steps';
import { t } from '@/lib/locale/translate';
import type { CheckRecord } from '@/lib/storage/check-record';
import { boundNote } from '@/lib/wording/error-rate';
import { basisNote } from '@/lib/wording/verdict';
import { warningTexts } from '@/lib/wording/warnings';
import { ago } from '../ui/ago';
import { Notice } from '../ui/Notice';
import { Actions } from './Actions';
import { Answers } from './Answers';
import { ChangeLine } from './ChangeLine';
import { Claim } from './Claim';
import { ContextAnswers } from './ContextAnswers';
import { Correction } from './Correction';
import type { CheckProps } from './check-props';
import { Details } from './Details';
import { Explanation } from './Explanation';
import { MediaNotice } from './MediaNotice';
import { NextSteps } from './NextSteps';
import { PastedEvidence, SetAside } from './OwnWords';
import { EvidenceNotices, FactChecks, Sources } from './Sources';
import { SpeakerAndDate } from './SpeakerAndDate';
import { useThreadWords } from './use-thread-words';
import { useEarlierTyping } from './use-typed';
import { VerdictLine } from './VerdictLine';

function Provenance({ record }: { record: CheckRecord }): ReactNode {
  const { assessment, reusedFrom, returnedAt, createdAt } = record;
  const leftOut = stepsOf(record.steps, 'search').some((search) => search.leftOut);
  return (
    <div className="text-xs text-muted wrap-anywhere">
      {(reusedFrom !== null || returnedAt) && (
        <p className="flex items-center gap-1 font-medium text-ink">
          <History size={13} aria-hidden />{' '}
          {t('Checked {when}. Nothing was sent this time.', { when: ago(reusedFrom ?? createdAt) })}
        </p>
      )}
      {assessment.outcome &&
        assessment.outcome !== 'error' &&
        assessment.basis !== 'sources-disagree' &&
        !isFromMemory(assessment) && <p>{basisNote(record)}</p>}
      {leftOut && <p>{t('Your site lists left some results out.')}</p>}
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
  const { input, progress } = record;
  const { questions, unused } = useThreadWords(record);
  useEarlierTyping(record);
  const assessment = progress?.settled ?? record.assessment;
  const shown = { ...record, assessment };
  const onFollowUp: CheckProps['onFollowUp'] = (next) => {
    article.current?.focus({ preventScroll: true });
    handOn(next);
  };
  // Passages that settle nothing would push the next step out of view.
  const settlesNothing = assessment.outcome === 'abstain' && assessment.quotes.length === 0;
  const sources = (
    <Sources
      record={shown}
      onFollowUp={onFollowUp}
      answered={questions.flatMap(({ answer }) => answer?.quotes ?? [])}
    />
  );
  return (
    <article
      ref={article}
      tabIndex={-1}
      className="space-y-2.5 outline-none"
      data-outcome={assessment.outcome ?? 'running'}
    >
      <Claim key={`claim ${input.claim}`} record={record} onFollowUp={onFollowUp} claimShown={claimShown} />
      <ContextAnswers record={record} onFollowUp={onFollowUp} />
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
      {!settlesNothing && sources}
      <PastedEvidence record={record} onFollowUp={onFollowUp} />
      <SetAside record={record} onFollowUp={onFollowUp} unused={unused} />
      <Correction assessment={assessment} />
      <Answers record={record} onFollowUp={onFollowUp} questions={questions} />
      <NextSteps key={`next ${record.id}`} record={record} onFollowUp={onFollowUp} suggestion={suggestion} />
      {settlesNothing && sources}
      {record.model && record.assessment.outcome && (
        <div className="space-y-1 border-t border-line pt-2.5">
          <Provenance record={record} />
          <Details record={record} />
        </div>
      )}
      <Actions key={record.id} record={record} onFollowUp={onFollowUp} />
    </article>
  );
}
