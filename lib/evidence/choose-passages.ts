import { SMALL_BUDGET, totalBytes } from '@/lib/check/budget';
import type { PassageRequest, Reranker } from '@/lib/check/interfaces';
import { isBlockedBy, isPreferredBy, NO_LISTS, type SiteLists } from '@/lib/check/site-lists';
import type { Document, Passage } from '@/lib/support/schema';
import { languageOf } from '@/lib/text/language';
import { webUrl } from '@/lib/text/links';
import { withoutCopies, withoutDuplicates } from './passages';
import { claimMatcher } from './ranking';
import { Selection } from './selection';
import { type Sentence, selfContainedPassages, sentencePassages } from './sentence-passages';
import { domainOf, isFactChecker, isSamePage } from './sites';

export interface ChoiceOptions {
  reranker: Reranker;
  /** For evaluations, where a published fact-check would give the label away. */
  withoutFactCheckers?: boolean;
  sites?: SiteLists;
}

// Under the small budget, a search gives a language model only its best sentences.
const MOST_RANKED_BY_WORDS = 8;
const MOST_RANKED_BY_MEANING = 5;
// The verifier reads each by itself, in about half a second on two cores.
const MOST_READ_SINGLY = 4;
const KEPT_FOR_SECOND_ROUND = 2;
// Duplicates are sought among the best only, since comparing all pairs is slow.
const SHORTLIST = 300;
// These many of the best come with a neighbour on each side.
const MOST_WITH_NEIGHBOURS = 30;
// Of the budget, what the reader's own evidence may take where it does not fit and a search found more.
const OWN_SHARE = 2 / 3;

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
  { claim, budget, given, found, queries = [], earlier = [], setAside = [], pageUrl, signal }: PassageRequest,
  { reranker, withoutFactCheckers, sites = NO_LISTS }: ChoiceOptions,
): Promise<Passage[]> {
  const page = webUrl(pageUrl);
  const keepsLabel = ({ url, rating }: Document): boolean =>
    !(withoutFactCheckers && (rating || (url && isFactChecker(url))));
  const split = (documents: Document[]): Sentence[] =>
    withoutCopies(
      documents
        .filter(({ url }) => !isBlockedBy(sites, url))
        .map(clipped)
        .filter(keepsLabel)
        .flatMap(budget === null ? selfContainedPassages : sentencePassages)
        .filter(({ text }) => !setAside.some((other) => text.includes(other) || other.includes(text))),
    );
  const isOtherPage = ({ url }: Document): boolean => !(url && page && isSamePage(url, page));
  const isSameClaim = claimMatcher(claim, await languageOf(claim));
  const isFactCheckOfClaim = ({ rating, text }: Document): boolean => Boolean(rating) && isSameClaim(text);
  const rank = async (items: Sentence[], known?: Passage[]): Promise<Sentence[]> =>
    withoutDuplicates(
      (await reranker.rank([claim, ...queries].join(' '), items, signal)).slice(0, SHORTLIST),
      known,
    );

  // Texts with no address or title are told apart by their places.
  const own = split(given).map((sentence, place) => ({ ...sentence, place }));
  // The reader chose these, so they count even with no word in common.
  const ownRanked = withoutCopies([...(await rank(own)), ...own]);
  // Of a text that several sites have, the first copy stays.
  const preferred = found.filter(({ url }) => isPreferredBy(sites, url));
  const candidates = split([...new Set([...preferred, ...found])].filter(isOtherPage));
  const ranked = await rank(candidates, earlier);
  const kept = earlier.filter((passage, index) => index < KEPT_FOR_SECOND_ROUND || passage.sameClaim);
  const factChecks = withoutCopies([...kept, ...candidates].filter(isFactCheckOfClaim)).slice(0, 3);

  function forVerifier(): Sentence[] {
    // The claim that a fact-check reviewed would support itself, and a provider's summary is no quote.
    const best = (some: Sentence[]): Sentence[] =>
      some.filter(({ rating, unverified }) => !rating && !unverified).slice(0, MOST_READ_SINGLY);
    return withoutDuplicates([...factChecks, ...best(ownRanked), ...kept, ...best(ranked)]);
  }
  function forLanguageModel(bytes: number): Sentence[] {
    const selection = new Selection(bytes, [...earlier, ...candidates, ...own]);
    const inRuns = (some: Sentence[], share?: number): void => {
      selection.take(some.slice(0, MOST_WITH_NEIGHBOURS), 1, share);
      selection.take(some, 0, share);
    };
    selection.take(factChecks);
    if (totalBytes(own) <= bytes) selection.take(ownRanked);
    else inRuns(ownRanked, ranked.length > 0 ? OWN_SHARE : 1);
    selection.take(kept);
    if (bytes <= SMALL_BUDGET) {
      selection.take(
        ranked.slice(0, ranked[0]?.relevance === undefined ? MOST_RANKED_BY_WORDS : MOST_RANKED_BY_MEANING),
      );
    } else {
      selection.take(earlier, 0, 1 - OWN_SHARE);
      inRuns(ranked);
      selection.take([...earlier, ...candidates.filter(({ url }) => url === ranked[0]?.url)]);
    }
    return selection.inOrder();
  }
  return (budget === null ? forVerifier() : forLanguageModel(budget)).map(({ leansOn: _, ...passage }) => ({
    ...passage,
    sameSite: Boolean(page && passage.url && domainOf(passage.url) === domainOf(page)),
    sameClaim: isFactCheckOfClaim(passage),
  }));
}
