import { Fragment, type ReactNode } from 'react';
import type { Draft } from '@/lib/documents/drafts/draft';
import { type Entry, isProblem, standingOf } from '@/lib/review/standing';
import { standingName } from '@/lib/review/wording';

export const placeOf = ({ claim }: Entry): string => `${claim.block}-${claim.start}`;

/** The class that gives a claim its line and its colour. */
export function lookOf(entry: Entry): string {
  const standing = standingOf(entry);
  if (entry.dismissed) return 'plain';
  return isProblem(standing) ? 'problem' : standing === 'backed' ? 'backed' : 'plain';
}

/** The draft's words, each claim a link to its finding. */
export function MarkedDraft({ draft, entries }: { draft: Draft; entries: Entry[] }): ReactNode {
  const byBlock = draft.map((): Entry[] => []);
  for (const entry of entries) byBlock[entry.claim.block]?.push(entry);
  return draft.map(({ kind, text }, at) => {
    const own = byBlock[at] ?? [];
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: a block is known only by its place
      <p key={at} dir="auto" className={`block-${kind}`}>
        {own.map((entry, index) => (
          <Fragment key={entry.claim.start}>
            {text.slice(own[index - 1]?.claim.end ?? 0, entry.claim.start)}
            <a
              id={`claim-${placeOf(entry)}`}
              href={`#finding-${placeOf(entry)}`}
              className={`mark ${lookOf(entry)}`}
              title={standingName(standingOf(entry))}
            >
              {text.slice(entry.claim.start, entry.claim.end)}
            </a>
          </Fragment>
        ))}
        {text.slice(own.at(-1)?.claim.end ?? 0)}
      </p>
    );
  });
}
