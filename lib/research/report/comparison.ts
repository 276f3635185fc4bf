import { type DistanceGap, distanceGap } from '../metrics/distance-gap';
import { judgedOf } from '../metrics/predictions';
import type { MethodName } from '../runs/methods';
import type { ReadRun, ScoredRow } from '../runs/run-reader';
import { boldest, type Example, isRight } from './examples';
import { firstRepeat, type Slice, sliceOf } from './slice';

export interface Comparison {
  method: MethodName;
  model: string | null;
  /** Both runs' scores are split here. */
  threshold: number;
  own: Slice;
  other: Slice;
  /** Statements that both runs answered. */
  shared: number;
  bothRight: number;
  onlyThisRight: number;
  onlyOtherRight: number;
  distance: DistanceGap | null;
  onlyThisExamples: Example[];
  onlyOtherExamples: Example[];
}

/** The paper's §4.5. */
export function compare(
  ownReadings: ScoredRow[],
  run: ReadRun,
  threshold: number,
  distances?: Map<string, number>,
): Comparison {
  const scoredRows = firstRepeat(run.scoredRows);
  const others = new Map(judgedOf(scoredRows, threshold).map((other) => [other.scored.id, other]));
  const pairs = judgedOf(ownReadings, threshold).flatMap((own) => {
    const other = others.get(own.scored.id);
    // Files with no ids are numbered alike, so there the text must match too.
    const same =
      other?.truth === own.truth &&
      (!own.scored.id.startsWith('row-') || other.scored.statement === own.scored.statement);
    return same && own.scored.guess === undefined ? [{ own, other }] : [];
  });
  const onlyThis = pairs.filter(({ own, other }) => isRight(own) && !isRight(other));
  const onlyOther = pairs.filter(({ own, other }) => !isRight(own) && isRight(other));
  const distancesOf = (some: typeof pairs): number[] =>
    some.flatMap(({ own }) => distances?.get(own.scored.id) ?? []);
  return {
    distance: distanceGap(distancesOf(onlyThis), distancesOf(onlyOther)),
    method: run.method,
    model: run.info?.model ?? null,
    threshold,
    own: sliceOf(ownReadings, threshold),
    other: sliceOf(scoredRows, threshold),
    shared: pairs.length,
    bothRight: pairs.filter(({ own, other }) => isRight(own) && isRight(other)).length,
    onlyThisRight: onlyThis.length,
    onlyOtherRight: onlyOther.length,
    onlyThisExamples: boldest(onlyThis.map(({ own }) => own)),
    onlyOtherExamples: boldest(onlyOther.map(({ other }) => other)),
  };
}
