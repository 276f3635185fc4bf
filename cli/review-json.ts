import { endCheck, newCheck, toInput } from '@/lib/check/state';
import type { Checker } from '@/lib/connect/create-checker';
import type { DraftClaim } from '@/lib/review/claims';
import type { Citation, Finding } from '@/lib/review/finding';
import { archiveLink } from '@/lib/review/linked-pages';
import { gravest, standingOf } from '@/lib/review/standing';
import { slipText } from '@/lib/review/wording';
import { failureText } from '@/lib/wording/failures';
import type { ReviewResult } from './caveat';
import { checkJson } from './check-json';

export function reviewJson(claim: DraftClaim, finding: Finding | undefined, checker: Checker): ReviewResult {
  const unread = newCheck(toInput({ claim: claim.text }), { ...checker.options, languageModel: undefined });
  const citations =
    finding?.citations ??
    claim.urls.map((url): Citation => ({ url, support: 'not-checked', quotes: [], misquotes: [] }));
  return {
    ...checkJson(claim.text, finding?.check ?? endCheck(unread, null), checker),
    finding: finding ? standingOf({ claim, finding }) : gravest([claim.slip !== null && 'arithmetic']),
    arithmetic: claim.slip && slipText(claim.slip),
    links: citations.map(({ url, support, quotes, part, hedge, names = [], failure, misquotes }) => ({
      url,
      link: quotes[0]?.link ?? null,
      support,
      quote: quotes[0]?.text ?? null,
      quotes,
      part: names[0]?.claim ?? part ?? misquotes[0]?.quotation ?? null,
      hedge: hedge ?? null,
      misquotes,
      names: names.map(({ code, claim: name, source }) => ({ kind: code, name, source })),
      cause: failure ? failureText(failure) : null,
      archive: support === 'unreadable' ? archiveLink(url) : null,
    })),
  };
}
