import { decimal, msg, t } from '@/lib/locale/translate';
import { dollars } from '@/lib/models/prices';
import { beatsBaseline, type Report } from './report';
import { comparison, variation } from './run-comparisons';
import {
  describeExample,
  labelName,
  percent,
  type Section,
  type Series,
  scoreHeader,
  sliceRow,
} from './section';
import { stageSections } from './stages';

export function logNotes({ missing, doubled }: Report): string[] {
  return [
    ...(missing > 0
      ? [
          t(
            'The run is unfinished: {missing} of its rows are missing. Resume it before you rely on these figures.',
            { missing },
          ),
        ]
      : []),
    ...(doubled > 0 ? [t('{doubled} rows stand in the log twice, and count once.', { doubled })] : []),
  ];
}

function evidenceNote({ evidence }: Report): string {
  if (!evidence) return t('The log does not say what evidence the run had.');
  if (evidence.sources.length === 0) return t('Evidence: none. The model answered from memory.');
  const values = { sources: evidence.sources.join(', ') };
  return evidence.factCheckers
    ? t('Evidence: {sources}, with fact-checkers’ own ratings, which give labels away.', values)
    : t('Evidence: {sources}, without fact-checking sites.', values);
}

function results(report: Report): Section {
  const { total, answered, abstained, refused, failed, guessed, threshold, bestThreshold, withoutMiddle } =
    report;
  const unscored = answered - (report.binary?.count ?? 0);
  const classes = {
    [t('Three classes')]: report.threeWay,
    [t('Four classes')]: report.fourWay,
    [t('Six classes')]: report.sixWay,
  };
  const notes = [
    ...logNotes(report),
    t(
      'Of {total} statements, {answered} were answered, {abstained} abstained on, and {refused} got no readable number.',
      { total, answered, abstained, refused },
    ),
    evidenceNote(report),
    unscored > 0 &&
      t(
        '{unscored} of the answers are to statements labelled neither true nor false, and are left out of “True or false”.',
        { unscored },
      ),
    guessed > 0 && t('{guessed} of the answers are random, in place of refusals.', { guessed }),
    failed > 0 && t('{failed} failed, and count as not answered. Resume the run to retry them.', { failed }),
    threshold !== null &&
      t('A score of {threshold} or more counts as true. On this run itself, {best} would do best.', {
        threshold,
        best: bestThreshold ?? threshold,
      }),
    report.binary && !beatsBaseline(report) && t('These answers do not clearly beat the baseline.'),
    t(
      'Figures are percentages of the answered statements, with 95% intervals: Wilson’s for accuracy, and a bootstrap’s for F1. The baseline is the accuracy / macro F1 of always giving the commonest label.',
    ),
  ];
  const table = [
    scoreHeader(),
    sliceRow(t('True or false'), report),
    ...(withoutMiddle ? [sliceRow(t('Without scores 49–51'), withoutMiddle)] : []),
    ...Object.entries(classes).flatMap(([name, binary]) =>
      binary ? [sliceRow(name, { ...report, binary })] : [],
    ),
  ];
  return { title: t('Results'), notes: notes.filter((note) => typeof note === 'string'), table };
}

function paper({ paper: figures }: Report): Section | false {
  const rows = figures.map((figure) => [
    figure.source,
    ...[figure.accuracy, figure.weightedF1, figure.macroF1].map(percent),
  ]);
  const notes = [
    t(
      'On the whole dataset. Where no model is named, it is GPT-4, with its own wording of the prompt and refusals answered at random.',
    ),
  ];
  return (
    rows.length > 0 && {
      title: t('In the paper'),
      notes,
      table: [['', t('Accuracy'), t('Weighted F1'), t('Macro F1')], ...rows],
    }
  );
}

const POSSIBILITIES = { possible: msg('possible'), hard: msg('hard'), impossible: msg('impossible') };

function byPossibility(report: Report): Section | false {
  const rows = (['possible', 'hard', 'impossible'] as const).flatMap((name) => {
    const slice = report.byPossibility[name];
    return slice
      ? [
          [
            ...sliceRow(t(POSSIBILITIES[name]), slice),
            t('{abstained} of {total}', { abstained: slice.abstained, total: slice.total }),
          ],
        ]
      : [];
  });
  return (
    rows.length > 0 && {
      title: t('Possible, Hard and Impossible'),
      notes: [],
      table: [[...scoreHeader(), t('Abstained')], ...rows],
    }
  );
}

function byLabel(report: Report): Section {
  const rows = Object.entries(report.byLabel).map(
    ([label, { total, answered, abstained, refused, binary }]) => [
      labelName(label),
      ...[total, answered, abstained, refused].map(String),
      percent(binary?.accuracy),
    ],
  );
  return {
    title: t('By label'),
    notes: [],
    table: [['', t('Statements'), t('Answered'), t('Abstained'), t('No number'), t('Right')], ...rows],
  };
}

function calibration({ reliability, platt, coverageCurve, binary }: Report): Section | false {
  const curves = Object.entries({
    [t('Raw score')]: reliability.raw,
    [t('After Platt')]: reliability.platt,
  }).flatMap(([name, curve]) => (curve ? [{ name, ...curve }] : []));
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
    title: t('Calibration'),
    notes: platt
      ? [
          t('Platt fit from the other run: slope {slope}, intercept {intercept}.', {
            slope: decimal(platt.slope, 4),
            intercept: decimal(platt.intercept, 4),
          }),
        ]
      : [],
    table: [
      ['', t('ECE, as in the paper'), t('ECE, weighted by size')],
      ...curves.map(({ name, ece, weightedEce }) => [name, percent(ece), percent(weightedEce)]),
    ],
    plots: [
      {
        title: t('Reliability'),
        x: t('Predicted chance of being true'),
        y: t('Share that is true'),
        series: [
          ...curves.map(
            ({ name, byScore }): Series => ({
              name,
              points: byScore.map((bin) => [bin.predicted, bin.observed]),
            }),
          ),
          guide(t('Perfect'), 0, 1),
        ],
      },
      {
        title: t('Accuracy against coverage'),
        x: t('Share answered, surest first'),
        y: t('Accuracy'),
        series: [
          {
            name: t('This run'),
            points: coverageCurve.map(({ coverage, accuracy }) => [coverage, accuracy]),
          },
          guide(t('Baseline'), binary.baseline.accuracy, binary.baseline.accuracy),
        ],
      },
    ],
  };
}

function tokens({ usage, cost }: Report): Section | null {
  const price =
    cost === null ? t('The price is not known.') : t('That cost about {cost}.', { cost: dollars(cost) });
  return (
    usage && {
      title: t('Tokens and cost'),
      notes: [`${t('Tokens: {input} sent, {output} received.', { ...usage })} ${price}`],
    }
  );
}

export function sectionsOf(report: Report): Section[] {
  const mistakes = {
    title: t('Worst mistakes'),
    notes: [],
    examples: report.worstMistakes.map(describeExample),
  };
  return [results, paper, byPossibility, byLabel, calibration, variation, tokens]
    .map((section) => section(report))
    .concat(stageSections(report.stages), comparison(report), mistakes)
    .filter((section): section is Section => Boolean(section) && (section as Section).examples?.length !== 0);
}
