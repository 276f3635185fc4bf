import { use, useEffect, useEffectEvent, useState } from 'react';
import type { Check } from '@/lib/check/schema';
import type { MarkLook } from '@/lib/messaging/card';
import type { CheckRecord } from '@/lib/storage/check-record';
import { bracketsIn } from '@/lib/text/brackets';
import { PageAccess, useCard } from '../card/shell-link';

/** The reader's own wording, where it says something else than the page does. */
export function otherWording({ input, assessment: { checkedAs } }: Check): string | null {
  return checkedAs && !bracketsIn(input.claim, checkedAs) ? checkedAs : null;
}

export function lookOf(record: CheckRecord | undefined): Exclude<MarkLook, 'current'> {
  const outcome = record?.assessment.outcome;
  if (!record || !outcome || outcome === 'error') return 'unchecked';
  return otherWording(record) ? 'abstain' : outcome;
}

interface PageMarks {
  /** The quotes that are no longer in the page. */
  lost: string[];
  reveal(quote: string): void;
}

/** Keeps the page's marks in step with the list, for as long as it is shown. */
export function useMarks(looks: [string, MarkLook][], onClick: (quote: string) => void): PageMarks {
  const link = use(PageAccess);
  const { lost, clicked } = useCard();
  const [before] = useState(clicked?.count);
  const opened = useEffectEvent(() => clicked && clicked.count !== before && onClick(clicked.quote));
  // biome-ignore lint/correctness/useExhaustiveDependencies: each message brings a new copy of the same click
  useEffect(() => void opened(), [clicked?.count]);
  useEffect(() => void link?.page.drawMarks(looks), [link, looks]);
  return { lost, reveal: (quote) => void link?.page.revealMark(quote) };
}
