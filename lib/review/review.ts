import { Batch } from '@/lib/connect/batch';
import type { Checker } from '@/lib/connect/create-checker';
import { checkSentence } from './check-sentence';
import type { DraftClaim } from './claims';
import type { Finding } from './finding';
import { LinkedPages } from './linked-pages';

export interface ReviewControl {
  /** The draft is the user's own file, or a page on loopback, and so may link there. */
  fromLoopback: boolean;
  concurrency: number;
  /** Starts nothing more. */
  stop?: AbortSignal;
  /** Also ends what is under way. */
  signal: AbortSignal;
  onFinding(claim: DraftClaim, finding: Finding): unknown;
}

/**
 * Checks each claim against the pages that it cites, and one that cites none as any other claim. A claim whose check
 * was stopped gets no finding. Resolves with the refusal that ended the review early, if there was one.
 */
export async function review(
  claims: DraftClaim[],
  checker: Checker,
  { fromLoopback, concurrency, stop, signal, onFinding }: ReviewControl,
): Promise<Batch['refusal']> {
  const { pageReader } = await checker.options.loadEvidenceTools();
  if (!pageReader) throw new Error('A review needs a page reader.');
  const pages = new LinkedPages(
    claims.flatMap(({ urls }) => urls),
    pageReader,
    fromLoopback,
    signal,
  );
  const batch = new Batch(concurrency);
  await batch.queue.addAll(
    claims.map((claim) => async () => {
      if (stop?.aborted || signal.aborted || batch.refusal) return;
      const finding = await checkSentence(claim, pages, checker, signal);
      if (signal.aborted) return;
      batch.note(finding.check?.assessment.failure);
      await onFinding(claim, finding);
    }),
  );
  return batch.refusal;
}
