import { type CheckRecord, linkToClaim, type PageRef } from '@/lib/storage/check-record';
import type { Settings } from '@/lib/storage/settings';
import { webUrl } from '@/lib/text/links';

export type Sharing = Pick<Settings, 'keptParameters'>;

/** A page's address without what could let others in: its canonical one, or else only the parameters that the user keeps. */
export function shareAddress(page: PageRef | null, { keptParameters }: Sharing): string | null {
  const own = webUrl(page?.url);
  if (!own) return null;
  const [seen, canonical] = [new URL(own), webUrl(page?.canonical)];
  const url = new URL(canonical ?? own);
  // Some sites echo any address as the canonical one, credentials and all.
  const isEchoed = (name: string, value: string): boolean =>
    seen.searchParams.get(name) === value && /token|key|secret|auth|sig|pass|session/i.test(name);
  const kept = [...url.searchParams].filter(
    ([name, value]) => keptParameters.includes(name) || (canonical && !isEchoed(name, value)),
  );
  if (kept.length < url.searchParams.size) url.search = String(new URLSearchParams(kept));
  return Object.assign(url, { hash: '', username: '', password: '' }).href;
}

/** The same, made to land on the claim. */
export function shareLink(record: CheckRecord, sharing: Sharing): string | null {
  const url = shareAddress(record.page, sharing);
  return url && linkToClaim(url, record);
}
