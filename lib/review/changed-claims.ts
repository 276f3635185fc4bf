import { isUnread } from '@/lib/documents/block';
import type { Draft } from '@/lib/documents/drafts/draft';
import { mentionsIn } from '@/lib/support/mentions';
import { sureLanguageOf } from '@/lib/text/words';
import { claimsOf, type DraftClaim } from './claims';

// `claimsOf` tells a draft's language by this much of its opening.
const OPENING = { blocks: 20, length: 2_000 };

function openingOf(draft: Draft): Map<number, string> {
  const opening = new Map<number, string>();
  let length = 0;
  for (const [at, block] of draft.entries()) {
    if (opening.size === OPENING.blocks || length > OPENING.length) break;
    if (isUnread(block)) continue;
    opening.set(at, block.text);
    length += block.text.length + 1;
  }
  return opening;
}

/** Gives the claims of each version of one draft. Of a later one, it tags only the opening and the blocks that changed. */
export function claimReader(read = claimsOf): (draft: Draft) => Promise<DraftClaim[]> {
  let known = new Map<string, DraftClaim[]>();
  return async (draft) => {
    const keys = draft.map(({ kind, text, links, places }) => JSON.stringify([kind, text, links, places]));
    const opening = openingOf(draft);
    const kept = keys.map((key, at) => (opening.has(at) ? undefined : known.get(key)));
    const changed = kept.flatMap((claims, at) => (claims ? [] : at));
    const byBlock = kept.map((claims) => claims ?? []);
    const found = await read(draft.filter((_, at) => !kept[at]));
    for (const claim of found) byBlock[changed[claim.block] as number]?.push(claim);
    known = new Map(keys.map((key, at) => [key, byBlock[at] ?? []]));
    if (changed.length === draft.length) return found;

    // A name is held against the whole draft.
    const claims = byBlock.flatMap((own, block) =>
      own.map(({ names: _, ...claim }) => ({ ...claim, block })),
    );
    const language = await sureLanguageOf([...opening.values()].join(' ').slice(0, OPENING.length));
    const names = mentionsIn(
      claims.map(({ text }) => text),
      language ?? 'en',
    );
    return claims.map((claim, at) => (names[at]?.length ? { ...claim, names: names[at] } : claim));
  };
}
