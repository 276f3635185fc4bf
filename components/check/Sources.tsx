import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { toQuote } from '@/lib/check/assess';
import type { Check } from '@/lib/check/schema';
import { byRank, passagesOf } from '@/lib/check/select-steps';
import { LONGEST_STEER } from '@/lib/check/steer';
import { plural, t } from '@/lib/locale/translate';
import { basisNote } from '@/lib/wording/verdict';
import { warningTexts } from '@/lib/wording/warnings';
import { Button } from '../ui/Button';
import { Fold } from '../ui/Fold';
import { Notice } from '../ui/Notice';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import type { CheckProps } from './check-props';
import { References } from './References';
import { siteChoiceFor } from './SiteChoice';
import { SourceItem } from './SourceItem';
import { steering } from './steering';

// "What was sent" has them all.
const MOST_LISTED = 12;

/** A published fact-check of the same claim comes before anything that the model says. */
export function FactChecks(props: CheckProps): ReactNode {
  const factChecks = props.record.assessment.quotes.filter(({ sameClaim }) => sameClaim);
  return (
    factChecks.length > 0 && (
      <div className="space-y-1 rounded-md bg-sunken p-2.5">
        <p className="text-xs font-medium text-muted">{t('Already fact-checked')}</p>
        <ul className="space-y-2">
          {factChecks.map((source) => (
            <SourceItem key={source.number} source={source} siteChoice={siteChoiceFor(source, props)} />
          ))}
        </ul>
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

export function Sources(props: CheckProps): ReactNode {
  const check = props.record;
  const { run, problem, busy } = useAction();
  const passages = passagesOf(check.steps);
  const cited = check.assessment.quotes.filter(({ sameClaim }) => !sameClaim);
  const { basis, doubt, outcome } = check.assessment;
  const isAll = passages.length <= MOST_LISTED;
  const related = doubt === 'weak' || doubt === 'language';
  if (passages.length === 0 || !check.assessment.outcome) return null;
  const setAside = (number: number): ReactNode =>
    outcome !== 'error' &&
    !check.progress && (
      <Button
        icon={EyeOff}
        className="-me-2 -mt-1 self-start"
        busy={busy}
        aria-label={t('Set passage {number} aside as not relevant', { number })}
        onClick={() =>
          run(() =>
            steering(props)({
              action: 'set-aside',
              text: passages[number - 1]?.text.slice(0, LONGEST_STEER) ?? '',
            }),
          )
        }
      />
    );
  return (
    <div className="space-y-2">
      <Problem text={problem} />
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
      <Fold
        startOpen={(basis === 'uncited' && isAll) || related}
        title={
          related
            ? plural(passages.length, '{count} related passage', '{count} related passages')
            : !isAll
              ? t('The closest of the {count} passages that the model read', { count: passages.length })
              : plural(
                  passages.length,
                  'The {count} passage that the model read',
                  'The {count} passages that the model read',
                )
        }
      >
        <ul className="space-y-2.5">
          {(isAll ? passages : byRank(passages).slice(0, MOST_LISTED)).map((passage) => {
            const source = toQuote(passage, passages.indexOf(passage) + 1);
            return (
              <SourceItem
                key={source.number}
                source={{ ...source, quote: source.quote && passage.text }}
                siteChoice={siteChoiceFor(source, props)}
                action={setAside(source.number)}
              />
            );
          })}
        </ul>
      </Fold>
    </div>
  );
}
