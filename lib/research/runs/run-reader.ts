import { isVerdict, weighAnswers } from '@/lib/check/assess';
import type { Cues } from '@/lib/check/error-bound';
import { type Rule, type Usage, usageSchema } from '@/lib/check/schema';
import { InputError } from '@/lib/documents/decode';
import { numberField, type Row, textField } from '@/lib/documents/tables/row';
import { expectedOf, idOf, labelOf } from '../datasets/dataset';
import {
  type Label,
  type Possibility,
  rankOf,
  readLabel,
  readPossibility,
  truthOf,
} from '../datasets/labels';
import { assessRow, replyOf } from './assess-row';
import {
  isPrediction,
  METHOD_NAMES,
  type MethodName,
  ONE_REPLY_METHODS,
  type PredictionMethod,
} from './methods';
import { LOG_VERSION, type RunInfo, rowKey } from './run-row';
import { type Corrected, correctedIn, type Reached, reachedBy } from './stages';

/** A row of a run log, reduced to what a report needs. */
export interface ScoredRow {
  id: string;
  repeat: number;
  /** Its beginning, as much as an embedding reads. */
  statement: string;
  label: Label;
  possibility: Possibility | null;
  /** `refused` gave no readable number. `failed` is a request that failed, which says nothing of the model. */
  status: 'answered' | 'abstained' | 'refused' | 'failed';
  score: number | null;
  /** The method's own verdict. Null when a threshold on the score decides. */
  verdict: boolean | null;
  /** The place among the six ratings that a six-class encoder chose. */
  rank?: number;
  /** Set on a refusal that was answered at random: a number in [0, 1). */
  guess?: number;
  usage: Usage | null;
  reached?: Reached;
  /** Set for `caveat`. Null where no language model gave both answers. */
  cues?: Cues | null;
  /** Set for a false claim whose dataset gives its correction. */
  corrected?: Corrected;
}

export interface ReadRun {
  method: MethodName;
  /** The method that the log itself names. */
  loggedMethod?: MethodName;
  info: RunInfo<MethodName> | null;
  scoredRows: ScoredRow[];
  /** How many rows the log should have and lacks, and how many it holds twice. */
  missing: number;
  doubled: number;
}

type Judgement = Pick<ScoredRow, 'status' | 'score' | 'verdict' | 'rank' | 'reached' | 'cues' | 'corrected'>;

const REFUSED: Judgement = { status: 'refused', score: null, verdict: null };

function judgeCaveat(row: Row, change?: Partial<Rule>): Judgement {
  const { outcome, reason, score, steps, correction } = assessRow(row, change);
  const { expected } = expectedOf(row);
  const details = {
    reached: expected && reachedBy(steps, expected),
    cues: weighAnswers(steps).cues,
    corrected: correctedIn(row, correction),
  };
  if (isVerdict(outcome)) return { status: 'answered', score, verdict: outcome === 'true', ...details };
  return {
    ...(reason === 'no-answer' ? REFUSED : { status: 'abstained', score, verdict: null }),
    ...details,
  };
}

const PREDICTION_COLUMNS = ['prediction', 'predicted', 'probability', 'score'];

/** A label, a chance of being true, or both. A row with neither is an abstention. */
function judgePrediction(row: Row, method: PredictionMethod): Judgement {
  if (!PREDICTION_COLUMNS.some((name) => name in row.fields))
    throw new InputError('there is no “prediction”, “probability” or “score”.', row.line);
  const probability = numberField(row, 'probability', 1);
  const score = probability === null ? numberField(row, 'score', 100) : 100 * probability;
  // Its prediction is its probability split at a half, so another threshold may take that place.
  if (method === 'encoder-binary' && score !== null) return { status: 'answered', score, verdict: null };
  const text = textField(row, 'prediction', 'predicted');
  const label = text === null ? null : readLabel(text);
  if (text !== null && !label) {
    throw new InputError(
      `the prediction “${text.slice(0, 40)}” is unknown. Give a label, and any chance under “probability”.`,
      row.line,
    );
  }
  const verdict = label && truthOf(label);
  const answered = label ? verdict !== null : score !== null;
  const rank = method === 'encoder-six-way' && label ? rankOf(label) : null;
  return { status: answered ? 'answered' : 'abstained', score, verdict, ...(rank !== null && { rank }) };
}

function judge(row: Row, method: MethodName, change?: Partial<Rule>): Judgement {
  if (row.fields.error || row.fields.reply === null) return { ...REFUSED, status: 'failed' };
  if (isPrediction(method)) return judgePrediction(row, method);
  if (method === 'caveat') return judgeCaveat(row, change);
  // A run of caveat can also be read as either of its two prompts alone.
  const field = method === 'uncertainty-enabled' && 'gatereply' in row.fields ? 'gatereply' : 'reply';
  const parsed = ONE_REPLY_METHODS[method].parse(replyOf(row, field));
  if (!parsed) return REFUSED;
  if ('score' in parsed) return { status: 'answered', score: parsed.score, verdict: null };
  return parsed.answer === 0.5
    ? { ...REFUSED, status: 'abstained' }
    : { status: 'answered', score: null, verdict: parsed.answer === 1 };
}

function runInfoOf({ fields, line }: Row): ReadRun['info'] {
  const info = fields.run as ReadRun['info'] | undefined;
  if (typeof info !== 'object' || info === null) return null;
  if (info.version > LOG_VERSION)
    throw new InputError('a newer Caveat wrote this log. Update to read it.', line);
  return info;
}

export interface ReadOptions {
  /** Wins over what the log says. */
  method?: MethodName;
  /** The method, if the log names none. */
  fallback?: MethodName;
  /** Assess a run of `caveat` again, with these thresholds. */
  rule?: Partial<Rule>;
}

/** Takes a log's rows one at a time, so that a large one need not be held. */
export class RunReader {
  private info: ReadRun['info'] = null;
  private readonly scoredRows: ScoredRow[] = [];
  private readonly places = new Map<string, number>();
  private planned = 0;
  private doubled = 0;

  private method?: MethodName;
  private loggedMethod?: MethodName;
  private readonly fallback?: MethodName;
  private readonly rule?: Partial<Rule>;

  constructor({ method, fallback, rule }: ReadOptions = {}) {
    [this.method, this.fallback, this.rule] = [method, fallback, rule];
  }

  add(row: Row): void {
    const info = runInfoOf(row);
    this.info ??= info;
    if (info && (info.setup !== this.info?.setup || info.model !== this.info.model)) {
      throw new InputError('this row is from another run. Keep each run in its own file.', row.line);
    }
    this.loggedMethod ??= METHOD_NAMES.find((name) => name === (info?.method ?? row.fields.method));
    if (!('reply' in row.fields) && PREDICTION_COLUMNS.some((name) => name in row.fields))
      this.method ??=
        this.loggedMethod && isPrediction(this.loggedMethod) ? this.loggedMethod : 'predictions';
    this.method ??= this.loggedMethod ?? this.fallback;
    if (!this.method)
      throw new InputError('The log does not say which method made it. Name it with --method.');

    const scored: ScoredRow = {
      id: idOf(row) ?? `row-${this.scoredRows.length + 1}`,
      repeat: Number(row.fields.repeat) || 0,
      statement: (textField(row, 'statement', 'claim') ?? '').slice(0, 600),
      label: labelOf(row),
      possibility: readPossibility(textField(row, 'possibility', 'possibility_label')),
      usage: row.fields.usage ? (usageSchema.safeParse(row.fields.usage).data ?? null) : null,
      ...judge(row, this.method, this.rule),
    };
    // A later line for a failed request is its retry. Any other second line is the same row again.
    const key = `${rowKey(scored)} ${scored.statement}`;
    const at = this.places.get(key) ?? this.scoredRows.length;
    if ((this.scoredRows[at]?.status ?? 'failed') === 'failed') this.scoredRows[at] = scored;
    else this.doubled += 1;
    this.places.set(key, at);
    this.planned = Math.max(this.planned, Number(info?.total) || 0);
  }

  finish(): ReadRun {
    if (!this.method || this.scoredRows.length === 0) throw new InputError('The log holds no rows.');
    return {
      method: this.method,
      loggedMethod: this.loggedMethod,
      info: this.info,
      scoredRows: this.scoredRows,
      missing: Math.max(0, this.planned - this.scoredRows.length),
      doubled: this.doubled,
    };
  }
}
