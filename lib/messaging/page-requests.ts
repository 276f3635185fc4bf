import * as z from 'zod/mini';
import type { CheckRecord } from '@/lib/storage/check-record';
import { id, type Requests } from './shapes';

const share = z.number().check(z.gte(0), z.lte(1));
/** A part of the viewport, in fractions of its size. */
const area = z.strictObject({ left: share, top: share, right: share, bottom: share });
export type Area = z.infer<typeof area>;

/** What needs the live page: its pictures, its article and the sources that it cites. */
export const PAGE_REQUESTS = {
  lookAtPicture: { from: ['card'], shape: z.strictObject({ id, area }) },
  checkPage: { from: ['page'], shape: z.strictObject({ tabId: z.int() }) },
  checkClaims: { from: ['card'], shape: z.strictObject({ article: id, positions: z.array(z.int()) }) },
  /** `speech` takes what is said in the page's recording, and not its article. `afresh` picks the claims again. */
  pickClaims: { from: ['card'], shape: z.strictObject({ speech: z.boolean(), afresh: z.boolean() }) },
  checkSources: { from: ['card'], shape: z.strictObject({}) },
  /** `running` also cancels the checks that have begun. */
  stopArticle: { from: ['card'], shape: z.strictObject({ running: z.boolean() }) },
} satisfies Requests;

export interface PageReplies {
  lookAtPicture: CheckRecord;
  checkPage: undefined;
  checkClaims: undefined;
  pickClaims: undefined;
  checkSources: undefined;
  stopArticle: undefined;
}
