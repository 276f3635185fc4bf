import { failure, toFailure } from '@/lib/check/errors';
import type { EvidenceSource } from '@/lib/check/interfaces';
import type { Run } from '@/lib/check/run';
import type { Failure } from '@/lib/check/schema';
import { admitsResult, NO_LISTS } from '@/lib/check/site-lists';
import type { Document } from '@/lib/support/schema';
import { plainWebUrl } from '@/lib/text/links';
import { holdsSnippet } from '@/lib/text/snippets';

const MOST_PAGES = 5;
const AT_ONCE = 3;

export interface SearchResults {
  /** Absent for a page that the reader named. */
  source?: EvidenceSource;
  /** The best first. */
  documents: Document[];
}

type FetchedPage = { page: Document; failure: null } | { page?: undefined; failure: Failure };

/** By address, so that a second round fetches no page again. */
const pagesOfRuns = new WeakMap<Run, Map<string, FetchedPage>>();

const addressOf = ({ url = '' }: Document): string => plainWebUrl(url)?.href ?? url;

/** Each source's best, then each one's second best, and so on. */
function inTurns(results: SearchResults[]): { source?: EvidenceSource; found: Document }[] {
  return results
    .flatMap(({ source, documents }) => documents.map((found, rank) => ({ source, found, rank })))
    .sort((a, b) => a.rank - b.rank);
}

/**
 * Puts the best snippets' pages in their place, and appends a step for each. One that is not read keeps its snippet,
 * unless that is only a lead.
 */
export async function readPages(run: Run, results: SearchResults[], language: string): Promise<Document[]> {
  const { pageReader } = await run.options.loadEvidenceTools();
  const { pageUrl, sites = NO_LISTS } = run.options;
  const all = results.flatMap(({ documents }) => documents);
  const leads = new Set(results.flatMap(({ source, documents }) => (source?.leadsOnly ? documents : [])));
  if (!pageReader) return all.filter((found) => !leads.has(found));
  const pages = pagesOfRuns.get(run) ?? new Map<string, FetchedPage>();
  pagesOfRuns.set(run, pages);

  const known = new Set([
    ...pages.keys(),
    ...all.filter((one) => !one.snippet && !one.rating).map(addressOf),
  ]);
  const unread = inTurns(results).filter(({ found }) => {
    const url = addressOf(found);
    return found.snippet && url && !known.has(url) && known.add(url) && pageReader.mayRead(url, pageUrl);
  });
  function accepted(page: Document, found: Document): FetchedPage {
    // A redirect may have led off the reader's list.
    if (!admitsResult(sites, page.url)) return { failure: failure('page-left-out') };
    return holdsSnippet(page.text, found, language)
      ? { page, failure: null }
      : { failure: failure('page-differs') };
  }
  const waiting = unread.slice(0, MOST_PAGES).values();
  const readInTurn = async (): Promise<void> => {
    for (const { source, found } of waiting) {
      const url = addressOf(found);
      const fetched = await pageReader
        .read(url, run.signal, { pageUrl, fromLoopback: source?.onLoopback })
        .then(
          (page) => accepted(page, found),
          (error): FetchedPage => ({ failure: toFailure(error) }),
        );
      pages.set(url, fetched);
      // Of a lead that was not read, only the site is kept, for the reader to allow.
      const kept = fetched.failure && leads.has(found) ? new URL(url).origin : url;
      run.append({ type: 'page', url: kept, failure: fetched.failure });
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, readInTurn));

  const placed = new Set<string | undefined>();
  return all.flatMap((found) => {
    const { page, failure } = (found.snippet && pages.get(addressOf(found))) || {};
    if (!page && leads.has(found)) return [];
    // A snippet whose address led to a page that is left out is that page's text.
    if (!page) return failure?.code === 'page-left-out' || failure?.code === 'page-blocked' ? [] : found;
    if (placed.has(page.url)) return [];
    placed.add(page.url);
    if (leads.has(found)) return page;
    return { ...page, title: page.title ?? found.title, date: page.date ?? found.date };
  });
}
