import { endCheck, newCheck, toInput } from '@/lib/check/state';
import type { Checker } from '@/lib/connect/create-checker';
import type { DraftClaim } from '@/lib/review/claims';
import { archiveLink } from '@/lib/review/linked-pages';
import { standingOf } from '@/lib/review/standing';
import type { Finding } from '@/lib/review/finding';
import { slipText } from '@/lib/review/wording';
import { failureText } from '@/lib/wording/failures';
import type { ReviewResult } from './caveat';
import { checkJson } from './check-json';

export function reviewJson(claim: DraftClaim, finding: Finding | undefined, checker: Checker): ReviewResult {
  const unread = newCheck(toInput({ claim: claim.text }), { ...checker.options, languageModel: undefined });
  return {
    ...checkJson(claim.text, finding?.check ?? endCheck(unread, null), checker),
    finding: standingOf({ claim, finding }) as ReviewResult['finding'],
    arithmetic: claim.slip && slipText(claim.slip),
    links: (finding?.citations ?? []).map(
      ({ url, support, quotes, part, byWording, hedge, failure, misquotes }) => ({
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
      }),
    ),
  };
}
