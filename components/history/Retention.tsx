import { type ReactNode, useState } from 'react';
import { plural, t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import { expiredThreads } from '@/lib/storage/retention';
import type { Settings } from '@/lib/storage/settings';
import { changeSettings } from '../stores/settings-store';
import { Button } from '../ui/Button';
import { Confirm } from '../ui/Confirm';
import { Field } from '../ui/Field';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { ClearAll } from './ClearAll';

const PERIODS = [0, 365, 90, 30, 7];

/** A period takes effect on a click, since the arrow keys pass through the others on the way to it. */
export function Retention({ settings }: { settings: Settings }): ReactNode {
  const [chosen, setKeepDays] = useState<number | null>(null);
  const keepDays = chosen ?? settings.keepDays;
  const [expired, setExpired] = useState(0);
  const { run, problem } = useAction();
  const apply = (): Promise<void> =>
    changeSettings({ keepDays })
      .then(() => setKeepDays(null))
      .then(() => ask('prune', {}));
  async function propose(): Promise<void> {
    const { length } = (await expiredThreads(keepDays)).flatMap(({ checks }) => checks);
    setExpired(length);
    if (length === 0) await apply();
  }
  const choose = (days: number): void => {
    setKeepDays(days);
    setExpired(0);
  };
  return (
    <>
      <Field label={t('Keep checks')} hint={t('Checks with your own note or verdict are always kept.')}>
        {(control) => (
          <div className="flex gap-2">
            <select
              {...control}
              className="field"
              value={keepDays}
              onChange={({ target }) => choose(Number(target.value))}
            >
              {PERIODS.map((days) => (
                <option key={days} value={days}>
                  {days === 0 ? t('Until I delete them') : t('For {days} days', { days })}
                </option>
              ))}
            </select>
            <Button look="outline" disabled={keepDays === settings.keepDays} onClick={() => run(propose)}>
              {t('Apply')}
            </Button>
          </div>
        )}
      </Field>
      {expired > 0 && (
        <Confirm
          question={plural(expired, 'That deletes {count} check now.', 'That deletes {count} checks now.')}
          action={t('Delete')}
          onConfirm={apply}
          onDone={() => setExpired(0)}
        />
      )}
      <Problem text={problem} />
      <ClearAll />
    </>
  );
}
