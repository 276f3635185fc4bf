import type { ReactNode } from 'react';
import { isUnreadable } from '@/lib/documents/block';
import type { Draft } from '@/lib/documents/drafts/draft';
import { t } from '@/lib/locale/translate';
import { type EarlierNote, type Entry, problemsFirst } from '@/lib/review/standing';
import { unreadName } from '@/lib/review/wording';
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

/** One finding for each kind of part that could not be read. */
function Unread({ draft }: { draft: Draft }): ReactNode {
  const parts = draft.filter(isUnreadable);
  return [...new Set(parts.map(unreadName))].map((name) => {
    const blocks = parts.filter((block) => unreadName(block) === name);
    return (
      <li key={name} className="finding problem">
        <h3>{blocks.length > 1 ? `${name} (${blocks.length})` : name}</h3>
        <p dir="auto">{blocks.flatMap(({ text }) => text || []).join(' · ')}</p>
        <p className="quiet">{t('Look at it yourself, or put its words into the draft.')}</p>
      </li>
    );
  });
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
          <Unread draft={draft} />
          {problemsFirst(entries).map((entry) => (
            <FindingView key={placeOf(entry)} entry={entry}>
              {foot(entry)}
            </FindingView>
          ))}
        </ol>
        {draft
          .filter(({ kind }) => kind === 'aside')
          .map((block) => (
            <details key={block.text} className="quiet">
              <summary>{unreadName(block)}</summary>
              <p dir="auto">{block.text}</p>
            </details>
          ))}
      </section>
    </div>
  );
}
