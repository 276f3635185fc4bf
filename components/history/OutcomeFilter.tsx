import type { ReactNode } from 'react';
import { msg, t } from '@/lib/check/translate';
import type { CheckState } from '@/lib/storage/check-record';

const OUTCOMES = {
  '': msg('All outcomes'),
  true: msg('Likely true'),
  false: msg('Likely false'),
  abstain: msg('No verdict'),
  error: msg('Not finished'),
};

interface OutcomeFilterProps {
  state: CheckState | undefined;
  onChange: (state: CheckState | undefined) => void;
}

export function OutcomeFilter({ state, onChange }: OutcomeFilterProps): ReactNode {
  return (
    <select
      aria-label={t('Filter by outcome')}
      className="field"
      value={state ?? ''}
      onChange={({ target }) => onChange((target.value as CheckState) || undefined)}
    >
      {Object.entries(OUTCOMES).map(([value, label]) => (
        <option key={value} value={value}>
          {t(label)}
        </option>
      ))}
    </select>
  );
}
