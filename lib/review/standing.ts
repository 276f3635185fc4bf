import { isUnreadable } from '@/lib/documents/block';
import type { Draft } from '@/lib/documents/drafts/draft';
import type { DraftClaim } from './claims';
import { type Finding, type SourceSpelling, STANDINGS, type Standing } from './finding';
import { misspellingsOf } from './misspellings';

/** A claim with all that is known of it. */
export interface Entry {
  claim: DraftClaim;
  finding?: Finding;
  /** The finding is to be made again, as when the attached files have changed. */
  stale?: boolean;
  dismissed?: boolean;
  note?: string;
  /** From `withSpellings`. They are newer than its finding's. */
  spellings?: SourceSpelling[];
}

/** A note on a sentence that has since been changed or cut. */
export interface EarlierNote {
  key: string;
  sentence: string;
  note: string;
}

export const isProblem = (standing: Standing): boolean =>
  STANDINGS.indexOf(standing) < STANDINGS.indexOf('not-checked');

export const gravest = (holding: (Standing | false)[]): Standing =>
  STANDINGS.find((standing) => holding.includes(standing)) ?? 'not-checked';

export function standingOf(entry: Entry): Standing {
  const { claim, finding } = entry;
  const unchecked = claim.urls.length === 0 ? 'unsourced' : 'not-checked';
  return gravest([
    finding?.standing ?? unchecked,
    claim.slip !== null && 'arithmetic',
    misspellingsOf(entry).length > 0 && 'misspelt',
  ]);
}

/** Problems first, and within a kind in the draft's order. What the user dismissed comes last. */
export function problemsFirst(entries: Entry[]): Entry[] {
  const rank = (entry: Entry): number =>
    entry.dismissed ? STANDINGS.length : STANDINGS.indexOf(standingOf(entry));
  return entries.toSorted((a, b) => rank(a) - rank(b));
}

export const GROUPS = ['problem', 'not-checked', 'backed', 'unsourced', 'dismissed'] as const;
export type Group = (typeof GROUPS)[number];
export type Counts = Record<Group, number>;

export function groupOf(entry: Entry): Group {
  const standing = standingOf(entry);
  return entry.dismissed ? 'dismissed' : (GROUPS.find((group) => group === standing) ?? 'problem');
}

/** A part that could not be read is a problem. */
export function countsOf(entries: Entry[], draft: Draft): Counts {
  const counts = Object.fromEntries(GROUPS.map((group) => [group, 0])) as Counts;
  for (const entry of entries) counts[groupOf(entry)] += 1;
  return { ...counts, problem: counts.problem + draft.filter(isUnreadable).length };
}
