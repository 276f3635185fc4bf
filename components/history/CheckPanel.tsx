import type { ReactNode } from 'react';
import { requestsOf } from '@/lib/check/select-steps';
import { totalUsage } from '@/lib/check/usage';
import { locale, t } from '@/lib/locale/translate';
import { costOf, dollars } from '@/lib/models/prices';
import { priceOf } from '@/lib/sharing/costs';
import { billedFor } from '@/lib/storage/check-record';
import type { Settings } from '@/lib/storage/settings';
import { CheckView } from '../check/CheckView';
import type { CheckProps } from '../check/check-props';
import { PageLink } from './PageLink';

/** A check with its time, its page, its prompts and its cost. */
export function CheckPanel({ settings, record, onFollowUp }: CheckProps & { settings: Settings }): ReactNode {
  const cost = costOf(totalUsage(billedFor(record)), priceOf(record.model, settings));
  const facts = [
    new Date(record.createdAt).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' }),
    requestsOf(record.steps).length > 0 &&
      (record.editedPrompts ? t('Your own prompts') : t('Default prompts')),
    cost !== null && dollars(cost),
  ];
  return (
    <section className="panel space-y-2 px-4 py-3">
      <div className="flex flex-wrap items-center justify-between gap-x-3 text-xs text-muted">
        <p>{facts.filter(Boolean).join(' · ')}</p>
        <PageLink record={record} />
      </div>
      <CheckView record={record} onFollowUp={onFollowUp} />
    </section>
  );
}
