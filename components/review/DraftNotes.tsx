import type { ReactNode } from 'react';
import { isUnreadable } from '@/lib/documents/block';
import type { Draft } from '@/lib/documents/drafts/draft';
import { t } from '@/lib/locale/translate';
import type { EarlierNote } from '@/lib/review/standing';
import { unreadName } from '@/lib/review/wording';

/** One finding for each kind of part that could not be read. */
export function Unread({ draft }: { draft: Draft }): ReactNode {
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

export function EarlierNoteView({
  earlier,
  children,
}: {
  earlier: EarlierNote;
  children?: ReactNode;
}): ReactNode {
  return (
    <li className="finding">
      <h3>{t('A note on earlier wording')}</h3>
      <blockquote dir="auto">{earlier.sentence}</blockquote>
      <p dir="auto" className="note">
        {earlier.note}
      </p>
      {children}
    </li>
  );
}

export function Asides({ draft }: { draft: Draft }): ReactNode {
  return draft
    .filter(({ kind }) => kind === 'aside')
    .map((block) => (
      <details key={block.text} className="quiet">
        <summary>{unreadName(block)}</summary>
        <p dir="auto">{block.text}</p>
      </details>
    ));
}
