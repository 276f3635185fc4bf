import type * as z from 'zod/mini';
import type { Outcome } from '@/lib/check/schema';
import { type Billed, billedIn } from '@/lib/check/usage';
import { linkTo, webUrl } from '@/lib/text/links';
import type { recordSchema } from './record-schema';

export type CheckRecord = z.infer<typeof recordSchema>;
export type PageRef = NonNullable<CheckRecord['page']>;
export type CheckState = Outcome | 'running';

/** What this check was billed for. A reused one was paid for by the check that it came from. */
export function billedFor({ origin, steps, reusedFrom }: CheckRecord): Billed[] {
  return billedIn([...origin, ...(reusedFrom === null ? steps : [])]);
}

export function stateOf(record: CheckRecord): CheckState {
  return record.assessment.outcome ?? 'running';
}

export function siteOf(page: PageRef | null): string {
  return page && URL.canParse(page.url) ? new URL(page.url).hostname.replace(/^www\./, '') : '';
}

/**
 * The page's address `url`, made to land on the claim. What was said has a media fragment: a browser follows it in the
 * recording's own file, and only some players do in a page.
 */
export function linkToClaim(url: string, { page, input, splitFrom }: CheckRecord): string {
  if (!page?.moment) return linkTo(url, splitFrom ?? input.claim);
  const address = new URL(webUrl(page.moment.file) ?? url);
  // A fragment with a slash is an application's route.
  if (!address.hash.includes('/')) address.hash = `t=${Math.floor(page.moment.seconds)}`;
  return address.href;
}

export function passageLink(record: CheckRecord): string | null {
  const url = webUrl(record.page?.url);
  return url && linkToClaim(url, record);
}

/** Whether it failed for want of a model or a key that works, and so is checked once there is one. */
export function waitsForSetUp({ assessment: { failure } }: CheckRecord): boolean {
  return ['not-configured', 'auth', 'model-not-found'].includes(failure?.kind ?? '');
}
