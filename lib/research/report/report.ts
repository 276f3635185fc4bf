import type { Usage } from '@/lib/check/schema';
import { addUsage } from '@/lib/check/usage';
import { costOf, knownPrice, type Price } from '@/lib/models/prices';
import { type Label, type Possibility, truthOf } from '../datasets/labels';
import { draw } from '../datasets/sample';
import { fitPlatt, type Reliability, reliability, tuneThreshold } from '../metrics/calibration';
import { applyPlatt, type Platt } from '../metrics/platt';
import {
  type CoveragePoint,
  coverageCurve,
  judgedOf,
  type MultiClass,
  measureMultiClass,
  scoredOf,
} from '../metrics/predictions';
import { type Variation, variationOf } from '../metrics/variation';
import type { MethodName } from '../runs/methods';
import type { ReadRun, ScoredRow } from '../runs/run-reader';
import { type Comparison, compare } from './comparison';
import { boldest, type Example, isRight } from './examples';
import { type PaperFigure, paperFigures } from './paper-figures';
import { firstRepeat, type Slice, sliceOf, slicesBy } from './slice';
import { type Stages, stagesOf } from './stages';

export interface ReportOptions {
  /** The run from which the threshold and the Platt fit are taken. */
  fit?: ReadRun;
  threshold?: number;
  /** Answer refusals at random from this seed, as the paper does. They are left out otherwise. */
  refusalSeed?: number;
  compare?: ReadRun;
  /** Each statement's distance from the training set, by its id. */
  distances?: Map<string, number>;
  price?: Price;
}

export interface Report extends Slice, MultiClass, Pick<ReadRun, 'missing' | 'doubled'> {
  method: MethodName;
  model: string | null;
  /** Null if the log does not say. */
  evidence: { sources: string[]; factCheckers: boolean } | null;
  /** Null for a method that gives its own verdict. */
  threshold: number | null;
  /** The best threshold on this very run, which flatters it. */
  bestThreshold: number | null;
  accuracy: number | null;
  weightedF1: number | null;
  macroF1: number | null;
  guessed: number;
  withoutMiddle: Slice | null;
  byPossibility: Partial<Record<Possibility, Slice>>;
  byLabel: Partial<Record<Label, Slice>>;
  platt: Platt | null;
  ece: { raw: number | null; platt: number | null };
  reliability: { raw: Reliability | null; platt: Reliability | null };
  coverageCurve: CoveragePoint[];
  variation: Variation | null;
  stages: Stages | null;
  usage: Usage | null;
  cost: number | null;
  worstMistakes: Example[];
  comparison: Comparison | null;
  paper: PaperFigure[];
}

function withGuesses(scoredRows: ScoredRow[], seed: number | undefined): ScoredRow[] {
  if (seed === undefined) return scoredRows;
  return scoredRows.map((scored) =>
    scored.status === 'refused'
      ? { ...scored, status: 'answered', guess: draw(seed, `guess ${scored.repeat} ${scored.id}`) }
      : scored,
  );
}

export function buildReport(run: ReadRun, options: ReportOptions = {}): Report {
  const all = withGuesses(run.scoredRows, options.refusalSeed);
  const scoredRows = firstRepeat(all);
  const scored = scoredOf(scoredRows);
  const fitted = options.fit ? scoredOf(firstRepeat(options.fit.scoredRows)) : [];
  const usesThreshold = scored.length > 0 && scoredRows.every(({ verdict }) => verdict === null);
  const threshold = usesThreshold
    ? (options.threshold ?? (fitted.length > 0 ? tuneThreshold(fitted) : 50))
    : 50;

  const slice = sliceOf(scoredRows, threshold);
  const judged = judgedOf(scoredRows, threshold);
  const platt = fitPlatt(fitted);
  const raw = scored.length > 0 ? reliability(scored, (score) => score / 100) : null;
  const calibrated = raw && platt && reliability(scored, (score) => applyPlatt(platt, score));
  const outsideMiddle = (scored: ScoredRow): ScoredRow =>
    scored.score !== null && Math.abs(scored.score - 50) <= 1 ? { ...scored, status: 'abstained' } : scored;
  const labelled = scoredRows.filter(({ label }) => truthOf(label) !== null);
  // A threshold that was fitted for one model and method would favour it over another.
  const isAlike = options.compare?.method === run.method && options.compare.info?.model === run.info?.model;
  const sharedThreshold = isAlike ? threshold : (options.threshold ?? 50);
  const usage = all.map((scored) => scored.usage).reduce(addUsage, null);
  const model = run.info?.model ?? null;

  return {
    method: run.method,
    model,
    evidence: run.info?.evidence
      ? { sources: run.info.evidence, factCheckers: run.info.factCheckers ?? false }
      : null,
    missing: run.missing,
    doubled: run.doubled,
    ...slice,
    threshold: usesThreshold ? threshold : null,
    bestThreshold: usesThreshold ? tuneThreshold(scored) : null,
    accuracy: slice.binary?.accuracy ?? null,
    weightedF1: slice.binary?.weightedF1 ?? null,
    macroF1: slice.binary?.macroF1 ?? null,
    guessed: scoredRows.filter(({ guess }) => guess !== undefined).length,
    ...measureMultiClass(scoredRows, run.info?.dataset === 'ct-fan'),
    withoutMiddle: usesThreshold ? sliceOf(scoredRows.map(outsideMiddle), threshold) : null,
    byPossibility: slicesBy(scoredRows, ({ possibility }) => possibility, threshold),
    byLabel: slicesBy(scoredRows, ({ label }) => label, threshold),
    platt,
    ece: { raw: raw?.ece ?? null, platt: calibrated?.ece ?? null },
    reliability: { raw, platt: calibrated },
    coverageCurve: coverageCurve(judged, threshold, labelled.length),
    variation: variationOf(all, threshold),
    stages: run.method === 'caveat' ? stagesOf(scoredRows) : null,
    usage,
    cost: costOf(usage, options.price ?? knownPrice(model)),
    worstMistakes: boldest(judged.filter((one) => !isRight(one))),
    comparison: options.compare
      ? compare(scoredRows, options.compare, sharedThreshold, options.distances)
      : null,
    paper: paperFigures(run, threshold !== 50),
  };
}

/** Whether the answers show skill, and not only the dataset's share of false claims. */
export function beatsBaseline({ binary }: Slice): boolean {
  return (
    binary !== null && binary.macroF1 > binary.baseline.macroF1 && binary.intervals.balancedAccuracy[0] > 0.5
  );
}
