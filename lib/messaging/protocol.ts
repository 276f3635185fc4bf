import * as z from 'zod/mini';
import { MAX_CLAIM_LENGTH } from '@/lib/check/claim';
import type { Failure } from '@/lib/check/schema';
import type { LocalServer } from '@/lib/models/model-list';
import { type DownloadState, downloadName, downloadSchema } from '@/lib/on-device/download-requests';
import type { CheckRecord } from '@/lib/storage/check-record';
import type { ImportCounts } from '@/lib/storage/history';
import type { ArticleState } from './article';
import { FOLLOW_UP_REQUESTS, type FollowUpReplies } from './follow-up-requests';
import { PAGE_REQUESTS, type PageReplies } from './page-requests';
import { id, oneCheck, type Requests, upTo } from './shapes';

const nothing = z.strictObject({});

/** Everything that the background can be asked. A card may name only a check that it shows. */
export const REQUESTS = {
  ...FOLLOW_UP_REQUESTS,
  ...PAGE_REQUESTS,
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
  openOptions: {
    from: ['page', 'card'],
    shape: z.strictObject({ section: z.optional(z.enum(['model', 'no-key'])) }),
  },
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
  /** Deletes the check's whole thread. */
  remove: { from: ['page'], shape: oneCheck },
  returnTo: { from: ['page'], shape: oneCheck },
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
} satisfies Requests;

export interface Replies extends FollowUpReplies, PageReplies {
  check: CheckRecord;
  get: CheckRecord | null;
  shareAddress: string | null;
  openOptions: undefined;
  /** Nothing is imported while the retention period would delete some, unless `onlyRecent` leaves those out. */
  importHistory: ImportCounts | { expiring: number };
  prune: undefined;
  latest: CheckRecord | null;
  seen: undefined;
  remove: undefined;
  returnTo: CheckRecord | null;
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
