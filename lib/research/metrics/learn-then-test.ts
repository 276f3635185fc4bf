import {
  type Cues,
  cuesToFeatures,
  ERROR_RATES,
  type ErrorBound,
  strengthOf,
  VERDICTS,
  type Verdict,
  verdictUnder,
} from '@/lib/check/error-bound';
import { sample } from '../datasets/sample';
import { fitSoftmax } from '../embeddings/softmax-regression';
import { binomialTail } from './binomial';

// Learn then Test (Angelopoulos et al., 2021), with its split fixed-sequence testing.

export interface TestedClaim {
  id: string;
  truth: boolean;
  /** Null if the check failed, or gave no readable answer. */
  cues: Cues | null;
}

export interface RateOffer {
  oneIn: ErrorBound['oneIn'];
  /** Null if neither verdict could be certified. */
  bound: ErrorBound | null;
  /** About how many more claims it would take to certify another verdict. Null if more would not help. */
  moreClaims: number | null;
}

// Each verdict gets half of the 10%, so that both bounds hold together with 90% confidence.
const RISK = 0.05;
const FITTED_SHARE = 1 / 3;
const MOST_GROWTH = 100;

interface Tally {
  given: number;
  wrong: number;
}

/** Some claims, and as many true as false ones among them. A verdict must pass on both. */
type Mixes = [asTested: TestedClaim[], even: TestedClaim[]];

function mixesOf(claims: TestedClaim[]): Mixes {
  const classes = [true, false].map((wanted) => claims.filter(({ truth }) => truth === wanted));
  const size = Math.min(...classes.map(({ length }) => length));
  return [claims, classes.flatMap((some) => some.slice(0, size))];
}

function fitWeights(claims: TestedClaim[]): number[] {
  const answered = claims.flatMap(({ cues, truth }) => (cues ? [{ cues, truth }] : []));
  if (answered.length === 0) return [0, 0, 0, 0];
  const predict = fitSoftmax(
    answered.map(({ cues }) => Float32Array.from(cuesToFeatures(cues).slice(1))),
    answered.map(({ truth }) => Number(truth)),
    2,
  );
  const [constant = 0, ...others] = [-1, 0, 1, 2].map((own) => {
    const [no = 0, yes = 0] = predict(Float32Array.from([0, 1, 2], (at) => Number(at === own)));
    return Math.log(yes / no);
  });
  return [constant, ...others.map((logOdds) => logOdds - constant)];
}

/** One verdict's tallies in each mix, at each of `levels`, which fall. */
function talliesAt(levels: number[], verdict: Verdict, mixes: Mixes, weights: number[]): Tally[][] {
  const byMix = mixes.map((claims) => {
    const waiting = claims
      .flatMap(({ cues, truth }) => (cues ? { strength: strengthOf(verdict, cues, weights), truth } : []))
      .sort((a, b) => a.strength - b.strength || 0);
    const tally = { given: 0, wrong: 0 };
    return levels.map((level) => {
      while ((waiting.at(-1)?.strength ?? Number.NEGATIVE_INFINITY) >= level) {
        tally.given += 1;
        tally.wrong += Number(String(waiting.pop()?.truth) !== verdict);
      }
      return { ...tally };
    });
  });
  return levels.map((_, at) => byMix.map((tallies) => tallies[at] as Tally));
}

/** The p-value of "wrong more often than `rate`", had the sample been `growth` times its size. */
function pValue(tallies: Tally[], rate: number, growth = 1): number {
  return Math.max(
    ...tallies.map(({ given, wrong }) =>
      binomialTail(Math.round(wrong * growth), Math.round(given * growth), rate),
    ),
  );
}

/** By how much the sample must grow for these tallies to pass, if its errors stay as frequent. */
function growthNeeded(tallies: Tally[], rate: number): number {
  if (tallies.some(({ given, wrong }) => wrong >= given * rate)) return Number.POSITIVE_INFINITY;
  for (let growth = 1.25; growth <= MOST_GROWTH; growth *= 1.1)
    if (pValue(tallies, rate, growth) <= RISK) return growth;
  return Number.POSITIVE_INFINITY;
}

// Log-odds from 6 down to just above 0, so that no claim can get both verdicts.
const LEVELS = Array.from({ length: 60 }, (_, at) => (60 - at) / 10);

/** For each rate, the loosest thresholds that these claims certify. */
export function offerRates(claims: TestedClaim[], seed = 0): RateOffer[] {
  const shuffled = sample(claims, claims.length, seed + 3);
  const cut = Math.round(claims.length * FITTED_SHARE);
  const [fitted, certifying] = [mixesOf(shuffled.slice(0, cut)), mixesOf(shuffled.slice(cut))];
  const weights = fitWeights(fitted[1]);
  const sides = VERDICTS.map((verdict) =>
    [fitted, certifying].map((mixes) => talliesAt(LEVELS, verdict, mixes, weights)),
  );

  return ERROR_RATES.map((oneIn) => {
    const rate = 1 / oneIn;
    const [forTrue, forFalse] = sides.map(([learned = [], tested = []]) => {
      // The fitted rows choose where to start. The others are tested from there until one level fails.
      const hopes = learned.map((tallies) => pValue(tallies, rate));
      const start = hopes.lastIndexOf(Math.min(...hopes));
      const failed = tested.findIndex((tallies, at) => at >= start && pValue(tallies, rate) > RISK);
      if (failed !== start)
        return { least: LEVELS.at(failed < 0 ? -1 : failed - 1) as number, growth: Number.POSITIVE_INFINITY };
      return { least: null, growth: Math.min(...tested.map((tallies) => growthNeeded(tallies, rate))) };
    });
    const rule = { weights, least: { true: forTrue?.least ?? null, false: forFalse?.least ?? null } };
    const answers =
      certifying[0].filter(({ cues }) => cues && verdictUnder(rule, cues)).length / certifying[0].length;
    const growth = Math.min(forTrue?.growth ?? 0, forFalse?.growth ?? 0);
    return {
      oneIn,
      bound: answers > 0 ? { oneIn, ...rule, answers } : null,
      moreClaims: Number.isFinite(growth) ? Math.ceil((claims.length * (growth - 1)) / 10) * 10 : null,
    };
  });
}
