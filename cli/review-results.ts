import { endCheck, newCheck, toInput } from '@/lib/check/state';
import type { Checker } from '@/lib/connect/create-checker';
import { draftOfText } from '@/lib/documents/drafts/read-draft';
import { claimsOf, type DraftClaim } from '@/lib/review/claims';
import { archiveLink } from '@/lib/review/linked-pages';
import { review } from '@/lib/review/review';
import { standingOf } from '@/lib/review/standing';
import type { Finding } from '@/lib/review/support';
import { slipText } from '@/lib/review/wording';
import { failureText } from '@/lib/wording/failures';
import type { ReviewOptions, ReviewResult } from './caveat';
import { checkJson } from './check-json';

export function reviewJson(claim: DraftClaim, finding: Finding, checker: Checker): ReviewResult {
  const unread = newCheck(toInput({ claim: claim.text }), { ...checker.options, languageModel: undefined });
  return {
    ...checkJson(claim.text, finding.check ?? endCheck(unread, null), checker),
    finding: standingOf({ claim, finding }) as ReviewResult['finding'],
    arithmetic: claim.slip && slipText(claim.slip),
    links: finding.citations.map(({ url, support, quotes, part, byWording, hedge, failure, misquotes }) => ({
      url,
      link: quotes[0]?.link ?? null,
      support,
      quote: quotes[0]?.text ?? null,
      quotes,
      part: part ?? misquotes[0]?.quotation ?? null,
      byWording: byWording ?? false,
      hedge: hedge ?? null,
      misquotes,
      cause: failure ? failureText(failure) : null,
      archive: support === 'unreadable' ? archiveLink(url) : null,
    })),
  };
}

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
