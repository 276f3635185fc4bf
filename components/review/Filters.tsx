import type { ReactNode } from 'react';
import { msg, t } from '@/lib/locale/translate';
import { type Counts, GROUPS, type Group } from '@/lib/review/standing';

const NAMES: Record<Group, string> = {
  problem: msg('Problems'),
  'not-checked': msg('Not checked'),
  backed: msg('Backed'),
  unsourced: msg('Unsourced'),
  dismissed: msg('Dismissed'),
};

interface FiltersProps {
  counts: Counts;
  shown: Group[];
  onChange(shown: Group[]): void;
}

/** Which findings are listed. Each name has its sentences' line, so this is the legend too. */
export function Filters({ counts, shown, onChange }: FiltersProps): ReactNode {
  return (
    <fieldset aria-label={t('Findings to list')} className="legend flex min-w-0 flex-wrap gap-x-3 text-sm">
      {GROUPS.filter((group) => group === 'problem' || counts[group] > 0).map((group) => (
        <label key={group} className="flex min-h-7 items-center gap-1.5">
          <input
            type="checkbox"
            checked={shown.includes(group)}
            onChange={({ target }) =>
              onChange(target.checked ? [...shown, group] : shown.filter((other) => other !== group))
            }
          />
          <span className={`line ${group}`}>{t(NAMES[group])}</span>{' '}
          <span className="text-muted tabular-nums">{counts[group]}</span>
        </label>
      ))}
    </fieldset>
  );
}
