import { endCheck, newCheck, toInput } from '@/lib/check/state';
import type { Checker } from '@/lib/connect/create-checker';
import { UNREAD } from '@/lib/documents/block';
import type { Draft } from '@/lib/documents/drafts/draft';
import type { OwnFile } from '@/lib/documents/own-file';
import type { DraftClaim } from '@/lib/review/claims';
import { correctionOf } from '@/lib/review/correction';
import type { Citation, Finding, Paper } from '@/lib/review/finding';
import { archiveLink } from '@/lib/review/linked-pages';
import { paperNote } from '@/lib/review/paper-note';
import { type Entry, gravest, standingOf } from '@/lib/review/standing';
import { placeText, slipText } from '@/lib/review/wording';
import { failureText } from '@/lib/wording/failures';
import type { LinkResult, ReviewResult } from './caveat';
import { checkJson } from './check-json';

type LeftOut = Map<DraftClaim | undefined, ReviewResult['leftOut']>;

/** Gives each part that was not read to the claim before it, or to the first, as it does the scanned pages of attached files. */
export function unreadBeside(claims: DraftClaim[], draft: Draft, files: OwnFile[]): LeftOut {
  const scans = files.flatMap(({ name, scans }) =>
    scans.map((page) => ({ kind: 'scan' as const, text: `${name}: ${page}` })),
  );
  const beside: LeftOut = new Map([[claims[0], scans]]);
  let last = 0;
  for (const [at, block] of draft.entries()) {
    while ((claims[last + 1]?.block ?? at) < at) last++;
    const kind = UNREAD.find((unread) => unread === block.kind);
    if (!kind) continue;
    if (!beside.has(claims[last])) beside.set(claims[last], []);
    beside.get(claims[last])?.push({ kind, text: block.text });
  }
  return beside;
}

function paperJson(paper: Paper): NonNullable<LinkResult['paper']> {
  const { doi, status, title = null, citedAs = null, registry = null, notices = [] } = paper;
  return {
    doi,
    status,
    title,
    citedAs,
    registry,
    notices: notices.map(({ kind, doi = null, date = null }) => ({ kind, doi, date })),
    note: paperNote(paper) || null,
  };
}

export function reviewJson(
  claim: DraftClaim,
  finding: Finding | undefined,
  checker: Checker,
  leftOut: LeftOut,
  namesIn: (entry: Entry) => ReviewResult['names'],
): ReviewResult {
  const unread = newCheck(toInput({ claim: claim.text }), { ...checker.options, languageModel: undefined });
  const citations =
    finding?.citations ??
    claim.urls.map((url): Citation => ({ url, support: 'not-checked', quotes: [], misquotes: [] }));
  return {
    ...checkJson(claim.text, finding?.check ?? endCheck(unread, null), checker),
    finding: gravest([standingOf({ claim, finding }), !finding && 'not-checked']),
    correction: correctionOf({ claim, finding }),
    arithmetic: claim.slip && slipText(claim.slip),
    place: placeText(claim.place),
    speaker: claim.place?.speaker ?? null,
    names: namesIn({ claim, finding }),
    leftOut: leftOut.get(claim) ?? [],
    links: citations.map(({ url, support, quotes, part, hedge, names = [], failure, misquotes, paper }) => ({
      url,
      link: quotes[0]?.link ?? null,
      support,
      quote: quotes[0]?.text ?? null,
      place: placeText(quotes[0]?.place),
      speaker: quotes[0]?.place?.speaker ?? null,
      quotes: quotes.map(({ text, link }) => ({ text, link })),
      part: names[0]?.claim ?? part ?? misquotes[0]?.quotation ?? null,
      hedge: hedge ?? null,
      misquotes,
      names: names.map(({ code, claim: name, source }) => ({ kind: code, name, source })),
      paper: paper ? paperJson(paper) : null,
      cause: failure ? failureText(failure) : null,
      archive: support === 'unreadable' ? archiveLink(url) : null,
    })),
  };
}
