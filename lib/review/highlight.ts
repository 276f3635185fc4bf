import { type Block, isMark } from '@/lib/documents/block';
import { draftOfPage } from '@/lib/documents/drafts/read-draft';
import { plainWebUrl } from '@/lib/text/links';
import type { DraftClaim } from './claims';

/** Where a paragraph's notes lead to other sites, its links within the site explain words, as an encyclopedia's do. */
function withoutCrossReferences(block: Block, address: string): Block {
  const isOwn = (url: string): boolean => plainWebUrl(url)?.origin === new URL(address).origin;
  if (!block.links.some((link) => isMark(link) && !isOwn(link.url))) return block;
  return { ...block, links: block.links.filter((link) => isMark(link) || !isOwn(link.url)) };
}

/** The claims of a highlight's paragraphs, or none if those cite nothing. `address` is the page's. */
export async function claimsOfPassage(html: string, address: string): Promise<DraftClaim[]> {
  const draft = draftOfPage(html, address).map((block) => withoutCrossReferences(block, address));
  if (draft.every(({ links }) => links.length === 0)) return [];
  // The tagger is slow to load.
  return (await import('./claims')).claimsOf(draft);
}
