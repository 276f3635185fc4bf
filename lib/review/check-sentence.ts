import { failure } from '@/lib/check/errors';
import type { Assessment, Check, Failure } from '@/lib/check/schema';
import { byRank, passagesOf } from '@/lib/check/select-steps';
import type { Checker } from '@/lib/connect/create-checker';
import type { Document, NameFault, Passage } from '@/lib/support/schema';
import { isBesideThePoint } from '@/lib/support/subject';
import { linkTo } from '@/lib/text/links';
import { reasonText } from '@/lib/wording/verdict';
import { type DraftClaim, pagesOf } from './claims';
import type { Citation, Finding, Standing } from './finding';
import type { LinkedPage, LinkedPages } from './linked-pages';
import { gravest } from './standing';

/** Why a check says nothing of its pages. */
function failureOf(assessment: Assessment): Failure | null {
  if (assessment.doubt === 'language') return failure('page-language');
  const isWithheld =
    ['length', 'unclear', 'bound', 'uncovered'].includes(assessment.doubt ?? '') ||
    assessment.reason === 'no-answer';
  return isWithheld ? failure('text', { text: reasonText(assessment) ?? '' }) : assessment.failure;
}

/** Sentences that decide together are shown together, where they follow each other. */
function asOneQuote(passages: Passage[]): Passage[] {
  const runs: Passage[] = [];
  for (const [at, passage] of passages.entries()) {
    const before = passages[at - 1];
    const follows =
      before?.place !== undefined && before.url === passage.url && passage.place === before.place + 1;
    const run = follows ? runs.pop() : undefined;
    runs.push(run ? { ...run, quote: `${run.quote} ${passage.quote}` } : passage);
  }
  return runs;
}

/** A check's assessment, as the finding on a page. `doubt` says why that page may not be whole. */
function citationOf(url: string, check: Check | null, doubt: Failure | null): Citation {
  const nothing = { url, quotes: [], misquotes: [] };
  const failed = check && failureOf(check.assessment);
  if (failed)
    return {
      ...nothing,
      support: failed.code === 'page-language' ? 'unreadable' : 'not-checked',
      failure: failed,
    };
  const { level = 'not-found', numbers = [], faults = [], part } = check?.assessment.support ?? {};
  // Of a page that may not be whole, nothing can be said to be missing.
  if (doubt && level !== 'backed' && level !== 'contradicted')
    return { ...nothing, support: 'unreadable', failure: doubt };

  const read = numbers.flatMap((number) => passagesOf(check?.steps ?? [])[number - 1] ?? []);
  const passages = level === 'backed' || level === 'contradicted' ? asOneQuote(read) : byRank(read);
  const hedge = faults.find((fault) => fault.code === 'hedged')?.hedge;
  const names = faults.filter((fault): fault is NameFault => 'claim' in fault && fault.code !== 'figure');
  const isWrongName = names.some(({ source }) => source);
  // The words that name the speaker come first.
  const named = names.flatMap(({ passage }) => (passage ? { quote: passage, url } : []));
  const lacking = faults.find((fault) => fault.code === 'figure')?.claim ?? part;
  return {
    url,
    support: isWrongName ? 'partly' : level,
    ...(names.length > 0 && { names }),
    quotes: [...named, ...passages].map(({ quote, url: address = url }) => ({
      text: quote,
      link: linkTo(address, quote),
    })),
    misquotes: faults
      .filter((fault) => fault.code === 'misquote')
      .map(({ quotation, source }) => ({ quotation, source })),
    ...(lacking && { part: lacking }),
    ...(hedge && { hedge }),
  };
}

function standingOfCitation({ support, misquotes, hedge, names = [] }: Citation): Standing {
  if (names.some(({ source }) => source))
    return gravest(names.map(({ code }) => code !== 'speaker-unsure' && code));
  if (support === 'contradicted') return support;
  return misquotes.length > 0 ? 'misquoted' : hedge ? 'hedged' : support;
}

async function checkLinks(
  claim: DraftClaim,
  linked: LinkedPage[],
  checker: Checker,
  signal: AbortSignal,
): Promise<Finding> {
  async function checkAgainst(given: Document[]): Promise<Check> {
    const input = { claim: claim.text, checkedAs: claim.withoutSums, given };
    const rule = { ...checker.ruleFor(input).rule, evidenceOnly: true };
    const check = await checker.check(input, {
      rule,
      searchMode: 'off',
      skipDiagnosis: true,
      quotations: claim.quotations,
      signal,
    });
    // A review holds the passages, and not each page again.
    return { ...check, input: { ...check.input, given: [] } };
  }
  const checks: (Check | null)[] = [];
  for (const { document } of linked) checks.push(document && (await checkAgainst([document])));
  const citations = claim.urls.map((url, at) =>
    citationOf(url, checks[at] ?? null, linked[at]?.doubt ?? null),
  );

  // One page that contradicts the sentence settles it. So does a failure, since that page might have.
  for (const support of ['contradicted', 'not-checked', 'backed'] as const) {
    const at = citations.findIndex((citation) => citation.support === support);
    if (at >= 0)
      return {
        check: checks[at] ?? null,
        citations: withMisquotes(citations, support === 'contradicted' ? citations[at] : undefined),
        standing: support,
      };
  }
  const documents = linked.flatMap(({ document }) => document ?? []);
  const check = documents.length > 1 ? await checkAgainst(documents) : (checks.find(Boolean) ?? null);
  const together = citationOf('', check, linked.find(({ doubt }) => doubt)?.doubt ?? null);
  return { check, citations: withMisquotes(citations, together), standing: standingOfCitation(together) };
}

/** A quotation need stand in only one of a sentence's pages, so each keeps only those that `whole` lacks too. */
function withMisquotes(citations: Citation[], whole?: Citation): Citation[] {
  const differs = (quotation: string): boolean =>
    whole?.misquotes.some((other) => other.quotation === quotation) ?? false;
  return citations.map((citation) => ({
    ...citation,
    misquotes: citation.misquotes.filter(({ quotation }) => differs(quotation)),
  }));
}

/** Where it may be two sentences, each must be borne out too. */
async function checkHalves(
  claim: DraftClaim,
  linked: LinkedPage[],
  checker: Checker,
  signal: AbortSignal,
): Promise<Finding> {
  const whole = await checkLinks(claim, linked, checker, signal);
  for (const half of whole.standing === 'backed' ? claim.halves : []) {
    const quotations = claim.quotations.filter((quotation) => half.includes(quotation));
    const found = await checkLinks(
      { ...claim, text: half, withoutSums: null, quotations },
      linked,
      checker,
      signal,
    );
    if (found.standing !== 'backed')
      return { ...found, citations: found.citations.map((citation) => ({ part: half, ...citation })) };
  }
  return whole;
}

/** A bot wall, a consent page or a parked domain is not the page that was cited. */
async function withDoubt(page: LinkedPage, { text, opening }: DraftClaim): Promise<LinkedPage> {
  const { document, doubt } = page;
  const isOther =
    document &&
    !doubt &&
    (await isBesideThePoint(document, text)) &&
    (await isBesideThePoint(document, opening));
  return isOther ? { ...page, doubt: failure('page-other') } : page;
}

/** Checks a sentence against the pages that it cites. One that cites none is tried against its paragraph's, and then as any other claim. */
export async function checkSentence(
  claim: DraftClaim,
  pages: LinkedPages,
  checker: Checker,
  signal: AbortSignal,
  pagesOnly: boolean,
): Promise<Finding> {
  const urls = pagesOf(claim);
  if (urls.length > 0) {
    const linked = await Promise.all(urls.map(async (url) => withDoubt(await pages.take(url), claim)));
    const found = await checkHalves({ ...claim, urls }, linked, checker, signal);
    if (claim.urls.length > 0) return found;
    if (found.check?.assessment.failure) return { ...found, citations: [] };
    if (found.standing === 'backed' || found.standing === 'contradicted') {
      const settling = found.citations.filter(({ support }) => support === found.standing);
      return { ...found, citations: settling.length > 0 ? settling : found.citations };
    }
    if (pagesOnly) return { check: null, citations: [], standing: 'unsourced' };
  }
  const check = await checker.check({ claim: claim.text }, { signal });
  const { support, failure: failed } = check.assessment;
  const standing = gravest([
    support?.level === 'contradicted' && 'contradicted',
    failed ? 'not-checked' : 'unsourced',
  ]);
  return { check, citations: [], standing };
}
