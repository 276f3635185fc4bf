import type { CitingSentence } from '@/lib/messaging/sources';
import type { DraftClaim } from '@/lib/review/claims';
import { type Anchor, rangeIn } from '../article/anchoring';
import { type Block, blocksOf, textOf } from '../text-blocks';
import { locate } from './locate';
import { paragraphsAround, passageMarkup } from './passage';

export interface Cited {
  sentences: CitingSentence[];
  /** By the sentences' keys. */
  anchors: Map<string, Anchor>;
}

function sharesWords(one: Range, other: Range): boolean {
  if (one.startContainer.getRootNode() !== other.startContainer.getRootNode()) return true;
  const shared = one.cloneRange();
  if (one.compareBoundaryPoints(Range.START_TO_START, other) < 0)
    shared.setStart(other.startContainer, other.startOffset);
  if (one.compareBoundaryPoints(Range.END_TO_END, other) > 0)
    shared.setEnd(other.endContainer, other.endOffset);
  return blocksOf(shared).some(({ pieces }) => /[\p{L}\p{N}]/u.test(textOf(pieces)));
}

/** The sentences that a highlight touches, or null if none of them cites a source. Nothing is fetched. */
export async function citedIn(
  highlight: Range,
  claimsOf: (html: string, address: string) => Promise<DraftClaim[]>,
): Promise<Cited | null> {
  const paragraphs = paragraphsAround(highlight);
  const html = passageMarkup(paragraphs);
  if (!html) return null;
  const claims = await claimsOf(html, highlight.startContainer.ownerDocument?.URL ?? location.href);
  const places = locate(
    claims.map(({ text }) => text),
    paragraphs.map(({ pieces }) => textOf(pieces)),
  );
  const cited: Cited = { sentences: [], anchors: new Map() };
  for (const [at, claim] of claims.entries()) {
    const [place, key] = [places[at], String(at)];
    const block = paragraphs[place?.paragraph ?? -1] as Block;
    const range = place && rangeIn(block, place.start, place.end);
    // A sentence that cannot be placed is listed with no mark, and not dropped.
    if (range && !sharesWords(range, highlight)) continue;
    if (range) cited.anchors.set(key, { range, owner: block.owner });
    cited.sentences.push({ key, claim });
  }
  return cited.sentences.some(({ claim }) => claim.urls.length > 0) ? cited : null;
}
