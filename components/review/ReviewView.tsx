import type { ReactNode } from 'react';
import type { Draft } from '@/lib/documents/drafts/draft';
import { t } from '@/lib/locale/translate';
import { type EarlierNote, type Entry, problemsFirst } from '@/lib/review/standing';
import { FindingView } from './FindingView';
import { MarkedDraft, placeOf } from './MarkedDraft';

interface ReviewViewProps {
  draft: Draft;
  entries: Entry[];
  /** What stands at the foot of each finding. */
  foot(entry: Entry): ReactNode;
  earlier: EarlierNote[];
  earlierFoot?(note: EarlierNote): ReactNode;
}

export function ReviewView({ draft, entries, foot, earlier, earlierFoot }: ReviewViewProps): ReactNode {
  return (
    <div className="review">
      <section aria-label={t('The draft')} className="draft">
        <MarkedDraft draft={draft} entries={entries} />
      </section>
      <section aria-label={t('Findings')}>
        <ol>
          {earlier.map((one) => (
            <li key={one.key} className="finding">
              <h3>{t('A note on earlier wording')}</h3>
              <blockquote dir="auto">{one.sentence}</blockquote>
              <p dir="auto" className="note">
                {one.note}
              </p>
              {earlierFoot?.(one)}
            </li>
          ))}
          {problemsFirst(entries).map((entry) => (
            <FindingView key={placeOf(entry)} entry={entry}>
              {foot(entry)}
            </FindingView>
          ))}
        </ol>
      </section>
    </div>
  );
}
