import type { BatchJob } from '@/lib/connect/batch';
import type { Checker } from '@/lib/connect/create-checker';
import { checkSentence } from './check-sentence';
import type { DraftClaim } from './claims';
import type { Finding } from './finding';
import { LinkedPages } from './linked-pages';

/** `fromLoopback` says that the draft is the user's own file, or a page on loopback, and so may link there. */
export async function reviewJob(
  claims: DraftClaim[],
  checker: Checker,
  fromLoopback: boolean,
  signal: AbortSignal,
): Promise<BatchJob<DraftClaim, Finding>> {
  const { pageReader } = await checker.options.loadEvidenceTools();
  if (!pageReader) throw new Error('A review needs a page reader.');
  const urls = claims.flatMap((claim) => claim.urls);
  const pages = new LinkedPages(urls, pageReader, fromLoopback, signal);
  return {
    keyOf: ({ text, urls, quotations }) => JSON.stringify([text, urls, quotations]),
    ask: (claim) => checkSentence(claim, pages, checker, signal),
    failureOf: ({ check }) => check?.assessment.failure,
  };
}
