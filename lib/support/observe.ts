import { claimParts } from '@/lib/text/clauses';
import { compareFigures, inWordsOfSource } from '@/lib/text/figures/compare';
import { quotationsIn } from '@/lib/text/quotations';
import { sentencesOf } from '@/lib/text/sentences';
import { sureLanguageOf } from '@/lib/text/words';
import { hearsayOrHedge } from './hearsay';
import { misquotes } from './misquotes';
import { overlapOf } from './overlap';
import { MOST_QUOTED, POLICIES } from './policy';
import { readingText } from './reading-text';
import type { Caution, Observation, Passage, Stance } from './schema';
import { opensWithPronoun, sharesSubject } from './subject';
import type { Verifier } from './verifier';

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
const { least } = POLICIES.verifier;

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
  const text = readingText(passages);
  const own = (await sureLanguageOf(text)) ?? language;
  const { mismatches, respelled, hasAmount } = compareFigures(claim, text, { claim: language, passage: own });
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
      isAnybody || (own === language && !sharesSubject(text, claim, language, differing.length > 0)),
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
  const relevances = passages.flatMap(({ relevance }) => relevance ?? []);
  return {
    numbers,
    chances,
    cautions: isRated ? [] : cautions.flatMap(([caution, applies]) => (applies ? caution : [])),
    mismatches,
    overlap: overlapOf(aligned, text, language),
    ...(relevances.length > 0 && { relevance: Math.max(...relevances) }),
    source: passages[0]?.url ?? passages[0]?.title,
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

/** Each passage alone, then the best together, then each part of the claim. */
async function observeAll({ text, language }: Claim, evidence: Evidence, look: Look): Promise<Observation[]> {
  const found: Observation[] = [];
  for (const [at, { rating }] of evidence.passages.entries()) if (!rating) found.push(await look([at + 1]));

  const usable = found
    .filter(({ cautions }) => !cautions.some((code) => ['other-language', 'asked', 'retold'].includes(code)))
    .flatMap(({ numbers }) => numbers);
  const surest = (stance: Stance): number[] | undefined =>
    found.find(({ chances, cautions }) => cautions.length === 0 && (chances?.[stance] ?? 0) >= least[stance])
      ?.numbers;
  const lead = surest('supports') ?? surest('contradicts');
  const fits = (numbers: number[]): boolean =>
    pick(evidence, numbers).flatMap((passage) => sentencesOf(passage.text)).length <= MOST_QUOTED;
  const together = lead
    ? [...new Set([...lead, ...usable])].slice(0, MOST_QUOTED).sort((a, b) => a - b)
    : usable.filter((_, at) => fits(usable.slice(0, at + 1)));
  if (together.length > 1) found.push(await look(together));

  const quote = lead ?? surest('supports');
  for (const part of language === 'en' ? claimParts(text) : []) {
    for (const numbers of quote ? [quote] : usable.slice(0, 2).map((number) => [number]))
      found.push(await look(numbers, { part }));
  }
  return found;
}

/** What the models and code find in the passages. It chooses what to read, and leaves what that comes to to `weigh`. */
export function observe(claim: Claim, evidence: Evidence, verifier?: Verifier): Promise<Observation[]> {
  const altered = misquotes(
    claim.quotations ?? quotationsIn(claim.text).map(({ text }) => text),
    evidence.whole,
  );
  const look: Look = async (numbers, more = {}) => {
    const found = await observeText({ ...claim, text: more.part ?? claim.text }, evidence, numbers, verifier);
    const isPromising =
      !more.part && (found.chances?.supports ?? 0) >= (more.cited ? POLICIES.citation.least : least).supports;
    const { retold, hedge } =
      verifier && isPromising && found.mismatches.length === 0
        ? await hearsayOrHedge(readingText(pick(evidence, numbers)), claim.text, verifier)
        : {};
    if (retold) found.cautions.push('retold');
    return { ...found, ...more, ...(hedge && { hedge }), ...(altered.length > 0 && { misquotes: altered }) };
  };
  if (!evidence.cited) return observeAll(claim, evidence, look);
  if (evidence.cited.size > 0) return observeCited(evidence.cited, look);
  // With no citation, code still compares the best passage's figures, and looks for them in the others.
  const numbers = evidence.passages.map((_, at) => at + 1);
  const best = evidence.passages.findIndex(({ rank = 0 }) => rank === 0) + 1 || 1;
  return Promise.all([[best], numbers].map((some) => observeText(claim, evidence, some)));
}
