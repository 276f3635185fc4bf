import { isUnread } from '@/lib/documents/block';
import type { Draft } from '@/lib/documents/drafts/draft';
import { claimsOf, type DraftClaim } from './claims';

// `claimsOf` tells a draft's language by this much of its opening.
const OPENING = { blocks: 20, length: 2_000 };

function openingOf(draft: Draft): Set<number> {
  const opening = new Set<number>();
  let length = 0;
  for (const [at, block] of draft.entries()) {
    if (opening.size === OPENING.blocks || length > OPENING.length) break;
    if (isUnread(block)) continue;
    opening.add(at);
    length += block.text.length + 1;
  }
  return opening;
}

/** Gives the claims of each version of one draft. Of a later one, it reads only the opening and the blocks that changed. */
export function claimReader(read = claimsOf): (draft: Draft) => Promise<DraftClaim[]> {
  let known = new Map<string, DraftClaim[]>();
  return async (draft) => {
    const keys = draft.map(({ kind, text, links, places }) => JSON.stringify([kind, text, links, places]));
    const opening = openingOf(draft);
    const kept = keys.map((key, at) => (opening.has(at) ? undefined : known.get(key)));
    const changed = kept.flatMap((claims, at) => (claims ? [] : at));
    const byBlock = kept.map((claims) => claims ?? []);
    for (const claim of await read(draft.filter((_, at) => !kept[at])))
      byBlock[changed[claim.block] as number]?.push(claim);
    known = new Map(keys.map((key, at) => [key, byBlock[at] ?? []]));
    return byBlock.flatMap((claims, block) => claims.map((claim) => ({ ...claim, block })));
  };
}
