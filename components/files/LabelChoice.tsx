import { type ReactNode, useState } from 'react';
import { t } from '@/lib/locale/translate';
import type { LabelMap } from '@/lib/research/datasets/label-map';
import type { Label } from '@/lib/research/datasets/labels';
import { labelName } from '@/lib/research/report/section';
import { Button } from '../ui/Button';

const MEANINGS: Label[] = ['true', 'mostly-true', 'half-true', 'barely-true', 'false', 'not-enough-evidence'];

export function LabelChoice({
  labels,
  onChoose,
}: {
  labels: string[];
  onChoose: (map: LabelMap) => void;
}): ReactNode {
  const [map, setMap] = useState<LabelMap>(new Map(labels.map((label) => [label.toLowerCase(), 'skip'])));
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="font-medium">{t('Caveat does not know these labels. What does each mean?')}</legend>
      <div className="max-h-72 space-y-1.5 overflow-y-auto p-0.5">
        {labels.map((label) => (
          <label key={label} className="flex items-center justify-between gap-3 wrap-anywhere">
            {label || t('No label')}
            <select
              className="field w-48"
              onChange={({ target }) => setMap(new Map(map).set(label.toLowerCase(), target.value as Label))}
            >
              <option value="skip">{t('Leave its rows out')}</option>
              {MEANINGS.map((meaning) => (
                <option key={meaning} value={meaning}>
                  {labelName(meaning)}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <Button look="outline" onClick={() => onChoose(map)}>
        {t('Use these meanings')}
      </Button>
    </fieldset>
  );
}
