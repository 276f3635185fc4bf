import * as z from 'zod/mini';
import { MAX_CLAIM_LENGTH } from '@/lib/check/claim';
import { MAX_PAGE_CONTEXT, PAGE_CONTEXT_PARTS } from '@/lib/check/page-context';
import type { Failure } from '@/lib/check/schema';
import type { SiteListName } from '@/lib/check/site-lists';
import { steerSchema } from '@/lib/check/steer';
import type { LocalServer } from '@/lib/models/model-list';
import { type DownloadState, downloadName, downloadSchema } from '@/lib/on-device/download-requests';
import type { CheckRecord } from '@/lib/storage/check-record';
import type { ImportCounts } from '@/lib/storage/history';
import type { ArticleState } from './article';

/** `page` is one of the extension's own pages. `card` is the script in a web page that relays for the card's frame, and is not trusted. */
export type Sender = 'page' | 'card';

const id = z.string().check(z.maxLength(64));
const nothing = z.strictObject({});
const oneCheck = z.strictObject({ id });
const oneSource = z.strictObject({ id, url: z.string() });

const upTo = (length: number) => z.optional(z.string().check(z.maxLength(length)));
const pageParts = Object.entries(PAGE_CONTEXT_PARTS).map(
  ([part, [, length]]) => [part, upTo(length)] as const,
);
const followUp = z.strictObject({
  id,
  answer: upTo(MAX_PAGE_CONTEXT),
  checkedAs: upTo(MAX_CLAIM_LENGTH),
  page: z.optional(z.strictObject(Object.fromEntries(pageParts))),
  evidence: upTo(MAX_CLAIM_LENGTH),
  search: z.optional(z.boolean()),
  withoutPicture: z.optional(z.boolean()),
});

const share = z.number().check(z.gte(0), z.lte(1));
/** A part of the viewport, in fractions of its size. */
const area = z.strictObject({ left: share, top: share, right: share, bottom: share });
export type Area = z.infer<typeof area>;

/** Everything that the background can be asked. A card may name only a check that it shows. */
export const REQUESTS = {
  check: {
    from: ['page'],
    shape: z.strictObject({
      claim: z.string(),
      evidence: upTo(MAX_CLAIM_LENGTH),
      trial: z.optional(
        z.strictObject({ provider: id, baseUrl: z.string(), model: z.string(), key: z.string() }),
      ),
    }),
  },
  get: { from: ['page', 'card'], shape: oneCheck },
  shareAddress: { from: ['page', 'card'], shape: oneCheck },
  cancel: { from: ['page', 'card'], shape: oneCheck },
  again: { from: ['page', 'card'], shape: oneCheck },
  followUp: { from: ['page', 'card'], shape: followUp },
  steer: { from: ['page', 'card'], shape: z.strictObject({ id, steer: steerSchema }) },
  undo: { from: ['page', 'card'], shape: oneCheck },
  siteStanding: { from: ['page', 'card'], shape: oneSource },
  /** Prefers the source's site, or takes it off its list. */
  listSite: { from: ['page', 'card'], shape: z.extend(oneSource, { preferred: z.boolean() }) },
  /** Also checks again. */
  blockSite: { from: ['page', 'card'], shape: oneSource },
  split: { from: ['page', 'card'], shape: oneCheck },
  allowPages: { from: ['page', 'card'], shape: oneCheck },
  lookAtPicture: { from: ['card'], shape: z.strictObject({ id, area }) },
  openOptions: {
    from: ['page', 'card'],
    shape: z.strictObject({ section: z.optional(z.enum(['model', 'no-key'])) }),
  },
  checkPage: { from: ['page'], shape: z.strictObject({ tabId: z.int() }) },
  checkClaims: { from: ['card'], shape: z.strictObject({ article: id, positions: z.array(z.int()) }) },
  /** `running` also cancels the checks that have begun. */
  stopArticle: { from: ['card'], shape: z.strictObject({ running: z.boolean() }) },
  /** The file goes by its blob URL, since a message could not hold it. */
  importHistory: {
    from: ['page'],
    shape: z.strictObject({
      url: z.string().check(z.startsWith('blob:')),
      onlyRecent: z.optional(z.boolean()),
    }),
  },
  prune: { from: ['page'], shape: nothing },
  latest: { from: ['page'], shape: nothing },
  seen: { from: ['page'], shape: nothing },
  remove: { from: ['page'], shape: oneCheck },
  clear: { from: ['page'], shape: nothing },
  listModels: {
    from: ['page'],
    shape: z.strictObject({ provider: z.string(), baseUrl: z.string(), key: z.string() }),
  },
  /** Also resumes those that a stopped worker left. */
  downloads: { from: ['page'], shape: nothing },
  download: { from: ['page'], shape: downloadSchema },
  cancelDownload: { from: ['page'], shape: z.strictObject({ name: downloadName }) },
  testSource: { from: ['page'], shape: z.strictObject({ source: id }) },
  findLocalServers: { from: ['page'], shape: nothing },
} satisfies Record<string, { from: Sender[]; shape: z.ZodMiniType }>;

/** A source's site, and the list that it is on. */
export interface SiteStanding {
  site: string;
  list: SiteListName | null;
}

export interface Replies {
  check: CheckRecord;
  get: CheckRecord | null;
  shareAddress: string | null;
  /** The check that is shown in its place, if it was a second try. */
  cancel: CheckRecord | null;
  again: CheckRecord;
  followUp: CheckRecord;
  steer: CheckRecord;
  undo: CheckRecord;
  siteStanding: SiteStanding;
  listSite: SiteStanding;
  blockSite: CheckRecord;
  split: CheckRecord[];
  allowPages: undefined;
  lookAtPicture: CheckRecord;
  openOptions: undefined;
  checkPage: undefined;
  checkClaims: undefined;
  stopArticle: undefined;
  /** Nothing is imported while the retention period would delete some, unless `onlyRecent` leaves those out. */
  importHistory: ImportCounts | { expiring: number };
  prune: undefined;
  latest: CheckRecord | null;
  seen: undefined;
  remove: undefined;
  clear: undefined;
  listModels: string[];
  downloads: DownloadState[];
  download: undefined;
  cancelDownload: undefined;
  testSource: number;
  findLocalServers: LocalServer[];
}

export type RequestName = keyof typeof REQUESTS;
export type RequestBody<Name extends RequestName> = z.infer<(typeof REQUESTS)[Name]['shape']>;
export type Answer<Name extends RequestName> = { value: Replies[Name] } | { failure: Failure };

/** The name of the port of a page in a private window. */
export const PRIVATE_PORT = 'private';

/** What the background tells the extension's pages, over a port. */
export type PageEvent =
  | { type: 'changed' | 'stored'; record: CheckRecord }
  | { type: 'removed'; id: string | null }
  | { type: 'download'; download: DownloadState }
  | { type: 'rewritten' };

/** What the background tells a tab's card. `update` puts `records` in the place of the check `id`. */
export type CardCommand =
  | { type: 'show'; record: CheckRecord }
  | { type: 'update'; id: string; records: CheckRecord[] }
  | { type: 'show-article'; article: ArticleState }
  | { type: 'update-article'; article: ArticleState; added: CheckRecord[] };

export type SelectionReading = { text: string } | { unreadable: 'password' | 'frame' | 'page' };

/** Whether the card shows what it was told to. */
export type CardReply = boolean;
