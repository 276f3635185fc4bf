import { SMALL_BUDGET, totalBytes } from '@/lib/check/budget';
import type { PassageRequest, Reranker } from '@/lib/check/interfaces';
import { isBlockedBy, isPreferredBy, NO_LISTS, type SiteLists } from '@/lib/check/site-lists';
import { cover } from '@/lib/support/cover';
import { sourceOf } from '@/lib/support/reading-text';
import type { Document, Passage } from '@/lib/support/schema';
import { languageOf } from '@/lib/text/language';
import { webUrl } from '@/lib/text/links';
import { withoutCopies, withoutDuplicates } from './passages';
import { claimMatcher } from './ranking';
import { Selection } from './selection';
import { type Sentence, sentencePassages } from './sentence-passages';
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
// The verifier gets these many of the best, and what else covers the claim's words.
const SEEDS = { own: 2, found: 3 };
// A text of no more sentences is read whole.
const MOST_READ_WHOLE = 5;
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
  const [page, language] = [webUrl(pageUrl), await languageOf(claim)];
  const keepsLabel = ({ url, rating }: Document): boolean =>
    !(withoutFactCheckers && (rating || (url && isFactChecker(url))));
  const split = (documents: Document[]): Sentence[] =>
    withoutCopies(
      documents
        .filter(({ url }) => !isBlockedBy(sites, url))
        .map(clipped)
        .filter(keepsLabel)
        .flatMap((document) => sentencePassages(document, language))
        .filter(({ text }) => !setAside.some((other) => text.includes(other) || other.includes(text))),
    );
  const isOtherPage = ({ url }: Document): boolean => !(url && page && isSamePage(url, page));
  const isSameClaim = claimMatcher(claim, language);
  const isFactCheckOfClaim = ({ rating, text }: Document): boolean => Boolean(rating) && isSameClaim(text);
  const rank = async (items: Sentence[], known?: Passage[]): Promise<Sentence[]> =>
    withoutDuplicates(
      (await reranker.rank([claim, ...queries].join(' '), items, signal)).slice(0, SHORTLIST),
      known,
    );

  const own = split(given.map((text, document) => ({ ...text, document })));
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
    const readable = (some: Sentence[]): Sentence[] =>
      some.filter(({ rating, unverified }) => !rating && !unverified);
    const [ownBest, foundBest] = [readable(ownRanked), readable(ranked)];
    const best = [
      ...ownBest.slice(0, own.length <= MOST_READ_WHOLE && foundBest.length === 0 ? undefined : SEEDS.own),
      ...foundBest.slice(0, SEEDS.found),
    ];
    // A second source is read too, since it may disagree.
    const sources = new Set(best.map(sourceOf));
    // Of the reader's own sentences, one that the ranker passed over has no relevance, and is far from the claim.
    const rated = ownBest.filter(
      ({ relevance }) => (relevance === undefined) === (ownBest[0]?.relevance === undefined),
    );
    const second = [...rated, ...foundBest].find(
      (one) => sources.size === 1 && !sources.has(sourceOf(one)) && (one.relevance ?? 0) >= 0,
    );
    const seeds = [...best, ...(second ? [second] : [])];
    const pool = readable([
      ...own,
      ...candidates.filter((one) => seeds.some((seed) => sourceOf(seed) === sourceOf(one))),
    ]);
    const texts = pool.map(({ text }) => text);
    const covering = new Set(
      cover(
        claim,
        language,
        texts,
        seeds.map(({ text }) => texts.indexOf(text)),
      ).map((at) => pool[at] as Sentence),
    );
    const chosen = withoutCopies([...seeds, ...ownBest, ...foundBest, ...covering]).filter(({ text }) =>
      [...covering].some((one) => one.text === text),
    );
    const selection = new Selection(Number.POSITIVE_INFINITY, []);
    selection.take([...factChecks, ...chosen, ...kept]);
    return selection.inOrder();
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
