import type { PassageRequest, Reranker } from '@/lib/check/interfaces';
import { isBlockedBy, isPreferredBy, NO_LISTS, type SiteLists } from '@/lib/check/site-lists';
import type { Document, Passage } from '@/lib/support/schema';
import { languageOf } from '@/lib/text/language';
import { webUrl } from '@/lib/text/links';
import { withoutCopies, withoutDuplicates } from './passages';
import { claimMatcher } from './ranking';
import { selfContainedPassages, sentencePassages } from './sentence-passages';
import { domainOf, isFactChecker, isSamePage } from './sites';

export interface ChoiceOptions {
  reranker: Reranker;
  /** For evaluations, where a published fact-check would give the label away. */
  withoutFactCheckers?: boolean;
  sites?: SiteLists;
}

// About 1,600 tokens in any script, which leaves a 4k-token model room for the prompt and its reply.
const BUDGET_BYTES = 6_000;
const MOST_PASSAGES = 12;
const MOST_RANKED_BY_WORDS = 8;
const MOST_RANKED_BY_MEANING = 5;
// An entailment model reads each by itself, in about half a second on two cores.
const MOST_READ_SINGLY = 4;
const KEPT_FOR_SECOND_ROUND = 2;
// Duplicates are sought among the best only, since comparing all pairs is slow.
const SHORTLIST = 60;

/** What suits the model that will read the passages. */
interface Audience {
  split(document: Document): Document[];
  /** Whether it takes all of the reader's own evidence, in the order given. */
  takesAll(own: Document[]): boolean;
  best(ranked: Document[]): Document[];
}

const AUDIENCES: Record<PassageRequest['judge'], Audience> = {
  prompts: {
    split: sentencePassages,
    takesAll: (own) => withinBudget(own).length === own.length,
    best: (ranked) =>
      ranked.slice(0, ranked[0]?.relevance === undefined ? MOST_RANKED_BY_WORDS : MOST_RANKED_BY_MEANING),
  },
  entailment: {
    split: selfContainedPassages,
    takesAll: () => false,
    // The claim that a fact-check reviewed would support itself, and a provider's summary is no quote.
    best: (ranked) =>
      ranked.filter(({ rating, unverified }) => !rating && !unverified).slice(0, MOST_READ_SINGLY),
  },
};

function withinBudget(candidates: Document[]): Document[] {
  let left = BUDGET_BYTES;
  return candidates.slice(0, MOST_PASSAGES).filter(({ text, title = '', rating = '' }) => {
    const bytes = new TextEncoder().encode(text + title + rating).length + 40;
    if (bytes <= left) left -= bytes;
    else return false;
    return true;
  });
}

function clipped(document: Document): Document {
  const clip = (text: string | undefined, length: number): string | undefined =>
    text?.replace(/\s+/g, ' ').trim().slice(0, length) || undefined;
  const url = webUrl(document.url) ?? undefined;
  const publisher = clip(document.publisher, 60) ?? (url && domainOf(url));
  return {
    ...document,
    url,
    publisher,
    title: clip(document.title, 140),
    date: clip(document.date, 30),
    rating: clip(document.rating, 200),
  };
}

export async function choosePassages(
  { claim, judge, given, found, queries = [], earlier = [], setAside = [], pageUrl, signal }: PassageRequest,
  { reranker, withoutFactCheckers, sites = NO_LISTS }: ChoiceOptions,
): Promise<Passage[]> {
  const page = webUrl(pageUrl);
  const { takesAll, best, ...audience } = AUDIENCES[judge];
  const split = (document: Document): Document[] =>
    audience
      .split(document)
      .filter(({ text }) => !setAside.some((other) => text.includes(other) || other.includes(text)));
  const keepsLabel = ({ url, rating }: Document): boolean =>
    !(withoutFactCheckers && (rating || (url && isFactChecker(url))));
  const isAllowed = ({ url }: Document): boolean => !isBlockedBy(sites, url);
  const isOtherPage = ({ url }: Document): boolean => !(url && page && isSamePage(url, page));
  const query = [claim, ...queries].join(' ');
  const isSameClaim = claimMatcher(claim, await languageOf(claim));
  const rank = (items: Document[]): Promise<Document[]> => reranker.rank(query, items, signal);
  const isFactCheckOfClaim = ({ rating, text }: Document): boolean => Boolean(rating) && isSameClaim(text);

  // The reader chose these, so they count even with no word in common.
  let own = withoutCopies(given.filter(isAllowed).map(clipped).filter(keepsLabel).flatMap(split));
  if (!takesAll(own))
    own = best(withoutDuplicates(withoutCopies([...(await rank(own)), ...own]).slice(0, SHORTLIST)));

  // Of a text that several sites have, the first copy stays.
  const preferred = found.filter(({ url }) => isPreferredBy(sites, url));
  const results = [...new Set([...preferred, ...found])].filter(isAllowed);
  const candidates = withoutCopies(
    results.map(clipped).filter(keepsLabel).filter(isOtherPage).flatMap(split),
  );
  const ranked = withoutDuplicates((await rank(candidates)).slice(0, SHORTLIST), earlier);
  const kept = earlier.filter((passage, index) => index < KEPT_FOR_SECOND_ROUND || passage.sameClaim);
  const factChecks = withoutCopies([...kept, ...candidates].filter(isFactCheckOfClaim)).slice(0, 3);

  return withinBudget(withoutDuplicates([...factChecks, ...own, ...kept, ...best(ranked)])).map(
    (document) => ({
      ...document,
      quote: document.text,
      sameSite: Boolean(page && document.url && domainOf(document.url) === domainOf(page)),
      sameClaim: isFactCheckOfClaim(document),
    }),
  );
}
