import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { locale, t } from '@/lib/locale/translate';
import type { SavedReview } from '@/lib/storage/review-database';
import { deleteReview } from '@/lib/storage/saved-reviews';
import { openReview } from '../stores/review-store';
import { Button } from '../ui/Button';
import { Confirm } from '../ui/Confirm';

function Earlier({ saved: { id, title, changedAt, counts } }: { saved: SavedReview }): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <li className="flex flex-wrap items-center justify-between gap-2 py-1.5">
      <div className="min-w-0 flex-1 basis-48">
        <a dir="auto" className="link wrap-anywhere" href={`?id=${id}`}>
          {title || t('An empty draft')}
        </a>
        <p className="text-sm text-muted">
          {new Date(changedAt).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' })}
          {counts &&
            ` · ${t('Problems: {problems}. Backed: {backed}. Unsourced: {unsourced}.', { ...counts, problems: counts.problem })}`}
          {counts?.['not-checked'] ? ` ${t('Not checked: {count}', { count: counts['not-checked'] })}.` : ''}
        </p>
      </div>
      {asking ? (
        <Confirm
          question={t('Delete this draft, its sources and its review?')}
          action={t('Delete')}
          onConfirm={() => deleteReview(id).then(() => openReview(''))}
          onDone={() => setAsking(false)}
        />
      ) : (
        <Button icon={Trash2} aria-label={t('Delete')} onClick={() => setAsking(true)} />
      )}
    </li>
  );
}

export function EarlierDrafts({ all }: { all: SavedReview[] }): ReactNode {
  return (
    <section className="panel px-4 py-3">
      <h2 className="font-semibold">{t('Earlier drafts')}</h2>
      <ul className="divide-y divide-line">
        {all
          .toSorted((a, b) => b.changedAt - a.changedAt)
          .map((saved) => (
            <Earlier key={saved.id} saved={saved} />
          ))}
      </ul>
    </section>
  );
}
