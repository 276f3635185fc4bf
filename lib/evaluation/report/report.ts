import { addUsage, type Usage } from '@/lib/check/model';
import { costOf, knownPrice, type Price } from '@/lib/models/prices';
import { type Label, type Possibility, truthOf } from '../datasets/labels';
import { draw } from '../datasets/sample';
import { fitPlatt, type Reliability, reliability, tuneThreshold } from '../metrics/calibration';
import type { Measured } from '../metrics/classification';
import { applyPlatt, type Platt } from '../metrics/platt';
import {
  type CoveragePoint,
  coverageCurve,
  type Judged,
  judgedOf,
  type MultiClass,
  measureBinary,
  measureMultiClass,
  scoredOf,
} from '../metrics/predictions';
import { type Variation, variationOf } from '../metrics/variation';
import type { MethodName } from '../runs/methods';
import type { Reading, ReadRun } from '../runs/reading';
import { type PaperFigure, paperFigures } from './paper-figures';

export interface ReportOptions {
  /** The run from which the threshold and the Platt fit are taken. */
  fit?: ReadRun;
  threshold?: number;
  /** Answer refusals at random from this seed, as the paper does. They are left out otherwise. */
  refusalSeed?: number;
  compare?: ReadRun;
  price?: Price;
}

/** Some of a run's statements. Coverage is over those whose request did not fail. */
export interface Slice {
  total: number;
  answered: number;
  abstained: number;
  refused: number;
  failed: number;
  coverage: number | null;
  binary: Measured | null;
}

export interface Example {
  id: string;
  statement: string;
  label: Label;
  predicted: boolean;
  score: number | null;
}

export interface Comparison {
  method: MethodName;
  model: string | null;
  other: Slice;
  /** Statements that both runs answered. */
  shared: number;
  bothRight: number;
  onlyThisRight: number;
  onlyOtherRight: number;
  onlyThisExamples: Example[];
  onlyOtherExamples: Example[];
}

export interface Report extends Slice, MultiClass {
  method: MethodName;
  model: string | null;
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
  usage: Usage | null;
  cost: number | null;
  worstMistakes: Example[];
  comparison: Comparison | null;
  paper: PaperFigure[];
}

const EXAMPLES = 8;

export function sliceOf(readings: Reading[], threshold = 50): Slice {
  const count = (wanted: Reading['status']): number =>
    readings.filter(({ status }) => status === wanted).length;
  const [total, answered, failed] = [readings.length, count('answered'), count('failed')];
  const coverage = total > failed ? answered / (total - failed) : null;
  const binary = measureBinary(judgedOf(readings, threshold));
  return {
    total,
    answered,
    abstained: count('abstained'),
    refused: count('refused'),
    failed,
    coverage,
    binary,
  };
}

function slicesBy<Key extends string>(
  readings: Reading[],
  keyOf: (reading: Reading) => Key | null,
  threshold: number,
): Partial<Record<Key, Slice>> {
  const keys = [...new Set(readings.map(keyOf))].filter((key) => key !== null).sort();
  const entries = keys.map((key) => [
    key,
    sliceOf(
      readings.filter((reading) => keyOf(reading) === key),
      threshold,
    ),
  ]);
  return Object.fromEntries(entries);
}

/** The answers given with the most confidence come first. */
function boldest(judged: Judged[]): Example[] {
  const boldness = ({ reading: { score, label } }: Judged): number =>
    Math.abs((score ?? 50) - 50) + (label === 'true' || label === 'pants-fire' ? 0.5 : 0);
  return judged
    .filter(({ reading }) => reading.guess === undefined)
    .sort((a, b) => boldness(b) - boldness(a) || (a.reading.id < b.reading.id ? -1 : 1))
    .slice(0, EXAMPLES)
    .map(({ reading: { id, statement, label, score }, predicted }) => ({
      id,
      statement,
      label,
      predicted,
      score,
    }));
}

const isRight = ({ truth, predicted }: Judged): boolean => truth === predicted;
const firstRepeat = (readings: Reading[]): Reading[] => readings.filter(({ repeat }) => repeat === 0);

/** The paper's §4.5. The other run's scores are split at 50. */
function compare(judged: Judged[], run: ReadRun): Comparison {
  const readings = firstRepeat(run.readings);
  const others = new Map(judgedOf(readings, 50).map((other) => [other.reading.id, other]));
  const pairs = judged.flatMap((own) => {
    const other = others.get(own.reading.id);
    // Files with no ids are numbered alike, so there the text must match too.
    const same =
      other?.truth === own.truth &&
      (!own.reading.id.startsWith('row-') || other.reading.statement === own.reading.statement);
    return same && own.reading.guess === undefined ? [{ own, other }] : [];
  });
  const onlyThis = pairs.filter(({ own, other }) => isRight(own) && !isRight(other));
  const onlyOther = pairs.filter(({ own, other }) => !isRight(own) && isRight(other));
  return {
    method: run.method,
    model: run.info?.model ?? null,
    other: sliceOf(readings),
    shared: pairs.length,
    bothRight: pairs.filter(({ own, other }) => isRight(own) && isRight(other)).length,
    onlyThisRight: onlyThis.length,
    onlyOtherRight: onlyOther.length,
    onlyThisExamples: boldest(onlyThis.map(({ own }) => own)),
    onlyOtherExamples: boldest(onlyOther.map(({ other }) => other)),
  };
}

function withGuesses(readings: Reading[], seed: number | undefined): Reading[] {
  if (seed === undefined) return readings;
  return readings.map((reading) =>
    reading.status === 'refused'
      ? { ...reading, status: 'answered', guess: draw(seed, `guess ${reading.repeat} ${reading.id}`) }
      : reading,
  );
}

export function buildReport(run: ReadRun, options: ReportOptions = {}): Report {
  const all = withGuesses(run.readings, options.refusalSeed);
  const readings = firstRepeat(all);
  const scored = scoredOf(readings);
  const fitted = options.fit ? scoredOf(firstRepeat(options.fit.readings)) : [];
  const usesThreshold = scored.length > 0 && readings.every(({ verdict }) => verdict === null);
  const threshold = usesThreshold
    ? (options.threshold ?? (fitted.length > 0 ? tuneThreshold(fitted) : 50))
    : 50;

  const slice = sliceOf(readings, threshold);
  const judged = judgedOf(readings, threshold);
  const platt = fitPlatt(fitted);
  const raw = scored.length > 0 ? reliability(scored, (score) => score / 100) : null;
  const calibrated = raw && platt && reliability(scored, (score) => applyPlatt(platt, score));
  const outsideMiddle = (reading: Reading): Reading =>
    reading.score !== null && Math.abs(reading.score - 50) <= 1
      ? { ...reading, status: 'abstained' }
      : reading;
  const labelled = readings.filter(({ label, status }) => truthOf(label) !== null && status !== 'failed');
  const usage = all.map((reading) => reading.usage).reduce(addUsage, null);
  const model = run.info?.model ?? null;

  return {
    method: run.method,
    model,
    ...slice,
    threshold: usesThreshold ? threshold : null,
    bestThreshold: usesThreshold ? tuneThreshold(scored) : null,
    accuracy: slice.binary?.accuracy ?? null,
    weightedF1: slice.binary?.weightedF1 ?? null,
    macroF1: slice.binary?.macroF1 ?? null,
    guessed: readings.filter(({ guess }) => guess !== undefined).length,
    ...measureMultiClass(readings, run.info?.dataset === 'ct-fan'),
    withoutMiddle: usesThreshold ? sliceOf(readings.map(outsideMiddle), threshold) : null,
    byPossibility: slicesBy(readings, ({ possibility }) => possibility, threshold),
    byLabel: slicesBy(readings, ({ label }) => label, threshold),
    platt,
    ece: { raw: raw?.ece ?? null, platt: calibrated?.ece ?? null },
    reliability: { raw, platt: calibrated },
    coverageCurve: coverageCurve(judged, threshold, labelled.length),
    variation: variationOf(all, threshold),
    usage,
    cost: costOf(usage, options.price ?? knownPrice(model)),
    worstMistakes: boldest(judged.filter((one) => !isRight(one))),
    comparison: options.compare ? compare(judged, options.compare) : null,
    paper: paperFigures(run, threshold !== 50),
  };
}

/** Whether the answers show skill, and not only the dataset's share of false claims. */
export function beatsBaseline({ binary }: Slice): boolean {
  return (
    binary !== null && binary.macroF1 > binary.baseline.macroF1 && binary.intervals.balancedAccuracy[0] > 0.5
  );
}
