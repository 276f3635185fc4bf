import { type ReactNode, useEffect, useState } from 'react';
import { DEFAULT_BAND, isValidBand } from '@/lib/check/rule';
import type { Rule } from '@/lib/check/schema';
import { msg, t } from '@/lib/locale/translate';
import { loadRule } from '@/lib/storage/from-settings';
import type { Settings } from '@/lib/storage/settings';
import { changeSettings } from '../stores/settings-store';
import { Notice } from '../ui/Notice';
import { Problem } from '../ui/Problem';
import { useDraft } from '../ui/use-draft';

const ENDS = { low: msg('From'), high: msg('to') };

export function BandField({ settings }: { settings: Settings }): ReactNode {
  const { band, searchMode } = settings;
  const {
    value: shown,
    set,
    handlers,
    problem,
  } = useDraft({ low: String(band.low), high: String(band.high) }, async (typed) => {
    const next = { low: Number(typed.low || Number.NaN), high: Number(typed.high || Number.NaN) };
    if (!isValidBand(next)) throw new Error(t('Use whole numbers from 0 to 100, the lower one first.'));
    await changeSettings({ band: next });
  });
  const [rule, setRule] = useState<Rule | null>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the settings are read anew whenever a calibration changes
  useEffect(() => void loadRule(searchMode).then(setRule), [settings]);
  return (
    <fieldset className="space-y-1" {...handlers}>
      <legend className="font-medium">{t('Unsure band')}</legend>
      <div className="flex items-center gap-2">
        {(['low', 'high'] as const).map((end) => (
          <label key={end} className="flex items-center gap-2">
            {t(ENDS[end])}
            <input
              type="number"
              min={0}
              max={100}
              className="field w-20"
              value={shown[end]}
              onChange={(event) => set({ ...shown, [end]: event.target.value })}
            />
          </label>
        ))}
      </div>
      <p className="text-sm text-muted">
        {t('A score in this range gives no verdict. The default is {low} to {high}.', { ...DEFAULT_BAND })}
      </p>
      {rule?.bound && (
        <Notice>{t('The error rate that you chose decides in the place of this band.')}</Notice>
      )}
      {rule && !rule.bound && rule.memoryBand !== rule.band && (
        <Notice>
          {t('From memory, your calibration’s band of {low} to {high} is used in its place.', {
            ...rule.memoryBand,
          })}
        </Notice>
      )}
      <Problem text={problem} />
    </fieldset>
  );
}
