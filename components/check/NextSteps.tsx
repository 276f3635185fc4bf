import { Scale, Search, TextSearch } from 'lucide-react';
import { Fragment, type ReactNode, useRef } from 'react';
import { isVerdict } from '@/lib/check/assess';
import type { Check } from '@/lib/check/schema';
import { originsToAllow, searchesOf, steersOf } from '@/lib/check/select-steps';
import { t } from '@/lib/locale/translate';
import { Button } from '../ui/Button';
import { Fold } from '../ui/Fold';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import type { CheckProps } from './check-props';
import { type Use, usesFor, wantsContext } from './field-uses';
import { OneField } from './OneField';
import { Queries, queriesIn } from './Queries';
import { ReadPages } from './ReadPages';
import { amending, steering } from './steering';
import { usePageContext } from './use-page-context';
import { useTyped } from './use-typed';

type NextStep = 'context' | 'country' | 'search' | 'pages' | 'query' | 'other-side';

/** The one step that is likeliest to help. */
function suggestedStep({ steps, assessment }: Check): NextStep | null {
  if (wantsContext(assessment) && assessment.missing.length > 0) return 'context';
  if (assessment.reason === 'no-claim') return null;
  if (searchesOf(steps).length === 0) return 'search';
  if (originsToAllow(steps).length > 0) return 'pages';
  if (!isVerdict(assessment.outcome)) return 'query';
  return steersOf(steps).some(({ action }) => action === 'other-side') ? null : 'other-side';
}

/** The field, the one suggested step, and folded away, the other steps that need no words. */
export function NextSteps({ suggestion, ...props }: CheckProps & { suggestion?: ReactNode }): ReactNode {
  const { record } = props;
  const { steps, assessment } = record;
  const { outcome, failure } = assessment;
  const field = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useTyped(record, 'text');
  const [chosen, choose] = useTyped<Use>(record, 'use');
  const action = useAction();
  const { run, problem, busy } = action;
  const sendPage = usePageContext(record, run);
  // Nothing that is added mends a claim that was refused, or the want of a model.
  if (!record.model && (failure?.kind === 'invalid-input' || failure?.kind === 'not-configured') && !text)
    return suggestion;

  const queries = queriesIn(steps);
  /** Readies the field. What the reader has typed in it stays. */
  function prepare(use: Use, offered?: string): void {
    const own = text && !queries.includes(text) ? text : '';
    choose(use);
    if (offered) setText(`${own} ${offered}`.trim());
    field.current?.focus();
  }
  const searched = <Queries queries={queries} onChange={(query) => prepare('search', query)} />;
  const buttons: Record<NextStep, ReactNode> = {
    context: sendPage && (
      <Button
        look="small"
        icon={TextSearch}
        busy={busy}
        title={t('Sends up to 2,000 characters from around the claim')}
        onClick={() => run(() => sendPage().then(props.onFollowUp))}
      >
        {t('Use page context')}
      </Button>
    ),
    country: usesFor(record).includes('country') && (
      <Button look="small" onClick={() => prepare('country')}>
        {t('Which country?')}
      </Button>
    ),
    search: (
      <Button
        look="small"
        icon={Search}
        busy={busy}
        title={t('Sends the claim, or its keywords, to your search sources')}
        onClick={() => run(() => amending(props)({ search: true }))}
      >
        {t('Search for evidence')}
      </Button>
    ),
    pages: originsToAllow(steps).length > 0 && <ReadPages record={record} action={action} />,
    query: (
      <Button look="small" icon={Search} onClick={() => prepare('search')}>
        {t('Try another search')}
      </Button>
    ),
    'other-side': isVerdict(outcome) && (
      <Button
        look="small"
        icon={Scale}
        busy={busy}
        onClick={() => run(() => steering(props)({ action: 'other-side', against: outcome }))}
      >
        {t('Look for the other side')}
      </Button>
    ),
  };
  const hasResult = outcome !== null && outcome !== 'error';
  const suggested = hasResult && !suggestion ? suggestedStep(record) : null;
  const others = (['context', 'country', 'search', 'pages', 'other-side'] as const).filter(
    (step) => step !== suggested && buttons[step],
  );
  return (
    <div className="space-y-2 empty:hidden">
      {suggestion || (suggested && buttons[suggested])}
      <OneField ref={field} {...props} />
      {hasResult && chosen === 'search' && searched}
      <Problem text={problem} />
      {hasResult && (others.length > 0 || queries.length > 0) && (
        <Fold title={t('Other steps')}>
          <div className="flex flex-wrap gap-1.5">
            {others.map((step) => (
              <Fragment key={step}>{buttons[step]}</Fragment>
            ))}
          </div>
          {chosen !== 'search' && searched}
        </Fold>
      )}
    </div>
  );
}
