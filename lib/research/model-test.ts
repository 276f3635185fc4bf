import type { TrackRecord } from '@/lib/check/track-record';
import { toRow } from '@/lib/documents/tables/json-rows';
import { t } from '@/lib/locale/translate';
import { type Label, truthOf } from './datasets/labels';
import { sum } from './metrics/classification';
import { offerRates, type RateOffer } from './metrics/learn-then-test';
import { beatsBaseline, buildReport, type Report } from './report/report';
import { type Section, scoreHeader, sliceRow } from './report/section';
import { sectionsOf } from './report/sections';
import { sliceOf } from './report/slice';
import { type MethodName, methodTitle } from './runs/methods';
import { type ReadRun, RunReader } from './runs/run-reader';
import type { RunRow } from './runs/run-row';
import { testedClaims } from './runs/tested-claims';

export interface ModelTestResult {
  sections: Section[];
  trackRecord: TrackRecord;
  offers: RateOffer[];
}

function readAs(rows: RunRow[], method: MethodName): ReadRun {
  const reader = new RunReader({ method });
  for (const [index, row] of rows.entries()) reader.add(toRow(row, index + 1));
  return reader.finish();
}

export function trackRecordOf(report: Report): TrackRecord {
  const { binary } = report;
  // Only these can be right or wrong.
  const labelled = Object.entries(report.byLabel).filter(([label]) => truthOf(label as Label) !== null);
  const sizes = [true, false].map((truth) =>
    sum(labelled.map(([label, { total }]) => (truthOf(label as Label) === truth ? total : 0))),
  );
  const baseline = Math.max(...sizes) / sum(sizes);
  const interval = binary?.intervals.accuracy ?? null;
  return {
    asked: sum(sizes),
    answered: binary?.count ?? 0,
    accuracy: report.accuracy,
    interval,
    baselineAccuracy: binary && baseline,
    // Knowing which claims to answer is skill too, though every answer be the same.
    beatsBaseline: beatsBaseline(report) || (interval?.[0] ?? 0) > baseline,
    calibration: null,
  };
}

/** Everything that "Test this model" shows and stores, from a run of `caveat`. */
export function judgeModelTest(rows: RunRow[]): ModelTestResult {
  const run = readAs(rows, 'caveat');
  const report = buildReport(run);
  const [gate, explain] = [readAs(rows, 'uncertainty-enabled'), readAs(rows, 'explain-then-score')];
  const alone: Section = {
    title: t('Each prompt alone'),
    notes: [t('The paper suspects that binary prompts are the brittle ones.')],
    table: [
      scoreHeader(),
      ...[gate, explain].map(({ method, scoredRows }) => sliceRow(methodTitle(method), sliceOf(scoredRows))),
    ],
  };
  return {
    sections: sectionsOf(report).toSpliced(1, 0, alone),
    trackRecord: { ...trackRecordOf(report), byWindow: rows.every((row) => row.run.version >= 3) },
    offers: offerRates(testedClaims(run.scoredRows)),
  };
}
