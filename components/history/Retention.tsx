import { type ReactNode, useState } from 'react';
import { plural, t } from '@/lib/check/translate';
import { ask } from '@/lib/messaging/client';
import { expiredIds } from '@/lib/storage/retention';
import type { Settings } from '@/lib/storage/settings';
import { changeSettings } from '../stores/settings-store';
import { Confirm } from '../ui/Confirm';
import { Field } from '../ui/Field';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { ClearAll } from './ClearAll';

const PERIODS = [0, 365, 90, 30, 7];

export function Retention({ settings }: { settings: Settings }): ReactNode {
  const [wanted, setWanted] = useState<{ keepDays: number; expired: number } | null>(null);
  const { run, problem } = useAction();
  const apply = (keepDays: number): Promise<void> =>
    changeSettings({ keepDays }).then(() => ask('prune', {}));
  async function choose(keepDays: number): Promise<void> {
    const expired = (await expiredIds(keepDays)).length;
    setWanted(expired > 0 ? { keepDays, expired } : null);
    if (expired === 0) await apply(keepDays);
  }
  return (
    <>
      <Field label={t('Keep checks')} hint={t('Checks with your own note or verdict are always kept.')}>
        {(control) => (
          <select
            {...control}
            className="field"
            value={wanted?.keepDays ?? settings.keepDays}
            onChange={({ target }) => run(() => choose(Number(target.value)))}
          >
            {PERIODS.map((days) => (
              <option key={days} value={days}>
                {days === 0 ? t('Until I delete them') : t('For {days} days', { days })}
              </option>
            ))}
          </select>
        )}
      </Field>
      {wanted && (
        <Confirm
          question={plural(
            wanted.expired,
            'That deletes {count} check now.',
            'That deletes {count} checks now.',
          )}
          action={t('Delete')}
          onConfirm={() => apply(wanted.keepDays)}
          onDone={() => setWanted(null)}
        />
      )}
      <Problem text={problem} />
      <ClearAll />
    </>
  );
}
