import { type ReactNode, useEffect, useState } from 'react';
import { LARGE_BUDGET } from '@/lib/check/budget';
import { isLocal } from '@/lib/connect/batch';
import { today } from '@/lib/locale/today';
import { plural, t } from '@/lib/locale/translate';
import { costOf, dollars, knownPrice } from '@/lib/models/prices';
import type { Statement } from '@/lib/research/datasets/dataset';
import { budgetIn, estimateTokens } from '@/lib/research/runs/estimate';
import { MOST_CHECKS_AT_ONCE, type Setup } from '@/lib/storage/from-settings';
import { planFor } from '../stores/model-test-store';

const HOSTED_SECONDS = { memory: 3, search: 8 };
// A small model on a laptop, which answers one request at a time.
const LOCAL_SECONDS = { memory: 5, search: 20 };

interface EstimateProps {
  setup: Setup;
  statements: Statement[];
  /** Each statement's own evidence is sent with it. */
  withColumn?: boolean;
}

/** What checking these statements will take, said before it starts. */
export function Estimate({ setup, statements, withColumn }: EstimateProps): ReactNode {
  const { checker, settings } = setup;
  const kind = checker.options.searchMode === 'off' ? 'memory' : 'search';
  const local = isLocal(checker.endpoint);
  const seconds = local ? LOCAL_SECONDS[kind] : HOSTED_SECONDS[kind] / MOST_CHECKS_AT_ONCE;
  const plan = { ...planFor(setup, { name: 'other', date: today() }), withColumn };
  const [budget, setBudget] = useState(LARGE_BUDGET);
  useEffect(
    () => void budgetIn({ options: checker.options, withColumn }).then(setBudget),
    [checker, withColumn],
  );
  const tokens = estimateTokens(statements, plan, budget);
  const cost = costOf(tokens, settings.prices[checker.model] ?? knownPrice(checker.model));
  // The on-device checker is sent no prompts.
  const usesTokens = Boolean(checker.options.languageModel);
  return (
    <p>
      {usesTokens &&
        plural(
          statements.length,
          '{count} claim will use about {tokens} tokens.',
          '{count} claims will use about {tokens} tokens.',
          {
            tokens: tokens.input + tokens.output,
          },
        )}{' '}
      {plural(
        Math.ceil((statements.length * seconds) / 60),
        'That takes roughly {count} minute.',
        'That takes roughly {count} minutes.',
      )}{' '}
      {cost === null
        ? !local && t('The price is not known.')
        : t('That costs about {cost}.', { cost: dollars(cost) })}{' '}
      {usesTokens && t('A model that reasons uses more.')}{' '}
      {kind === 'search' && t('Searching is on, so these claims also go to your search sources.')}
    </p>
  );
}
