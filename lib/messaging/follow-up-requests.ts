import * as z from 'zod/mini';
import { MAX_CLAIM_LENGTH } from '@/lib/check/claim';
import { MAX_PAGE_CONTEXT, PAGE_CONTEXT_PARTS } from '@/lib/check/page-context';
import type { SiteListName } from '@/lib/check/site-lists';
import { steerSchema } from '@/lib/check/steer';
import type { CheckRecord } from '@/lib/storage/check-record';
import type { ThreadWords } from '@/lib/storage/thread-words';
import { id, oneCheck, type Requests, upTo } from './shapes';

const oneSource = z.strictObject({ id, url: z.string() });
const pageParts = Object.entries(PAGE_CONTEXT_PARTS).map(
  ([part, [, length]]) => [part, upTo(length)] as const,
);
const followUp = z.strictObject({
  id,
  answer: upTo(MAX_PAGE_CONTEXT),
  withoutAnswer: upTo(MAX_PAGE_CONTEXT),
  checkedAs: upTo(MAX_CLAIM_LENGTH),
  page: z.optional(z.strictObject(Object.fromEntries(pageParts))),
  evidence: upTo(MAX_CLAIM_LENGTH),
  withoutEvidence: upTo(MAX_CLAIM_LENGTH),
  search: z.optional(z.boolean()),
  withoutPicture: z.optional(z.boolean()),
});
// A text that is too long to send is kept too, so that it can be shortened.
const longText = z.string().check(z.maxLength(10 * MAX_CLAIM_LENGTH));
const unsentText = z.strictObject({ claim: longText, field: longText, text: z.optional(longText) });

/** The steps that a reader can take from a check. */
export const FOLLOW_UP_REQUESTS = {
  cancel: { from: ['page', 'card'], shape: oneCheck },
  again: { from: ['page', 'card'], shape: oneCheck },
  followUp: { from: ['page', 'card'], shape: followUp },
  steer: { from: ['page', 'card'], shape: z.strictObject({ id, steer: steerSchema }) },
  undo: { from: ['page', 'card'], shape: oneCheck },
  threadWords: { from: ['page', 'card'], shape: oneCheck },
  unsent: { from: ['page', 'card'], shape: oneCheck },
  /** By the claim, since a field is emptied after its check has left the card. */
  keepUnsent: { from: ['page', 'card'], shape: unsentText },
  siteStanding: { from: ['page', 'card'], shape: oneSource },
  /** Prefers the source's site, or takes it off its list. */
  listSite: { from: ['page', 'card'], shape: z.extend(oneSource, { preferred: z.boolean() }) },
  /** Also checks again. */
  blockSite: { from: ['page', 'card'], shape: oneSource },
  split: { from: ['page', 'card'], shape: oneCheck },
  allowPages: { from: ['page', 'card'], shape: oneCheck },
} satisfies Requests;

/** A source's site, and the list that it is on. */
export interface SiteStanding {
  site: string;
  list: SiteListName | null;
}

/** What was typed for a claim and not sent, by field. */
export type UnsentFields = Record<string, string>;

export interface FollowUpReplies {
  /** The check that is shown in its place, if it was a second try. */
  cancel: CheckRecord | null;
  again: CheckRecord;
  followUp: CheckRecord;
  steer: CheckRecord;
  undo: CheckRecord;
  /** Null for a check that is not kept. */
  threadWords: ThreadWords | null;
  unsent: UnsentFields;
  keepUnsent: undefined;
  siteStanding: SiteStanding;
  listSite: SiteStanding;
  blockSite: CheckRecord;
  split: CheckRecord[];
  allowPages: undefined;
}
