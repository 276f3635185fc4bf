import { Fragment, type ReactNode } from 'react';
import { type Block, isUnread } from '@/lib/documents/block';
import { type Draft, runsOf } from '@/lib/documents/drafts/draft';
import { type Entry, isProblem, standingOf } from '@/lib/review/standing';
import { standingName, unreadName } from '@/lib/review/wording';
import { CELL_BREAK } from '@/lib/text/rows';

export const placeOf = ({ claim }: Entry): string => `${claim.block}-${claim.start}`;

/** The class that gives a claim its line and its colour. */
export function lookOf(entry: Entry): string {
  const standing = standingOf(entry);
  if (entry.dismissed) return 'plain';
  return isProblem(standing) ? 'problem' : standing === 'backed' ? 'backed' : 'plain';
}

/** A block's words from `from` to `to`, with the claims that stand there. */
function marked(text: string, entries: Entry[], from = 0, to = text.length): ReactNode {
  const own = entries.filter(({ claim }) => claim.start < to && claim.end > from);
  const part = (start = 0, end = to): string => text.slice(Math.max(start, from), Math.min(end, to));
  return (
    <>
      {own.map((entry, index) => (
        <Fragment key={entry.claim.start}>
          {part(own[index - 1]?.claim.end, entry.claim.start)}
          <a
            id={entry.claim.start >= from ? `claim-${placeOf(entry)}` : undefined}
            href={`#finding-${placeOf(entry)}`}
            className={`mark ${lookOf(entry)}`}
            title={standingName(standingOf(entry))}
          >
            {part(entry.claim.start, entry.claim.end)}
          </a>
        </Fragment>
      ))}
      {part(own.at(-1)?.claim.end)}
    </>
  );
}

function cellsOf(text: string, entries: Entry[]): ReactNode {
  let end = -CELL_BREAK.length;
  return text.split(CELL_BREAK).map((cell) => {
    const start = end + CELL_BREAK.length;
    end = start + cell.length;
    return <td key={start}>{marked(text, entries, start, end)}</td>;
  });
}

/** The draft's words, each claim a link to its finding. */
export function MarkedDraft({ draft, entries }: { draft: Draft; entries: Entry[] }): ReactNode {
  const byBlock = draft.map((): Entry[] => []);
  for (const entry of entries) byBlock[entry.claim.block]?.push(entry);
  return runsOf(draft).map((run) => {
    const [first = 0] = run;
    const block = draft[first] as Block;
    if (block.kind === 'aside') return null;
    return block.kind === 'row' ? (
      <table key={first} dir="auto">
        <tbody>
          {run.map((at) => (
            <tr key={at}>{cellsOf(draft[at]?.text ?? '', byBlock[at] ?? [])}</tr>
          ))}
        </tbody>
      </table>
    ) : (
      <p key={first} dir="auto" className={isUnread(block) ? 'quiet' : `block-${block.kind}`}>
        {isUnread(block) ? `[${unreadName(block)}]` : marked(block.text, byBlock[first] ?? [])}
      </p>
    );
  });
}
