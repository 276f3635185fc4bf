import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { locale, plural, t } from '@/lib/locale/translate';
import { costOf, dollars, type Price } from '@/lib/models/prices';
import { type ModelTotal, monthTotals, priceOf } from '@/lib/sharing/costs';
import type { Settings } from '@/lib/storage/settings';
import { changeSettings } from '../stores/settings-store';
import { useFromHistory } from '../stores/use-from-history';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useDraft } from '../ui/use-draft';

function describe(totals: ModelTotal[], settings: Settings): string {
  const add = (amountOf: (total: ModelTotal) => number | null): number =>
    totals.reduce((sum, total) => sum + (amountOf(total) ?? 0), 0);
  const costs = totals
    .filter(({ usage }) => usage)
    .map(({ model, usage }) => costOf(usage, priceOf(model, settings)));
  const cost = dollars(costs.reduce<number>((sum, one) => sum + (one ?? 0), 0));
  return [
    plural(
      add(({ checks }) => checks),
      '{count} check',
      '{count} checks',
    ),
    plural(
      add(({ usage }) => usage && usage.input + usage.output),
      '{count} token',
      '{count} tokens',
    ),
    costs.some((one) => one !== null) && (costs.includes(null) ? t('at least {cost}', { cost }) : cost),
  ]
    .filter(Boolean)
    .join(' · ');
}

function PriceFields({ model, settings }: { model: string; settings: Settings }): ReactNode {
  const known = priceOf(model, settings);
  const {
    value: typed,
    set,
    handlers,
    problem,
  } = useDraft({ input: String(known?.input ?? ''), output: String(known?.output ?? '') }, async (next) => {
    const price: Price = { input: Number(next.input), output: Number(next.output) };
    if (!(price.input >= 0 && price.output >= 0)) throw new Error(t('A price cannot be less than 0.'));
    if (!next.input !== !next.output) throw new Error(t('Give both prices, or neither.'));
    await changeSettings(({ prices: { [model]: _, ...others } }) => ({
      prices: next.input ? { ...others, [model]: price } : others,
    }));
  });
  return (
    <div className="flex flex-wrap gap-x-4 gap-y-1 text-sm" {...handlers}>
      {(['input', 'output'] as const).map((side) => (
        <label key={side} className="flex items-center gap-2">
          {side === 'input' ? t('Input price') : t('Output price')}
          <input
            type="number"
            min={0}
            step="any"
            className="field w-22"
            value={typed[side]}
            onChange={({ target }) => set({ ...typed, [side]: target.value })}
          />
        </label>
      ))}
      <Problem text={problem} />
    </div>
  );
}

export function Totals({ settings }: { settings: Settings }): ReactNode {
  const [back, setBack] = useState(0);
  const month = new Date(new Date().getFullYear(), new Date().getMonth() - back);
  const { value: totals } = useFromHistory(() => monthTotals(month), back);
  return (
    <>
      <div className="flex items-center gap-1">
        <p role="status" className="flex-1">
          <span className="block font-medium">
            {month.toLocaleDateString(locale(), { month: 'long', year: 'numeric' })}
          </span>
          {totals ? describe(totals, settings) : '…'}
        </p>
        <Button icon={ChevronLeft} aria-label={t('Previous month')} onClick={() => setBack(back + 1)} />
        <Button
          icon={ChevronRight}
          aria-label={t('Next month')}
          onClick={() => setBack(Math.max(0, back - 1))}
        />
      </div>
      {totals?.map((total) => (
        <fieldset
          key={total.model}
          aria-label={total.model}
          className="min-w-0 space-y-1 border-t border-line pt-2"
        >
          <p className="text-sm wrap-anywhere">
            <span className="font-medium">{total.model}</span>{' '}
            <span className="text-muted">{describe([total], settings)}</span>
          </p>
          {total.usage && <PriceFields model={total.model} settings={settings} />}
        </fieldset>
      ))}
      <p className="text-sm text-muted">
        {t('Prices are in US dollars for a million tokens. Deleted checks and search fees are not counted.')}
      </p>
    </>
  );
}
