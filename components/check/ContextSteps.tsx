import { TextSearch } from 'lucide-react';
import { type ReactNode, use, useEffect, useEffectEvent, useState } from 'react';
import { MAX_PAGE_CONTEXT } from '@/lib/check/page-context';
import type { Assessment } from '@/lib/check/schema';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import { questionOf } from '@/lib/wording/verdict';
import { PageAccess, useCard } from '../card/shell-link';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { TextPrompt } from '../ui/TextPrompt';
import { useAction } from '../ui/use-action';
import type { CheckProps } from './check-props';

// The answer goes to the model under one of these. The model's own question stays out, so that no bracket can come from it.
const ANSWER_LABELS: Partial<Record<Assessment['missing'][number], string>> = {
  speaker: 'Said by: ',
  place: 'Place: ',
  date: 'Date: ',
};

/** Whether more context is a sensible next step. */
export function wantsContext({ outcome, judge, missing }: Assessment): boolean {
  if (!outcome || outcome === 'error' || judge === 'entailment') return false;
  return !missing.includes('claim') && (missing.length > 0 || outcome === 'abstain');
}

/** The ways to supply what a claim lacks: first the page, and then the reader. */
export function ContextSteps({ record, onFollowUp }: CheckProps): ReactNode {
  const { id, input, assessment } = record;
  const link = use(PageAccess);
  const hasSelection = useCard((card) => card.hasSelection);
  const { run, problem, busy } = useAction();
  const [answering, setAnswering] = useState<'freely' | 'country' | null>(null);
  const wanted = wantsContext(assessment);
  const canUsePage = hasSelection && !input.page;
  const question = questionOf(assessment);
  const sendPage = async (): Promise<CheckProps['record'] | undefined> =>
    link ? ask('followUp', { id, page: await link.page.pageContext() }) : undefined;

  const automatic = wanted && canUsePage && record.autoContext && assessment.missing.length > 0;
  const sendUnasked = useEffectEvent(() => run(sendPage));
  useEffect(() => {
    if (automatic) sendUnasked();
  }, [automatic]);
  if (!wanted) return null;

  const asking = answering || (question && !canUsePage);
  const answer = (text: string): Promise<void> => {
    const gap = answering === 'country' ? 'place' : assessment.missing[0];
    return ask('followUp', { id, answer: `${(gap && ANSWER_LABELS[gap]) ?? ''}${text}` }).then(onFollowUp);
  };
  return (
    <div className="space-y-2">
      {(canUsePage || !asking) && (
        <div className="flex flex-wrap gap-1.5">
          {canUsePage && (
            <Button
              look="small"
              icon={TextSearch}
              busy={busy}
              title={t('Sends up to 2,000 characters from around the claim')}
              onClick={() => run(() => sendPage().then((next) => next && onFollowUp(next)))}
            >
              {t('Use page context')}
            </Button>
          )}
          {!asking && (
            <Button look="small" onClick={() => setAnswering('freely')}>
              {t('Add context myself')}
            </Button>
          )}
          {!asking &&
            record.noRegion &&
            assessment.gate === 0.5 &&
            (!question || assessment.missing[0] === 'place') && (
              <Button look="small" onClick={() => setAnswering('country')}>
                {t('Which country?')}
              </Button>
            )}
        </div>
      )}
      {asking && (
        <TextPrompt
          focused={answering !== null}
          label={
            answering === 'country' ? t('Which country?') : (question ?? t('Who said it, where and when?'))
          }
          action={t('Answer')}
          long={answering === 'freely'}
          limit={MAX_PAGE_CONTEXT - 100}
          onSubmit={answer}
        />
      )}
      <Problem text={problem} />
    </div>
  );
}
