import { CheckError, failure, toError, toFailure } from '@/lib/check/errors';
import type { Failure } from '@/lib/check/schema';
import { assertNotBlocked } from '@/lib/connect/blocked';
import type { Checker } from '@/lib/connect/create-checker';
import { type CrossrefConfig, registryOf, type Work, workOf } from '@/lib/evidence/crossref';
import type { AddressedDoi } from '@/lib/text/dois';
import { fold } from '@/lib/text/fold';
import { termMaker, wordsIn } from '@/lib/text/words';
import { CROSSREF, citedDoi } from './cited-dois';
import { type DraftClaim, pagesOf } from './claims';
import type { Citation, Finding, Paper } from './finding';
import { siteOf } from './linked-pages';
import { gravest } from './standing';

const MOST_FAILURES_IN_A_ROW = 3;
/** Of the shorter title's words. */
const LEAST_SHARED = 0.6;

function isTitleOf(cited: string, { title = '', alsoCalled }: Work): boolean {
  const term = termMaker('en');
  const termsOf = (text: string): Set<string> =>
    new Set(wordsIn(fold(text)).flatMap((word) => term(word) ?? []));
  const own = termsOf(cited);
  const shared = (other: Set<string>): number => [...own].filter((word) => other.has(word)).length;
  const theirs = termsOf(title);
  return (
    shared(theirs) >= LEAST_SHARED * Math.min(own.size, theirs.size) ||
    alsoCalled.some((other) => shared(termsOf(other)) >= LEAST_SHARED * own.size)
  );
}

type Answer = { work: Work } | Pick<Paper, 'status' | 'registry' | 'failure'>;

/** Asks Crossref about each DOI once. */
export class CitedPapers {
  private readonly works = new Map<string, Promise<Work | null>>();
  private readonly registries = new Map<string, ReturnType<typeof registryOf>>();
  private readonly config: CrossrefConfig;
  private readonly failures: Failure[] = [];
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly checker: Checker,
    private readonly unticked: string[],
    private readonly signal: AbortSignal,
  ) {
    this.config = { url: checker.crossref?.url ?? CROSSREF, contact: checker.crossref?.contact };
  }

  /** By their addresses. */
  async of(claim: DraftClaim): Promise<Map<string, Paper>> {
    const papers = new Map<string, Paper>();
    for (const url of pagesOf(claim)) {
      const paper = await this.at(url, claim);
      if (paper) papers.set(url, paper);
    }
    return papers;
  }

  /** Undefined for an address with no DOI. */
  async at(url: string, { titles }: DraftClaim): Promise<Paper | undefined> {
    const cited = citedDoi(url, this.config.url);
    if (!cited) return undefined;
    const [doi, answer] = await this.lookUp(cited);
    if (!('work' in answer)) return { doi, ...answer };
    const { title, notices } = answer.work;
    const citedAs = titles?.[url];
    return {
      doi,
      status: notices.some(({ kind }) => kind === 'retraction') ? 'retracted' : 'registered',
      title,
      notices,
      ...(citedAs && !isTitleOf(citedAs, answer.work) && { citedAs }),
    };
  }

  private async lookUp({ readings, isExact }: AddressedDoi): Promise<[doi: string, Answer]> {
    const first = readings[0] as string;
    try {
      for (const doi of readings) {
        const work = await this.once(this.works, doi, workOf);
        if (work) return [doi, { work }];
      }
      const registry = await this.once(this.registries, first, registryOf);
      if (registry && registry.id !== 'crossref')
        return [first, { status: 'other-registry', registry: registry.label ?? registry.id }];
      return [first, { status: isExact && !registry ? 'missing' : 'unlisted' }];
    } catch (error) {
      return [first, { status: 'not-checked', failure: toFailure(error) }];
    }
  }

  private once<Reply>(
    known: Map<string, Promise<Reply>>,
    doi: string,
    ask: (doi: string, config: CrossrefConfig, signal: AbortSignal) => Promise<Reply>,
  ): Promise<Reply> {
    if (!known.has(doi)) {
      const reply = this.last.then(async () => {
        await this.assertMayAsk();
        return ask(doi, this.config, this.signal);
      });
      this.last = reply.then(
        () => this.failures.splice(0),
        (error: unknown) => this.failures.push(toFailure(error)),
      );
      known.set(doi, reply);
    }
    return known.get(doi) as Promise<Reply>;
  }

  private async assertMayAsk(): Promise<void> {
    const { options, crossref } = this.checker;
    const { origin } = new URL(this.config.url);
    if (options.sites) assertNotBlocked(options.sites, origin);
    if (this.unticked.includes(siteOf(origin) ?? '') || (await crossref?.mayAsk?.(origin)) === false)
      throw new CheckError('page-not-allowed', { origin });
    // A service that is down or refuses is left alone.
    const lasting = this.failures[MOST_FAILURES_IN_A_ROW - 1];
    if (lasting) throw toError(lasting);
  }
}

function withPaper(citation: Citation, paper: Paper): Citation {
  const { url, support } = citation;
  if (paper.status === 'retracted') return { url, support: 'partly', quotes: [], misquotes: [], paper };
  if (paper.status === 'missing' && support === 'unreadable')
    return { ...citation, failure: failure('doi-missing', { doi: paper.doi }), paper };
  return { ...citation, support: paper.citedAs && support === 'backed' ? 'partly' : support, paper };
}

/** Adds what Crossref said to the finding. A faulty reference is a problem, whatever else backs the sentence. */
export function withPapers({ urls }: DraftClaim, finding: Finding, papers: Map<string, Paper>): Finding {
  const citations = finding.citations.map((citation) => {
    const paper = papers.get(citation.url);
    return paper ? withPaper(citation, paper) : citation;
  });
  const own = urls.flatMap((url) => papers.get(url) ?? []);
  const standing = gravest([
    finding.standing,
    own.some(({ status }) => status === 'retracted') && 'retracted',
    own.some(({ citedAs }) => citedAs) && 'partly',
    own.some(({ status }) => status === 'missing') && 'unreadable',
  ]);
  return { ...finding, citations, standing };
}
