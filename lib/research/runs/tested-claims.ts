import { truthOf } from '../datasets/labels';
import type { TestedClaim } from '../metrics/learn-then-test';
import type { ScoredRow } from './run-reader';

/** The first answer to each statement that is labelled true or false. A method that only scores has one cue. */
export function testedClaims(scoredRows: ScoredRow[]): TestedClaim[] {
  return scoredRows.flatMap(({ id, label, repeat, cues, score }) => {
    const truth = truthOf(label);
    const scored = score === null ? null : { gate: 0.5, score, cited: 0, barred: [] };
    return truth === null || repeat > 0 ? [] : [{ id, truth, cues: cues === undefined ? scored : cues }];
  });
}
