import type { Checker } from '@/lib/connect/create-checker';
import { draftOfText } from '@/lib/documents/drafts/read-draft';
import { claimsOf, type DraftClaim } from '@/lib/review/claims';
import { review } from '@/lib/review/review';
import { failureText } from '@/lib/wording/failures';
import type { ReviewOptions, ReviewResult } from './caveat';
import { reviewJson } from './review-json';

/** A whole review of text that a program gives. It rejects if it is aborted or refused. */
export async function reviewText(
  text: string,
  checker: Checker,
  { linksOnly, allowLoopback = false, signal = new AbortController().signal, onProgress }: ReviewOptions,
  concurrency = 4,
): Promise<ReviewResult[]> {
  const claims = (await claimsOf(draftOfText(text))).filter(({ urls }) => !linksOnly || urls.length > 0);
  const results = new Map<DraftClaim, ReviewResult>();
  const refusal = await review(claims, checker, {
    fromLoopback: allowLoopback,
    concurrency,
    signal,
    onFinding(claim, finding) {
      results.set(claim, reviewJson(claim, finding, checker));
      onProgress?.(results.size, claims.length);
    },
  });
  signal.throwIfAborted();
  if (results.size < claims.length && refusal) throw new Error(failureText(refusal));
  return claims.flatMap((claim) => results.get(claim) ?? []);
}
