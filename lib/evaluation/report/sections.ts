import { dollars } from '@/lib/models/prices';
import type { Measured, Scores } from '../metrics/classification';
import { methodTitle } from '../runs/methods';
import type { Example } from './examples';
import { beatsBaseline, type Report } from './report';
import type { Slice } from './slice';

export interface Series {
  name: string;
  points: [x: number, y: number][];
  /** A line to compare with, not a measurement. */
  guide?: boolean;
}

/** Both axes run from 0 to 1. */
export interface Plot {
  title: string;
  x: string;
  y: string;
  series: Series[];
}

/** One part of a report, which the terminal, the HTML file and the extension each draw in their own way. */
export interface Section {
  title: string;
  notes: string[];
  /** The first row is the header. */
  table?: string[][];
  examples?: string[];
  plots?: Plot[];
}

export function percent(share: number | null | undefined): string {
  return typeof share === 'number' && Number.isFinite(share) ? (share * 100).toFixed(1) : '–';
}

function scoreCells(measured: Measured | null): string[] {
  const cell = (name: keyof Scores): string =>
    measured ? `${percent(measured[name])} (${measured.intervals[name].map(percent).join('–')})` : '–';
  const baseline = measured
    ? `${percent(measured.baseline.accuracy)} / ${percent(measured.baseline.macroF1)}`
    : '–';
  return [cell('accuracy'), cell('weightedF1'), cell('macroF1'), baseline];
}

export const SCORE_HEADER = ['', 'Coverage', 'Accuracy', 'Weighted F1', 'Macro F1', 'Baseline'];

export function sliceRow(name: string, slice: Slice): string[] {
  return [name, percent(slice.coverage), ...scoreCells(slice.binary)];
}

function describeExample({ statement, label, predicted, score }: Example): string {
  return `Labelled ${label}, answered ${predicted}${score === null ? '' : ` (${score})`}: ${statement.replace(/\s+/g, ' ')}`;
}

function results(report: Report): Section {
  const { total, answered, abstained, refused, failed, guessed, threshold, bestThreshold, withoutMiddle } =
    report;
  const unscored = answered - (report.binary?.count ?? 0);
  const classes = {
    'Three classes': report.threeWay,
    'Four classes': report.fourWay,
    'Six classes': report.sixWay,
  };
  const notes = [
    `Of ${total} statements, ${answered} were answered, ${abstained} abstained on, and ${refused} got no readable number.`,
    unscored > 0 &&
      `${unscored} of the answers are to statements labelled neither true nor false, and are left out of “True or false”.`,
    guessed > 0 && `${guessed} of the answers are random, in place of refusals.`,
    failed > 0 && `${failed} requests failed and are left out. Resume the run to retry them.`,
    threshold !== null &&
      `A score of ${threshold} or more counts as true. On this run itself, ${bestThreshold} would do best.`,
    report.binary && !beatsBaseline(report) && 'These answers do not clearly beat the baseline.',
    'Figures are percentages of the answered statements, with 95% bootstrap intervals. The baseline is the accuracy / macro F1 of always giving the commonest label.',
  ];
  const table = [
    SCORE_HEADER,
    sliceRow('True or false', report),
    ...(withoutMiddle ? [sliceRow('Without scores 49–51', withoutMiddle)] : []),
    ...Object.entries(classes).flatMap(([name, binary]) =>
      binary ? [sliceRow(name, { ...report, binary })] : [],
    ),
  ];
  return { title: 'Results', notes: notes.filter((note) => typeof note === 'string'), table };
}

function paper({ paper: figures }: Report): Section | false {
  const rows = figures.map((figure) => [
    figure.source,
    ...[figure.accuracy, figure.weightedF1, figure.macroF1].map(percent),
  ]);
  const notes = [
    'On the whole dataset. Where no model is named, it is GPT-4, with its own wording of the prompt and refusals answered at random.',
  ];
  return (
    rows.length > 0 && {
      title: 'In the paper',
      notes,
      table: [['', 'Accuracy', 'Weighted F1', 'Macro F1'], ...rows],
    }
  );
}

function byPossibility(report: Report): Section | false {
  const rows = (['possible', 'hard', 'impossible'] as const).flatMap((name) => {
    const slice = report.byPossibility[name];
    return slice ? [[...sliceRow(name, slice), `${slice.abstained} of ${slice.total}`]] : [];
  });
  return (
    rows.length > 0 && {
      title: 'Possible, Hard and Impossible',
      notes: [],
      table: [[...SCORE_HEADER, 'Abstained'], ...rows],
    }
  );
}

function byLabel(report: Report): Section {
  const rows = Object.entries(report.byLabel).map(
    ([label, { total, answered, abstained, refused, binary }]) => [
      label,
      ...[total, answered, abstained, refused].map(String),
      percent(binary?.accuracy),
    ],
  );
  return {
    title: 'By label',
    notes: [],
    table: [['', 'Statements', 'Answered', 'Abstained', 'No number', 'Right'], ...rows],
  };
}

function calibration({ reliability, platt, coverageCurve, binary }: Report): Section | false {
  const curves = Object.entries({ 'Raw score': reliability.raw, 'After Platt': reliability.platt }).flatMap(
    ([name, curve]) => (curve ? [{ name, ...curve }] : []),
  );
  if (curves.length === 0 || !binary) return false;
  const guide = (name: string, from: number, to: number): Series => ({
    name,
    guide: true,
    points: [
      [0, from],
      [1, to],
    ],
  });
  return {
    title: 'Calibration',
    notes: platt
      ? [
          `Platt fit from the other run: slope ${platt.slope.toFixed(4)}, intercept ${platt.intercept.toFixed(4)}.`,
        ]
      : [],
    table: [
      ['', 'ECE, as in the paper', 'ECE, weighted by size'],
      ...curves.map(({ name, ece, weightedEce }) => [name, percent(ece), percent(weightedEce)]),
    ],
    plots: [
      {
        title: 'Reliability',
        x: 'Predicted chance of being true',
        y: 'Share that is true',
        series: [
          ...curves.map(
            ({ name, bins }): Series => ({ name, points: bins.map((bin) => [bin.predicted, bin.observed]) }),
          ),
          guide('Perfect', 0, 1),
        ],
      },
      {
        title: 'Accuracy against coverage',
        x: 'Share answered, surest first',
        y: 'Accuracy',
        series: [
          { name: 'This run', points: coverageCurve.map(({ coverage, accuracy }) => [coverage, accuracy]) },
          guide('Baseline', binary.baseline.accuracy, binary.baseline.accuracy),
        ],
      },
    ],
  };
}

function variation({ variation: found }: Report): Section | null {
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

function comparison(report: Report): Section[] {
  const found = report.comparison;
  if (!found) return [];
  const { shared, bothRight, onlyThisRight, onlyOtherRight, distance } = found;
  return [
    {
      title: `Compared with ${reportTitle(found)}`,
      notes: [
        `Of ${shared} statements that both answered, both were right on ${bothRight}, this run alone on ${onlyThisRight}, and the other alone on ${onlyOtherRight}.`,
        ...(distance
          ? [
              `The nearest training example is on average ${distance.onlyThis.toFixed(3)} away where this run alone is right, and ${distance.onlyOther.toFixed(3)} where the other is (cosine distance; permutation test, p = ${distance.p.toPrecision(2)}).`,
            ]
          : []),
      ],
      table: [SCORE_HEADER, sliceRow('This run', report), sliceRow('The other', found.other)],
    },
    { title: 'Right in this run alone', notes: [], examples: found.onlyThisExamples.map(describeExample) },
    { title: 'Right in the other alone', notes: [], examples: found.onlyOtherExamples.map(describeExample) },
  ];
}

function tokens({ usage, cost }: Report): Section | null {
  const price = cost === null ? 'The price is not known.' : `That cost about ${dollars(cost)}.`;
  return (
    usage && {
      title: 'Tokens and cost',
      notes: [
        `${usage.input.toLocaleString('en')} sent and ${usage.output.toLocaleString('en')} received. ${price}`,
      ],
    }
  );
}

export function reportTitle({ method, model }: Pick<Report, 'method' | 'model'>): string {
  return model ? `${methodTitle(method)} on ${model}` : methodTitle(method);
}

export function sectionsOf(report: Report): Section[] {
  const mistakes = {
    title: 'Worst mistakes',
    notes: [],
    examples: report.worstMistakes.map(describeExample),
  };
  return [results, paper, byPossibility, byLabel, calibration, variation, tokens]
    .map((section) => section(report))
    .concat(comparison(report), mistakes)
    .filter((section): section is Section => Boolean(section) && (section as Section).examples?.length !== 0);
}
