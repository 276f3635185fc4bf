import * as z from 'zod/mini';
import type { Failure } from '@/lib/check/schema';
import { ENTAILMENT_MODEL, type HubModel, MULTILINGUAL_MODEL, RANKING_MODEL } from './model-files';

export const downloadName = z.enum(['checker', 'ranking', 'multilingual']);
export type DownloadName = z.infer<typeof downloadName>;

export const DOWNLOADS: Record<DownloadName, HubModel[]> = {
  checker: [ENTAILMENT_MODEL, RANKING_MODEL],
  ranking: [RANKING_MODEL],
  multilingual: [MULTILINGUAL_MODEL],
};

export const downloadSchema = z.strictObject({
  name: downloadName,
  /** At the end, the on-device checker takes the place of the provider `from`, unless the user has chosen another since. */
  thenUse: z.optional(z.strictObject({ from: z.string(), withSearch: z.boolean() })),
});
export type DownloadRequest = z.infer<typeof downloadSchema>;

export interface DownloadState {
  name: DownloadName;
  /** A fraction of 1, or null once it has ended. */
  share: number | null;
  secondsLeft: number | null;
  failure: Failure | null;
}
