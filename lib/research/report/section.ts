import { decimal, msg, t } from '@/lib/locale/translate';
import type { Label } from '../datasets/labels';
import type { Measured, Scores } from '../metrics/classification';
import type { Example } from './examples';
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
  return typeof share === 'number' && Number.isFinite(share) ? decimal(share * 100, 1) : '–';
}

function scoreCells(measured: Measured | null): string[] {
  const cell = (name: keyof Scores): string =>
    measured ? `${percent(measured[name])} (${measured.intervals[name].map(percent).join('–')})` : '–';
  const baseline = measured
    ? `${percent(measured.baseline.accuracy)} / ${percent(measured.baseline.macroF1)}`
    : '–';
  return [cell('accuracy'), cell('weightedF1'), cell('macroF1'), baseline];
}

export const scoreHeader = (): string[] => [
  '',
  t('Coverage'),
  t('Accuracy'),
  t('Weighted F1'),
  t('Macro F1'),
  t('Baseline'),
];

export function sliceRow(name: string, slice: Slice): string[] {
  return [name, percent(slice.coverage), ...scoreCells(slice.binary)];
}

const LABEL_NAMES: Record<string, string> = {
  'pants-fire': msg('pants-fire'),
  false: msg('false'),
  'barely-true': msg('barely-true'),
  'half-true': msg('half-true'),
  'mostly-true': msg('mostly-true'),
  true: msg('true'),
  'partially-false': msg('partially-false'),
  other: msg('other'),
  'not-enough-evidence': msg('not-enough-evidence'),
  disputed: msg('disputed'),
} satisfies Record<Label, string>;

export const labelName = (label: string): string => t(LABEL_NAMES[label] ?? label);

export function describeExample({ statement, label, predicted, score }: Example): string {
  const values = {
    label: labelName(label),
    answer: `${predicted ? t('true') : t('false')}${score === null ? '' : ` (${Number(score.toFixed(2))})`}`,
  };
  return `${t('Labelled {label}, answered {answer}:', values)} ${statement.replace(/\s+/g, ' ')}`;
}
