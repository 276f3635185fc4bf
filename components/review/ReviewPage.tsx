import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { useReview } from '../stores/review-store';
import { Logo } from '../ui/Logo';
import { Problem } from '../ui/Problem';
import { DraftForm } from './DraftForm';
import { EarlierDrafts } from './EarlierDrafts';
import { OpenedReview } from './OpenedReview';
import './review.css';
import './desk.css';

export function ReviewPage(): ReactNode {
  const { all, open, problem } = useReview();
  return (
    <main className={`mx-auto space-y-3 px-4 py-4 ${open ? 'max-w-320' : 'max-w-210'}`}>
      <h1 className="flex items-center gap-2.5 font-serif text-lg font-semibold">
        <Logo size={28} />
        {t('Review a draft')}
      </h1>
      {problem && (
        // An edit that is refused, or not stored, must be seen from anywhere in a long draft.
        <div className="sticky top-12 z-20">
          <Problem text={problem} />
        </div>
      )}
      {open && <OpenedReview key={open.saved.id} open={open} />}
      {!open && all && <DraftForm />}
      {!open && all && all.length > 0 && <EarlierDrafts all={all} />}
    </main>
  );
}
