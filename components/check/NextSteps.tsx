import { ClipboardPaste, Scale, Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isVerdict } from '@/lib/check/assess';
import { MAX_CLAIM_LENGTH } from '@/lib/check/claim';
import type { Check } from '@/lib/check/schema';
import { originsToAllow, searchesOf, steersOf } from '@/lib/check/select-steps';
import { LONGEST_STEER } from '@/lib/check/steer';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import { Button } from '../ui/Button';
import { Fold } from '../ui/Fold';
import { Problem } from '../ui/Problem';
import { TextPrompt } from '../ui/TextPrompt';
import { useAction } from '../ui/use-action';
import { ContextSteps, wantsContext } from './ContextSteps';
import type { CheckProps } from './check-props';
import { QueryForm } from './QueryForm';
import { ReadPages } from './ReadPages';
import { steering } from './steering';

type NextStep = 'context' | 'search' | 'pages' | 'query' | 'other-side';

/** The one step that is likeliest to help. */
function suggestedStep({ steps, assessment }: Check): NextStep | null {
  if (wantsContext(assessment) && assessment.missing.length > 0) return 'context';
  if (assessment.reason === 'no-claim') return null;
  if (searchesOf(steps).length === 0) return 'search';
  if (originsToAllow(steps).length > 0) return 'pages';
  if (!isVerdict(assessment.outcome)) return 'query';
  return steersOf(steps).some(({ action }) => action === 'other-side') ? null : 'other-side';
}

/** One suggestion, and folded away, every other way to steer the check. */
export function NextSteps(props: CheckProps): ReactNode {
  const { record, onFollowUp } = props;
  const { id, assessment } = record;
  const { outcome } = assessment;
  const [open, setOpen] = useState<'paste' | 'query' | null>(null);
  const action = useAction();
  const { run, problem, busy } = action;
  if (!outcome || outcome === 'error') return null;
  const steer = steering(props);
  const suggested = suggestedStep(record);
  const buttons = {
    search: (
      <Button
        look="small"
        icon={Search}
        busy={busy}
        title={t('Sends the claim, or its keywords, to your search sources')}
        onClick={() => run(() => ask('followUp', { id, search: true }).then(onFollowUp))}
      >
        {t('Search for evidence')}
      </Button>
    ),
    pages: <ReadPages record={record} action={action} />,
    'other-side': isVerdict(outcome) && (
      <Button
        look="small"
        icon={Scale}
        busy={busy}
        onClick={() => run(() => steer({ action: 'other-side', against: outcome }))}
      >
        {t('Look for the other side')}
      </Button>
    ),
  };
  const suggestions: Record<NextStep, ReactNode> = {
    ...buttons,
    context: <ContextSteps {...props} />,
    query:
      open === 'query' ? (
        <QueryForm {...props} focused />
      ) : (
        <Button look="small" icon={Search} onClick={() => setOpen('query')}>
          {t('Try another search')}
        </Button>
      ),
  };
  return (
    <div className="space-y-2">
      {suggested && suggestions[suggested]}
      <Fold title={t('Steer this check')}>
        <div className="flex flex-wrap gap-1.5">
          {suggested !== 'search' && buttons.search}
          {suggested !== 'other-side' && buttons['other-side']}
          {suggested !== 'pages' && buttons.pages}
          <Button
            look="small"
            icon={ClipboardPaste}
            aria-expanded={open === 'paste'}
            onClick={() => setOpen(open === 'paste' ? null : 'paste')}
          >
            {t('Paste evidence')}
          </Button>
        </div>
        {open === 'paste' && (
          <TextPrompt
            long
            label={t('Text to judge the claim by')}
            action={t('Check')}
            limit={MAX_CLAIM_LENGTH}
            onSubmit={(evidence) => ask('followUp', { id, evidence }).then(onFollowUp)}
          />
        )}
        {suggested !== 'context' && <ContextSteps {...props} />}
        {open !== 'query' && <QueryForm {...props} />}
        <TextPrompt
          label={t('The address of a source')}
          action={t('Add')}
          limit={LONGEST_STEER}
          onSubmit={(url) => steer({ action: 'source', url })}
        />
        {assessment.judge === 'prompts' && (
          <TextPrompt
            label={t('A question for the model')}
            action={t('Ask')}
            limit={LONGEST_STEER}
            onSubmit={(question) => steer({ action: 'ask', question })}
          />
        )}
      </Fold>
      <Problem text={problem} />
    </div>
  );
}
