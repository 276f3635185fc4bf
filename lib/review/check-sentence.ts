import { failure } from '@/lib/check/errors';
import type { Document } from '@/lib/check/schema';
import type { Checker } from '@/lib/connect/create-checker';
import { linkTo } from '@/lib/text/links';
import type { DraftClaim } from './claims';
import type { Citation, Finding, Reading } from './finding';
import type { LinkedPage, LinkedPages } from './linked-pages';
import { misquotes } from './quotations';
import { readOnDevice } from './read-on-device';
import { readWithPrompts } from './read-with-prompts';

function citationOf(
  url: string,
  { document, doubt }: LinkedPage,
  reading: Reading | null,
  altered: Citation['misquotes'],
): Citation {
  const { check: _, passages = [], ...verdict } = reading ?? { check: null, support: 'unreadable' as const };
  // Of a page that may not be whole, nothing can be said to be missing.
  if (
    !document ||
    (doubt && verdict.support !== 'contradicted' && (verdict.support !== 'backed' || altered.length > 0))
  )
    return {
      url,
      support: 'unreadable',
      failure: doubt ?? failure('page-no-text'),
      quotes: [],
      misquotes: [],
    };
  const quotes = passages.map(({ text }) => ({ text, link: linkTo(document.url ?? url, text) }));
  const isSpoilt = altered.length > 0 && verdict.support === 'backed';
  return {
    url,
    ...verdict,
    ...(isSpoilt && { support: 'partly', byWording: false }),
    quotes,
    misquotes: altered,
  };
}

async function checkLinks(
  claim: DraftClaim,
  pages: LinkedPages,
  { options }: Checker,
  signal: AbortSignal,
): Promise<Finding> {
  const read = (documents: Document[]): Promise<Reading> =>
    (options.languageModel ? readWithPrompts : readOnDevice)(
      claim.text,
      documents,
      // No test measured checks such as these.
      { ...options, rule: { ...options.rule, bound: undefined } },
      signal,
    );
  const linked = await Promise.all(claim.urls.map((url) => pages.take(url)));
  const documents = linked.flatMap(({ document }) => document ?? []);
  const readings: (Reading | null)[] = [];
  for (const { document } of linked) readings.push(document && (await read([document])));
  const own = readings.filter((reading) => reading !== null);
  const whole =
    own.find(({ support }) => support === 'backed') ?? (own.length > 1 ? await read(documents) : own[0]);

  // A quotation need stand in only one of the sentence's pages, and may be in one that could not be read.
  const isWhole = linked.length === 1 || linked.every(({ doubt }) => !doubt);
  const altered = isWhole ? misquotes(claim.quotations, documents.map(({ text }) => text).join('\n\n')) : [];
  return {
    check: whole?.check ?? null,
    citations: claim.urls.map((url, at) =>
      citationOf(url, linked[at] as LinkedPage, readings[at] ?? null, altered),
    ),
    backed: whole?.support === 'backed' && altered.length === 0,
  };
}

/** Checks a sentence against the pages that it cites, and one that cites none as any other claim. */
export async function checkSentence(
  claim: DraftClaim,
  pages: LinkedPages,
  checker: Checker,
  signal: AbortSignal,
): Promise<Finding> {
  return claim.urls.length > 0
    ? checkLinks(claim, pages, checker, signal)
    : { check: await checker.check({ claim: claim.text }, { signal }), citations: [], backed: false };
}
