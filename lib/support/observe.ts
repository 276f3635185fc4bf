import { claimParts } from '@/lib/text/clauses';
import { compareFigures, inWordsOfSource } from '@/lib/text/figures/compare';
import { quotationsIn } from '@/lib/text/quotations';
import { sureLanguageOf } from '@/lib/text/words';
import { inClaimsYears } from './columns';
import { leansBack } from './cover';
import { hedgeIn } from './hedges';
import { misquotes } from './misquotes';
import { misattributed, misspelt } from './names';
import { overlapOf } from './overlap';
import { HEDGES, MOST_QUOTED, MOST_SOURCES, POLICIES, RELEVANCE } from './policy';
import { readingText, sourceOf } from './reading-text';
import type { Caution, Observation, Passage, Stance } from './schema';
import { strayYears } from './stray-years';
import { opensWithPronoun, sharesSubject } from './subject';
import type { Verifier } from './verifier';
import { faultsOf } from './weigh';

export interface Claim {
  text: string;
  language: string;
  /** Those that it holds or is a part of, where they reach beyond its text. */
  quotations?: string[];
  /** The words that a correction brought into it. */
  added?: string;
}

export interface Evidence {
  passages: Passage[];
  /** All of the text that they were chosen from. Quotations are looked for there. */
  whole: string;
  /** Set where a language model read them: each passage that it cited, by number, with its side. */
  cited?: Map<number, Stance>;
  /** The numbers of those that nothing but a search ties to the claim. */
  onlyFound?: number[];
}

type Look = (numbers: number[], more?: Pick<Observation, 'part' | 'cited'>) => Promise<Observation>;

const ENDS_IN_QUESTION = /\?["'”’»)\s]*$/;

const pick = ({ passages }: Evidence, numbers: number[]): Passage[] =>
  numbers.map((number) => passages[number - 1] as Passage);

/** The verifier's reading of some passages as one text, with what code finds in them. */
async function observeText(
  { text: claim, language, added = '' }: Claim,
  evidence: Evidence,
  numbers: number[],
  verifier?: Verifier,
): Promise<Observation> {
  const passages = pick(evidence, numbers);
  const text = readingText(inClaimsYears(claim, passages));
  const own = (await sureLanguageOf(text)) ?? language;
  const languages = { claim: language, passage: own };
  const { respelled, hasAmount, ...compared } = compareFigures(claim, text, languages);
  const mismatches =
    compared.mismatches.length > 0
      ? compared.mismatches
      : strayYears(
          claim,
          passages.map((passage) => passage.text),
          languages,
        );
  const differing = mismatches.filter(({ source }) => source);
  // Code has found these amounts equal, so the model is not left to convert or round them.
  const aligned = inWordsOfSource(claim, respelled);
  const isForeign = language === 'en' && own !== 'en';
  // A fact-check's text is the claim that it reviewed. Its rating takes the side.
  const isRated = passages.some(({ rating }) => rating);
  const chances = verifier && !isForeign && !isRated ? await verifier.read(text, aligned) : null;
  // A search for "She won in 2009" finds whoever did.
  const isAnybody =
    language === 'en' &&
    opensWithPronoun(claim) &&
    numbers.some((number) => evidence.onlyFound?.includes(number));
  const cautions: [Caution, unknown][] = [
    ['other-language', isForeign],
    // Words can be compared only within one language.
    [
      'other-subject',
      isAnybody || (language !== 'en' && own === language && !sharesSubject(text, claim, language)),
    ],
    [hasAmount ? 'other-time' : 'other-date', differing.some(({ kind }) => kind !== 'amount')],
    [
      'same-figures',
      !chances &&
        respelled.length > 0 &&
        mismatches.length === 0 &&
        !overlapOf(aligned, text, language).lacking,
    ],
    ['asked', ENDS_IN_QUESTION.test(text)],
    ['new-words', overlapOf(added, text, language).lacking],
  ];
  const sources = [...new Set(passages.map(sourceOf))];
  const relevances = passages.flatMap(({ relevance }) => relevance ?? []);
  return {
    numbers,
    chances,
    cautions: isRated ? [] : cautions.flatMap(([caution, applies]) => (applies ? caution : [])),
    mismatches,
    overlap: overlapOf(aligned, text, language),
    ...(relevances.length > 0 && { relevance: Math.max(...relevances) }),
    ...(sources.length === 1 && { source: sources[0] }),
  };
}

/** Each cited passage alone, and together those that are cited in support and give no other figure. */
async function observeCited(cited: Map<number, Stance>, look: Look): Promise<Observation[]> {
  const alone: Observation[] = [];
  for (const [number, stance] of cited) alone.push(await look([number], { cited: stance }));
  const joined = alone
    .filter((found) => found.cited === 'supports' && found.mismatches.every(({ source }) => !source))
    .flatMap(({ numbers }) => numbers);
  return joined.length > 1 ? [...alone, await look(joined, { cited: 'supports' })] : alone;
}

/** The best sentence, the best two and so on, each with the one that it leans on. */
function shorterQuotes(numbers: number[], { passages }: Evidence, language: string): number[][] {
  const at = (number: number): Passage => passages[number - 1] as Passage;
  const ranked = numbers.toSorted((a, b) => (at(a).rank ?? 0) - (at(b).rank ?? 0));
  const withLead = (number: number): number[] =>
    numbers.includes(number - 1) &&
    at(number - 1).place === (at(number).place ?? 0) - 1 &&
    leansBack(at(number).text, language)
      ? [number - 1, number]
      : [number];
  return ranked
    .map((_, count) => [...new Set(ranked.slice(0, count + 1).flatMap(withLead))].sort((a, b) => a - b))
    .filter(({ length }) => length <= MOST_QUOTED && length < numbers.length);
}

/** All passages as one text. They are read again only for a shorter quote, a second source, or the part at fault. */
async function observeAll({ text, language }: Claim, evidence: Evidence, look: Look): Promise<Observation[]> {
  const policy = language === 'en' ? POLICIES.verifier : POLICIES.multilingual;
  const { least } = policy;
  const found = new Map<string, Observation>();
  async function read(numbers: number[], part?: string): Promise<Observation> {
    const key = `${numbers} ${part}`;
    found.set(key, found.get(key) ?? (await look(numbers, part ? { part } : {})));
    return found.get(key) as Observation;
  }
  const all = evidence.passages.flatMap(({ rating }, at) => (rating ? [] : at + 1));
  if (all.length === 0) return [];
  const { chances, overlap } = await read(all);
  const side = (['supports', 'contradicts'] as const).find(
    (stance) => (chances?.[stance] ?? 0) >= least[stance],
  );

  let quote: Observation | undefined;
  for (const numbers of side ? shorterQuotes(all, evidence, language) : []) {
    // A reader must find the claim's parts in the quote, although the model may not need them.
    const { share } = overlapOf(text, readingText(pick(evidence, numbers)), language);
    if (side === 'supports' && share < (overlap?.share ?? 0) * RELEVANCE.shareOfQuote) continue;
    const shorter = await read(numbers);
    if (side && faultsOf(shorter, side, policy).length > 0) continue;
    quote = shorter;
    break;
  }

  const sources = [...new Set(pick(evidence, all).map(sourceOf))];
  const ofSource = (source: string): number[] =>
    all.filter((number) => sourceOf(evidence.passages[number - 1] as Passage) === source);
  const bearing = sources.filter((source) =>
    pick(evidence, ofSource(source)).some(({ relevance = 0 }) => relevance >= RELEVANCE.toContradict),
  );
  for (const source of bearing.length > 1 ? bearing.slice(0, MOST_SOURCES) : [])
    if (source !== quote?.source) await read(ofSource(source));

  if (language === 'en' && (chances?.supports ?? 0) < least.supports)
    for (const part of claimParts(text)) await read(quote?.numbers ?? all, part);
  return [...found.values()];
}

/** What the models and code find in the passages. It chooses what to read, and leaves what that comes to to `weigh`. */
export function observe(claim: Claim, evidence: Evidence, verifier?: Verifier): Promise<Observation[]> {
  const { text, language, quotations = quotationsIn(text).map((quotation) => quotation.text) } = claim;
  const { passages, whole, cited } = evidence;
  const altered = misquotes(quotations, whole);
  const read = cited ? pick(evidence, [...cited.keys()]) : passages;
  const names = [
    ...misspelt(text, readingText(read), whole, language),
    ...(language === 'en' ? misattributed(text, quotations, whole) : []),
  ];
  const look: Look = async (numbers, more = {}) => {
    const found = await observeText(
      { ...claim, text: more.part ?? text },
      evidence,
      numbers,
      cited?.size === 0 ? undefined : verifier,
    );
    const isDeciding = cited
      ? more.cited === 'supports'
      : !more.part && found.numbers.length === passages.filter(({ rating }) => !rating).length;
    const isPromising =
      isDeciding && (found.chances?.supports ?? 0) >= HEDGES.support && found.mismatches.length === 0;
    const hedge =
      verifier && isPromising && (await hedgeIn(readingText(pick(evidence, numbers)), text, verifier));
    return {
      ...found,
      ...more,
      ...(hedge && { hedge }),
      ...(altered.length > 0 && { misquotes: altered }),
      ...(names.length > 0 && { names }),
    };
  };
  if (!cited) return observeAll(claim, evidence, look);
  if (cited.size > 0) return observeCited(cited, look);
  // With no citation, code still compares the best passage's figures, and looks for them in the others.
  const best = passages.findIndex(({ rank = 0 }) => rank === 0) + 1 || 1;
  return Promise.all([look([best]), look(passages.map((_, at) => at + 1))]);
}
