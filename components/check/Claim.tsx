import { type ReactNode, useState } from 'react';
import { MAX_CLAIM_LENGTH } from '@/lib/check/claim';
import { t } from '@/lib/locale/translate';
import { bracketsIn } from '@/lib/text/brackets';
import { warningTexts } from '@/lib/wording/warnings';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { Bracketed } from './Bracketed';
import { ClaimQuote } from './ClaimQuote';
import type { CheckProps } from './check-props';
import { Rewrite } from './Rewrite';
import { amending } from './steering';
import { useTyped } from './use-typed';

/** The claim, once, in the words that were checked. With `claimShown`, only what differs from it. */
export function Claim({ claimShown, ...props }: CheckProps & { claimShown?: boolean }): ReactNode {
  const {
    input: { claim },
    assessment,
  } = props.record;
  const { checkedAs } = assessment;
  const [typed, setTyped] = useTyped(props.record, 'wording');
  const [original, setOriginal] = useState(false);
  const { run, problem } = useAction();
  const submit = (wording: string): Promise<void> => amending(props)({ checkedAs: wording });
  if (typed !== undefined)
    return (
      <Rewrite
        label={t('Check it as')}
        limit={MAX_CLAIM_LENGTH}
        text={typed}
        onText={setTyped}
        onSubmit={submit}
      />
    );

  const reworded = checkedAs !== null && !bracketsIn(claim, checkedAs);
  const [unused] = warningTexts(assessment, 'context-unused');
  const wording = checkedAs && (
    <Bracketed
      claim={claim}
      checkedAs={checkedAs}
      alone={claimShown}
      onChange={(text) => run(() => submit(text))}
    />
  );
  return (
    <>
      {claim && !claimShown && <ClaimQuote claim={checkedAs ?? claim}>{wording}</ClaimQuote>}
      {(checkedAs || unused || assessment.doubt || assessment.reason === 'no-claim') && (
        <div className="flex flex-wrap items-center gap-x-2 text-sm wrap-anywhere">
          {!checkedAs && unused && <span className="text-muted">{unused}</span>}
          {checkedAs && claimShown && (
            <span>
              <span className="text-muted">{t('Checked as: {claim}', { claim: '' })}</span>
              {wording}
            </span>
          )}
          {checkedAs && !claimShown && (
            <span className="text-muted">
              {reworded ? t('Checked in other words.') : t('Checked with the words in brackets.')}
            </span>
          )}
          <button type="button" className="link min-h-6" onClick={() => setTyped(checkedAs ?? claim)}>
            {checkedAs ? t('Edit') : t('Reword the claim')}
          </button>
          {reworded && !claimShown && (
            <button
              type="button"
              className="link min-h-6"
              aria-expanded={original}
              onClick={() => setOriginal(!original)}
            >
              {t('The original')}
            </button>
          )}
          {reworded && original && (
            <p dir="auto" className="w-full font-serif text-muted">
              {claim}
            </p>
          )}
        </div>
      )}
      <Problem text={problem} />
    </>
  );
}
