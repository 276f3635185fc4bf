import { failure } from '@/lib/check/errors';
import type { Check, Failure } from '@/lib/check/schema';
import { stepsOf } from '@/lib/check/select-steps';
import type { Checker } from '@/lib/connect/create-checker';
import { bearingOf, isUnrelated } from '@/lib/support/bearing';
import type { Document } from '@/lib/support/schema';
import { isBesideThePoint } from '@/lib/support/subject';
import { isAccountedFor, type SourceText } from './accounted-for';
import { citationOf, standingOfCitation } from './citation';
import { type CitedPapers, withPapers } from './cited-papers';
import { type DraftClaim, pagesOf } from './claims';
import { corrected } from './correction';
import type { Citation, Finding } from './finding';
import type { LinkedPages } from './linked-pages';
import { type Excerpt, inFiles, type OwnSources } from './own-sources';
import { gravest } from './standing';

/** One thing that a sentence is read against: a page, or an excerpt of files. */
interface Cited {
  url: string;
  documents: Document[];
  /** Why this may not be all that it says. */
  doubt: Failure | null;
  excerpt?: Excerpt;
}

async function checkLinks(
  claim: DraftClaim,
  linked: Cited[],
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
  for (const { documents } of linked)
    checks.push(documents.length > 0 ? await checkAgainst(documents) : null);
  const citations = linked.map(({ url, doubt }, at) => citationOf(url, checks[at] ?? null, doubt));
  const placed = (whole?: Citation): Citation[] =>
    withMisquotes(citations, whole).flatMap((citation, at) => {
      const excerpt = linked[at]?.excerpt;
      return excerpt ? inFiles(citation, excerpt) : citation;
    });

  // One page that contradicts the sentence settles it. So does a failure, since that page might have.
  for (const support of ['contradicted', 'not-checked', 'backed'] as const) {
    const at = citations.findIndex((citation) => citation.support === support);
    if (at >= 0)
      return {
        check: checks[at] ?? null,
        citations: placed(support === 'contradicted' ? citations[at] : undefined),
        standing: support,
      };
  }
  const check =
    checks.filter(Boolean).length > 1
      ? await checkAgainst(linked.flatMap(({ documents }) => documents))
      : (checks.find(Boolean) ?? null);
  const together = citationOf('', check, linked.find(({ doubt }) => doubt)?.doubt ?? null);
  return { check, citations: placed(together), standing: standingOfCitation(together) };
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
  linked: Cited[],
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

/** All the text of these pages and files. */
const textsOf = (linked: Cited[]): SourceText[] =>
  linked.flatMap(({ documents, excerpt }): SourceText[] =>
    excerpt
      ? [...new Set(excerpt.sentences.map(({ file }) => file))].flatMap(({ blocks }) => blocks)
      : documents,
  );

async function checkAndCorrect(
  claim: DraftClaim,
  linked: Cited[],
  { checker, signal }: Reading,
): Promise<Finding> {
  const check = (one: DraftClaim): Promise<Finding> => checkHalves(one, linked, checker, signal);
  return corrected(claim, await check(claim), textsOf(linked), check);
}

/** What a review reads its sentences against, and with. */
export interface Reading {
  pages: LinkedPages;
  papers: CitedPapers;
  sources: OwnSources;
  checker: Checker;
  signal: AbortSignal;
  /** A sentence that no page or file settles is not checked in any other way. */
  pagesOnly: boolean;
}

async function cite(url: string, claim: DraftClaim, { pages, papers, sources }: Reading): Promise<Cited> {
  const file = sources.named(url);
  if (file) {
    const excerpt = sources.excerpt(claim, file);
    return {
      url: file.name,
      documents: excerpt.documents,
      doubt: file.scans.length > 0 ? failure('page-part-scan') : null,
      excerpt,
    };
  }
  const [{ document, doubt }, paper] = await Promise.all([pages.take(url), papers.at(url, claim)]);
  if (paper?.status === 'retracted') return { url, documents: [], doubt: null };
  // A bot wall, a consent page or a parked domain is not the page that was cited.
  const isOther =
    document &&
    !doubt &&
    (await isBesideThePoint(document, claim.text)) &&
    (await isBesideThePoint(document, claim.opening));
  return { url, documents: document ? [document] : [], doubt: isOther ? failure('page-other') : doubt };
}

async function checkCited(claim: DraftClaim, reading: Reading): Promise<Finding> {
  const linked = await Promise.all(pagesOf(claim).map((url) => cite(url, claim, reading)));
  return checkAndCorrect(claim, linked, reading);
}

/** Null if no file speaks of the sentence. */
async function checkInFiles(claim: DraftClaim, reading: Reading): Promise<Finding | null> {
  const { sources } = reading;
  const excerpt = sources.excerpt(claim);
  if (excerpt.documents.length === 0) return null;
  const cited = { url: '', documents: excerpt.documents, doubt: null, excerpt };
  const found = await checkAndCorrect(claim, [cited], reading);
  const { check, standing } = found;
  if (!check || standing === 'not-found') return null;
  const read = stepsOf(check.steps, 'observations').flatMap(({ observations }) => observations);
  if (standing === 'backed' && isUnrelated(read)) return null;
  if (standing !== 'partly' && standing !== 'misquoted') return found;
  // Nobody said that a file bears this sentence out, so it is a problem only where the file differs.
  const bearing = bearingOf(read, (figure) => isAccountedFor(figure, claim, textsOf([cited])));
  if (bearing === 'differs') return found;
  const citations = found.citations.map(
    ({ url, quotes }): Citation => ({ url, attached: true, support: 'partly', quotes, misquotes: [] }),
  );
  return bearing && { check, citations, standing: 'unsourced' };
}

/**
 * Checks a sentence against what it cites. The attached files stand in for a link that is unreadable.
 * One that cites nothing is tried against those files, then its paragraph's pages, and then as any other claim.
 */
async function checkAgainstAll(claim: DraftClaim, reading: Reading): Promise<Finding> {
  const { checker, signal, pagesOnly } = reading;
  if (claim.urls.length > 0) {
    const found = await checkCited(claim, reading);
    const standIn = found.standing === 'unreadable' && (await checkInFiles(claim, reading));
    return standIn ? { ...standIn, citations: [...standIn.citations, ...found.citations] } : found;
  }
  const own = await checkInFiles(claim, reading);
  if (claim.nearby.length > 0 && own?.standing !== 'backed') {
    const found = await checkCited(claim, reading);
    if (found.check?.assessment.failure) return { ...found, citations: [] };
    if (found.standing === 'misattributed')
      return { ...found, citations: found.citations.filter(({ names }) => names) };
    // A page that backs the sentence with another figure says otherwise.
    if (
      found.correction &&
      found.correction !== claim.text &&
      found.standing === 'partly' &&
      own?.standing !== 'contradicted'
    )
      return {
        ...found,
        standing: 'contradicted',
        citations: found.citations.filter(({ support }) => support === 'partly'),
      };
    if (found.standing === 'backed' || found.standing === 'contradicted') {
      const settling = found.citations.filter(({ support }) => support === found.standing);
      if (own?.standing !== 'contradicted')
        return { ...found, citations: settling.length > 0 ? settling : found.citations };
    }
  }
  if (own) return own;
  if (pagesOnly) return { check: null, citations: [], standing: 'unsourced' };
  const check = await checker.check({ claim: claim.text }, { signal });
  const { support, failure: failed } = check.assessment;
  const standing = gravest([
    support?.level === 'contradicted' && 'contradicted',
    failed ? 'not-checked' : 'unsourced',
  ]);
  return { check, citations: [], standing };
}

export async function checkSentence(claim: DraftClaim, reading: Reading): Promise<Finding> {
  const finding = await checkAgainstAll(claim, reading);
  return withPapers(claim, finding, await reading.papers.of(claim));
}
