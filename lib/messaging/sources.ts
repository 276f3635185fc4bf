import * as z from 'zod/mini';
import type { DraftClaim } from '@/lib/review/claims';
import type { Finding } from '@/lib/review/finding';

// "Check against its sources" runs in a tab of the extension, which holds a port to the card's script in the page.
// Closing the port, at either end, stops it.

/** A sentence of the highlight. `key` names its mark in the page. */
export interface CitingSentence {
  key: string;
  claim: DraftClaim;
  finding?: Finding;
}

export type SourcesWork =
  { stage: 'starting' | 'asking' } | { stage: 'downloading' | 'checking'; done: number; total: number };

/** A highlight that cites sources, as its card shows it. */
export interface SourcesState {
  sentences: CitingSentence[];
  /** The card shows these, and not the highlight's own check. */
  shown: boolean;
  work: SourcesWork | null;
  problem: string | null;
}

/** What the tab tells the card. */
export type SourcesReport =
  { work: SourcesWork } | { key: string; finding: Finding } | { ended: true; problem: string | null };

const texts = z.array(z.string());

/** What the card tells the tab: the sentences to check, and perhaps later that the reader pressed Stop. */
export const sourcesOrder = z.union([
  z.literal('stop'),
  z.array(
    z.object({ key: z.string(), claim: z.looseObject({ text: z.string(), urls: texts, nearby: texts }) }),
  ),
]);
