import { failure } from '@/lib/check/errors';
import type { Document } from '@/lib/check/schema';
import { Batch } from '@/lib/connect/batch';
import type { Checker } from '@/lib/connect/create-checker';
import { linkTo } from '@/lib/text/links';
import type { DraftClaim } from './claims';
import { type LinkedPage, LinkedPages } from './linked-pages';
import { misquotes } from './quotations';
import { readOnDevice } from './read-on-device';
import { readWithPrompts } from './read-with-prompts';
import type { Citation, Finding, Reading } from './support';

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
      const finding =
        claim.urls.length > 0
          ? await checkLinks(claim, pages, checker, signal)
          : { check: await checker.check({ claim: claim.text }, { signal }), citations: [], backed: false };
      if (signal.aborted) return;
      batch.note(finding.check?.assessment.failure);
      await onFinding(claim, finding);
    }),
  );
  return batch.refusal;
}
