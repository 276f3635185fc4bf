import { methodTitle } from '../runs/methods';
import type { Report } from './report';
import { describeExample, percent, type Section, scoreHeader, sliceRow } from './section';

// Only the command line makes repeats and comparisons, so these sections are in English alone.

export function reportTitle({ method, model }: Pick<Report, 'method' | 'model'>): string {
  return model ? `${methodTitle(method)} on ${model}` : methodTitle(method);
}

export function variation({ variation: found }: Report): Section | null {
  return (
    found && {
      title: `Variation over ${found.repeats} repeats`,
      notes: ['The other sections use the first repeat alone.'],
      table: [
        ['Accuracy', 'No number', 'Mean SD', 'Max SD', 'Widest range', 'Ranges over 50'],
        [
          `${percent(found.meanAccuracy)} ± ${percent(found.accuracySd)}`,
          ...[found.nonNumeric, found.meanSd, found.maxSd, found.maxPeakToPeak, found.largePeakToPeak].map(
            (value) => String(Number(value.toFixed(1))),
          ),
        ],
      ],
    }
  );
}

export function comparison(report: Report): Section[] {
  const found = report.comparison;
  if (!found) return [];
  const { shared, bothRight, onlyThisRight, onlyOtherRight, distance } = found;
  return [
    {
      title: `Compared with ${reportTitle(found)}`,
      notes: [
        `Of ${shared} statements that both answered, both were right on ${bothRight}, this run alone on ${onlyThisRight}, and the other alone on ${onlyOtherRight}.`,
        `Scores are split at ${found.threshold} in both.`,
        ...(distance
          ? [
              `The nearest training example is on average ${distance.onlyThis.toFixed(3)} away where this run alone is right, and ${distance.onlyOther.toFixed(3)} where the other is (cosine distance; permutation test, p = ${distance.p.toPrecision(2)}).`,
            ]
          : []),
      ],
      table: [scoreHeader(), sliceRow('This run', found.own), sliceRow('The other', found.other)],
    },
    { title: 'Right in this run alone', notes: [], examples: found.onlyThisExamples.map(describeExample) },
    { title: 'Right in the other alone', notes: [], examples: found.onlyOtherExamples.map(describeExample) },
  ];
}
