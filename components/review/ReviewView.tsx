import type { ReactNode } from 'react';
import type { Draft } from '@/lib/documents/drafts/draft';
import { t } from '@/lib/locale/translate';
import { type EarlierNote, type Entry, problemsFirst } from '@/lib/review/standing';
import { Asides, EarlierNoteView, Unread } from './DraftNotes';
import { FindingView } from './FindingView';
import { MarkedDraft, placeOf } from './MarkedDraft';

interface ReviewViewProps {
  draft: Draft;
  entries: Entry[];
  earlier: EarlierNote[];
}

/** A review as its exported page shows it. */
export function ReviewView({ draft, entries, earlier }: ReviewViewProps): ReactNode {
  return (
    <div className="review">
      <section aria-label={t('The draft')} className="draft">
        <MarkedDraft draft={draft} entries={entries} />
      </section>
      <section aria-label={t('Findings')}>
        <ol>
          {earlier.map((one) => (
            <EarlierNoteView key={one.key} earlier={one} />
          ))}
          <Unread draft={draft} />
          {problemsFirst(entries).map((entry) => (
            <FindingView key={placeOf(entry)} entry={entry}>
              {entry.note && (
                <p dir="auto" className="note">
                  <strong>{t('Note:')}</strong> {entry.note}
                </p>
              )}
            </FindingView>
          ))}
        </ol>
        <Asides draft={draft} />
      </section>
    </div>
  );
}
