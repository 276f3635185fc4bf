import { agrees, dimensionOf, valueAgrees } from './agree';
import { candidatesIn } from './candidates';
import type { Value } from './figure';
import { type Found, findFigures } from './find';
import { closeness, comparable, inOtherRole, kindOf, sameNoun } from './roles';

/** A figure of the claim that a passage does not bear out. `source` is the passage's figure in its place. */
export interface Mismatch {
  kind: 'amount' | 'year' | 'date';
  claim: string;
  source: string | null;
}

export interface Comparison {
  /** How many figures the claim has. */
  count: number;
  /** Whether one of them is not a date. */
  hasAmount: boolean;
  /** Those that the passage does not bear out. */
  mismatches: Mismatch[];
  /** The amounts that it bears out in other words. */
  respelled: { claim: string; source: string }[];
}

/** Whether separate figures add up to the claim's: both ends of a range, or a day and its year. */
function statedInParts({ first, last }: Found, sources: Found[]): boolean {
  const singles = sources.filter((source) => !source.last).map((source) => source.first);
  if (last) {
    const starts = sources.map((source) => source.first);
    const ends = sources.map((source) => source.last ?? source.first);
    return starts.some((start) => valueAgrees(first, start)) && ends.some((end) => valueAgrees(last, end));
  }
  if (first.type !== 'time' || !first.month || !first.years) return false;
  const isDay = (value: Value) =>
    value.type === 'time' && !value.years && valueAgrees({ ...first, years: undefined }, value);
  const year = { ...first, month: undefined, day: undefined };
  return singles.some(isDay) && singles.some((value) => valueAgrees(year, value));
}

/** "First" or "CO2" is a figure only where the passage numbers the same thing. */
function isFigure(claim: Found, sources: Found[]): boolean {
  if (!claim.doubtful) return true;
  const named = dimensionOf(claim.first).startsWith('name ');
  return sources.some(
    (source) => comparable(claim, source) && (named || (!source.doubtful && sameNoun(claim, source))),
  );
}

const LEAST_BARE_SUM = 1_000;

/** People leave the currency out: "we have forty thousand in the bank". */
function inCurrencyOf(claim: Found, source: Found): Found {
  const [{ first, last, isBare }, dimension] = [source, dimensionOf(claim.first)];
  const isSum = first.type === 'amount' && first.dimension === 'count' && first.value >= LEAST_BARE_SUM;
  return isSum && isBare && !last && dimension.startsWith('money') && !/\d/.test(source.text)
    ? { ...source, first: { ...first, dimension } }
    : source;
}

/** The passage's figure in the claim's place. One that belongs to another figure of the claim is left out. */
function nearest(claim: Found, claims: Found[], sources: Found[]): Found | undefined {
  const rank = (source: Found) =>
    closeness(claim, source) + (dimensionOf(claim.first) === dimensionOf(source.first) ? 0.5 : 0);
  return sources
    .filter((source) => comparable(claim, source) && !agrees(claim, source))
    .filter((source) => !source.doubtful || claim.doubtful || sameNoun(claim, source))
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, 4)
    .find(
      (source) =>
        !claims.some(
          (other) => agrees(other, source) && closeness(other, source) >= closeness(claim, source),
        ),
    );
}

/** The claim with these figures as the passage writes them. */
export function inWordsOfSource(claim: string, pairs: { claim: string; source: string | null }[]): string {
  return pairs.reduce((wording, pair) => wording.replace(pair.claim, (own) => pair.source ?? own), claim);
}

export function compareFigures(
  claim: string,
  passage: string,
  languages: { claim: string; passage: string },
): Comparison {
  const claims = findFigures(claim, languages.claim);
  const claimsNear = candidatesIn(claims);
  const sourcesNear = candidatesIn(findFigures(passage, languages.passage));
  const mismatches: Mismatch[] = [];
  const respelled: Comparison['respelled'] = [];
  let [count, hasAmount] = [0, false];
  for (const figure of claims) {
    const sources = sourcesNear(figure).map((source) => inCurrencyOf(figure, source));
    if (!isFigure(figure, sources)) continue;
    count++;
    hasAmount ||= kindOf(figure) === 'amount';
    const matches = sources.filter((source) => agrees(figure, source));
    const best = matches.sort((a, b) => closeness(figure, b) - closeness(figure, a))[0];
    if (best ? !inOtherRole(figure, best, claimsNear(figure), sources) : statedInParts(figure, sources)) {
      if (best && kindOf(figure) === 'amount' && !figure.doubtful && best.text !== figure.text)
        respelled.push({ claim: figure.text, source: best.text });
      continue;
    }
    const source = nearest(figure, claimsNear(figure), sources)?.text ?? null;
    mismatches.push({ kind: kindOf(figure), claim: figure.text, source });
  }
  return { count, hasAmount, mismatches, respelled };
}
