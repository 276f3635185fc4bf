import type { DraftClaim } from './claims';
import type { Finding } from './finding';

/** The gravest first. All before `unsourced` are problems. */
const STANDINGS = [
  'contradicted',
  'misquoted',
  'arithmetic',
  'not-found',
  'partly',
  'hedged',
  'unreadable',
  'unsourced',
  'unchecked',
  'backed',
] as const;
export type Standing = (typeof STANDINGS)[number];

/** A claim with all that is known of it. */
export interface Entry {
  claim: DraftClaim;
  finding?: Finding;
  dismissed?: boolean;
  note?: string;
}

/** A note on a sentence that has since been changed or cut. */
export interface EarlierNote {
  key: string;
  sentence: string;
  note: string;
}

export const isProblem = (standing: Standing): boolean =>
  STANDINGS.indexOf(standing) < STANDINGS.indexOf('unsourced');

/** The gravest thing that holds of a claim. */
export function standingOf({ claim, finding }: Entry): Standing {
  const citations = finding?.citations ?? [];
  const holding: (Standing | false)[] = [
    // Each of two links may back a half.
    ...citations.map(({ support }) => !(support === 'partly' && finding?.backed) && support),
    citations.some(({ misquotes }) => misquotes.length > 0) && 'misquoted',
    citations.some(({ hedge }) => hedge) &&
      citations.every(({ support, hedge }) => hedge || support !== 'backed') &&
      'hedged',
    claim.slip !== null && 'arithmetic',
    claim.urls.length === 0 ? 'unsourced' : finding ? 'backed' : 'unchecked',
  ];
  return STANDINGS.find((standing) => holding.includes(standing)) as Standing;
}

/** Problems first, and within a kind in the draft's order. What the user dismissed comes last. */
export function problemsFirst(entries: Entry[]): Entry[] {
  const rank = (entry: Entry): number =>
    entry.dismissed ? STANDINGS.length : STANDINGS.indexOf(standingOf(entry));
  return entries.toSorted((a, b) => rank(a) - rank(b));
}
