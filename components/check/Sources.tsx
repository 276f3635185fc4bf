import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { otherPassages, relatedPassages } from '@/lib/check/assess';
import type { Check, Quote } from '@/lib/check/schema';
import { passagesOf } from '@/lib/check/select-steps';
import { LONGEST_STEER } from '@/lib/check/steer';
import { plural, t } from '@/lib/locale/translate';
import { basisNote } from '@/lib/wording/verdict';
import { warningTexts } from '@/lib/wording/warnings';
import { Button } from '../ui/Button';
import { Fold } from '../ui/Fold';
import { Notice } from '../ui/Notice';
import { Problem } from '../ui/Problem';
import { type Action, useAction } from '../ui/use-action';
import type { CheckProps } from './check-props';
import { References } from './References';
import { siteChoiceFor } from './SiteChoice';
import { SourceItem } from './SourceItem';
import { steering } from './steering';

function SetAsideButton({
  number,
  action,
  ...props
}: CheckProps & { number: number; action: Action }): ReactNode {
  const { steps, assessment, progress } = props.record;
  const text = passagesOf(steps)[number - 1]?.text.slice(0, LONGEST_STEER);
  if (!text || !assessment.outcome || assessment.outcome === 'error' || progress) return null;
  return (
    <Button
      icon={EyeOff}
      className="-me-2 -mt-1 self-start"
      busy={action.busy}
      aria-label={t('Set passage {number} aside as not relevant', { number })}
      onClick={() => action.run(() => steering(props)({ action: 'set-aside', text }))}
    />
  );
}

/** A published fact-check of the same claim comes before anything that the model says. */
export function FactChecks(props: CheckProps): ReactNode {
  const { input, assessment } = props.record;
  const action = useAction();
  const factChecks = assessment.quotes.filter(({ sameClaim }) => sameClaim);
  return (
    factChecks.length > 0 && (
      <div className="space-y-1 rounded-md bg-sunken p-2.5">
        <p className="text-xs font-medium text-muted">{t('Already fact-checked')}</p>
        <ul className="space-y-2">
          {factChecks.map((source) => (
            <SourceItem
              key={source.number}
              source={source}
              instead={source.quote === input.claim ? t('It reviewed these very words.') : undefined}
              siteChoice={siteChoiceFor(source, props)}
              action={<SetAsideButton number={source.number} action={action} {...props} />}
            />
          ))}
        </ul>
        <Problem text={action.problem} />
      </div>
    )
  );
}

export function EvidenceNotices({ check }: { check: Check }): ReactNode {
  const notes = [
    check.assessment.basis === 'sources-disagree' && !check.assessment.doubt && basisNote(check),
    ...warningTexts(check.assessment, 'overturned', 'search-failed'),
  ];
  return notes.map((note) => note && <Notice key={note}>{note}</Notice>);
}

function othersTitle(read: number, listed: number, quoted: number): string {
  if (listed + quoted < read)
    return t('The closest of the {count} passages that the model read', { count: read });
  return quoted > 0
    ? plural(
        listed,
        '{count} other passage that the model read',
        '{count} other passages that the model read',
      )
    : plural(listed, 'The {count} passage that the model read', 'The {count} passages that the model read');
}

/** The cited passages, and folded away, the others. `answered` are those that the answers below quote. */
export function Sources({ answered, ...props }: CheckProps & { answered: Quote[] }): ReactNode {
  const { steps, assessment } = props.record;
  const { basis, quotes, outcome } = assessment;
  const action = useAction();
  const passages = passagesOf(steps);
  if (passages.length === 0 || !outcome) return null;
  const cited = quotes.filter(({ sameClaim }) => !sameClaim);
  const others = otherPassages(steps, quotes);
  const isAll = others.length + quotes.length === passages.length;
  const related = relatedPassages(steps, assessment).length > 0;
  const setAside = (number: number): ReactNode => (
    <SetAsideButton number={number} action={action} {...props} />
  );
  return (
    <div className="space-y-2">
      <Problem text={action.problem} />
      {cited.length > 0 && (
        <ul
          aria-label={t('Sources')}
          className={basis === 'sources-disagree' ? 'grid grid-cols-2 gap-3' : 'space-y-2.5'}
        >
          {cited.map((source) => (
            <SourceItem
              key={source.number}
              source={source}
              cited
              siteChoice={siteChoiceFor(source, props)}
              action={setAside(source.number)}
            >
              <References source={source} {...props} />
            </SourceItem>
          ))}
        </ul>
      )}
      {others.length > 0 && (
        <Fold
          key={props.record.id}
          startOpen={(basis === 'uncited' && isAll) || related}
          title={
            related
              ? plural(others.length, '{count} related passage', '{count} related passages')
              : othersTitle(passages.length, others.length, quotes.length)
          }
        >
          <ul className="space-y-2.5">
            {(isAll ? others.toSorted((a, b) => a.number - b.number) : others).map((source) => (
              <SourceItem
                key={source.number}
                source={{ ...source, quote: source.quote && (passages[source.number - 1]?.text ?? null) }}
                instead={
                  answered.some(({ quote }) => quote === source.quote)
                    ? t('Quoted in an answer below.')
                    : undefined
                }
                siteChoice={siteChoiceFor(source, props)}
                action={setAside(source.number)}
              />
            ))}
          </ul>
        </Fold>
      )}
    </div>
  );
}
