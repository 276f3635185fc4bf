import { cleanClaim } from '@/lib/check/claim';
import { statesNothing } from '@/lib/check/signals/no-claim';
import { type Block, isUnread, type Link, type Place } from '@/lib/documents/block';
import type { Draft } from '@/lib/documents/drafts/draft';
import { citesFile } from '@/lib/documents/file-names';
import { placeAt } from '@/lib/documents/place';
import { type Mention, mentionsIn } from '@/lib/support/mentions';
import { titleInLink, titleInSentence } from '@/lib/text/cited-title';
import { doiIn } from '@/lib/text/dois';
import { fold } from '@/lib/text/fold';
import { isFiniteVerb, taggedWords } from '@/lib/text/grammar';
import { quotationsIn } from '@/lib/text/quotations';
import { type Sentence, sentencesOf } from '@/lib/text/sentences';
import { kindOfWord } from '@/lib/text/word-kind';
import { sureLanguageOf, wordsIn } from '@/lib/text/words';
import { type Slip, slipIn, withoutOwnSums } from './arithmetic';

/** A sentence of a draft that states something. */
export interface DraftClaim {
  text: string;
  /** The place of its block in the draft, and its own in that block's text. */
  block: number;
  start: number;
  end: number;
  /** In captions: when it is said, and by whom. */
  place?: Place;
  /** What it cites. Empty for an unsourced claim. */
  urls: string[];
  /** By their addresses, the titles that it or its footnotes give to papers with a DOI. */
  titles?: Record<string, string>;
  /** For an unsourced claim, what the rest of its paragraph cites. */
  nearby: string[];
  /** Where it may be several sentences, each of those. */
  halves: string[];
  /** Its paragraph's first sentence, which may name what it calls "it". */
  opening: string;
  /** Those that it holds or is a part of. */
  quotations: string[];
  slip: Slip | null;
  /** The sentence without an aside that only gives the writer's own sum. Its page need not state that. */
  withoutSums: string | null;
  /** The people, bodies and places that it names. */
  names?: Mention[];
}

const LEAST_WORDS = 4;
const MOST_NEARBY = 4;

function statesSomething(text: string, kind: Block['kind']): boolean {
  const { length } = wordsIn(text);
  const isLongEnough =
    length >= (/[\d.]/.test(text) ? LEAST_WORDS - 1 : LEAST_WORDS) ||
    // "Profits doubled." and "Hale | 95"
    (length > 1 &&
      (kind === 'row' ? /\d/.test(text) : text.endsWith('.') && taggedWords(text).some(isFiniteVerb)));
  return isLongEnough && !statesNothing(fold(text));
}

/** Splits an English sentence at each unsure boundary that has a clause on both sides. */
function halvesOf({ text, unsure }: Sentence): string[] {
  const isClause = (words: string): boolean =>
    wordsIn(words).length >= LEAST_WORDS - 1 && taggedWords(words).some(isFiniteVerb);
  const starts = [0];
  for (const at of unsure)
    if (isClause(text.slice(starts.at(-1), at)) && isClause(text.slice(at))) starts.push(at);
  return starts.length > 1 ? starts.map((start, at) => cleanClaim(text.slice(start, starts[at + 1]))) : [];
}

/** For each of `starts`, the items that begin or go on in the sentence from there. */
function bySentence<Item extends { start: number; end: number }>(starts: number[], items: Item[]): Item[][] {
  const found = starts.map((): Item[] => []);
  let first = 0;
  for (const item of items.toSorted((a, b) => a.start - b.start)) {
    // A mark belongs to the character before it.
    const from = item.start === item.end ? item.start - 1 : item.start;
    while ((starts[first + 1] ?? Number.POSITIVE_INFINITY) <= from) first++;
    for (let at = first; at === first || (starts[at] ?? item.end) < item.end; at++) found[at]?.push(item);
  }
  return found;
}

function titlesOf(sentence: string, whole: string, links: Link[]): [url: string, title: string][] {
  const papers = links.filter(({ url }) => doiIn(url));
  const isOnly = new Set(links.map(({ url }) => url)).size === 1;
  return papers.flatMap(({ url, work, start, end }) => {
    const title =
      work ??
      titleInLink(whole.slice(Math.max(0, start - 10), start), whole.slice(start, end)) ??
      (isOnly ? titleInSentence(sentence) : undefined);
    return title ? [[url, title]] : [];
  });
}

function claimsOfBlock(
  { kind, text: whole, links, places }: Block,
  block: number,
  language: string,
): DraftClaim[] {
  const sentences = sentencesOf(whole, language, language === 'en' ? kindOfWord : undefined);
  const starts = sentences.map(({ index }) => index);
  const [cited, quoted] = [bySentence(starts, links), bySentence(starts, quotationsIn(whole))];
  const nearest = (index: number): string[] =>
    [
      ...new Set(
        links
          .filter(({ url }) => !citesFile(url))
          .toSorted((a, b) => Math.abs(a.end - index) - Math.abs(b.end - index))
          .map(({ url }) => url),
      ),
    ].slice(0, MOST_NEARBY);
  return sentences.flatMap((sentence, at) => {
    const { text, index } = sentence;
    const urls = [...new Set(cited[at]?.map(({ url }) => url))];
    const slip = slipIn(text, sentences[at - 1]?.text ?? '', language);
    if (urls.length === 0 && !slip && !statesSomething(text, kind)) return [];
    const quotations = quoted[at]?.map((quotation) => quotation.text) ?? [];
    const claim = cleanClaim(text);
    const titles = titlesOf(claim, whole, cited[at] ?? []);
    const withoutSums = slip || language !== 'en' ? null : withoutOwnSums(claim);
    return {
      text: claim,
      block,
      start: index,
      end: index + text.length,
      ...(places && { place: placeAt({ places }, index) }),
      urls,
      ...(titles.length > 0 && { titles: Object.fromEntries(titles) }),
      nearby: urls.length === 0 ? nearest(index).sort() : [],
      halves: language === 'en' ? halvesOf(sentence) : [],
      opening: sentences[0]?.text ?? text,
      quotations,
      slip,
      withoutSums,
    };
  });
}

/**
 * In the draft's order. A link covers the sentence that it stands in, and a footnote the one that it follows.
 * `known` keeps each block's claims, so that of the draft's next version only the changed blocks are tagged.
 */
export async function claimsOf(draft: Draft, known = new Map<string, DraftClaim[]>()): Promise<DraftClaim[]> {
  const sample = draft
    .filter((block) => !isUnread(block))
    .slice(0, 20)
    .map(({ text }) => text)
    .join(' ')
    .slice(0, 2_000);
  const language = (await sureLanguageOf(sample)) ?? 'en';
  const earlier = new Map(known);
  known.clear();
  const claims = draft.flatMap((block, at) => {
    const key = JSON.stringify([language, block]);
    const own = earlier.get(key) ?? (isUnread(block) ? [] : claimsOfBlock(block, at, language));
    known.set(key, own);
    return own.map((claim) => ({ ...claim, block: at }));
  });
  const names = mentionsIn(
    claims.map(({ text }) => text),
    language,
  );
  return claims.map((claim, at) => (names[at]?.length ? { ...claim, names: names[at] } : claim));
}

/** A finding holds for as long as the sentence and its links are the same, wherever it moves. */
export const keyOf = ({ text, urls, quotations, nearby }: DraftClaim): string =>
  JSON.stringify([text, urls, quotations, ...(nearby.length > 0 ? [nearby] : [])]);

/** What the user wrote about a sentence holds whatever the rest of its paragraph cites. */
export const ownKeyOf = (claim: DraftClaim): string => keyOf({ ...claim, nearby: [] });

/** The pages that it is read against. */
export const pagesOf = ({ urls, nearby }: DraftClaim): string[] => [...urls, ...nearby];
