import * as z from 'zod/mini';
import { errorBoundSchema } from '@/lib/check/error-bound';
import type { CheckOptions } from '@/lib/check/options';
import { listsMark } from '@/lib/check/site-lists';
import { evidenceModeSchema, trackRecordSchema } from '@/lib/check/track-record';
import { decodeText, InputError } from '@/lib/documents/decode';
import { parseFileJson } from '@/lib/documents/file-json';
import { SOURCES } from '@/lib/evidence/catalog';
import { digest } from '@/lib/locale/digest';
import type { ReadRun } from '@/lib/research/runs/run-reader';
import type { RunInfo } from '@/lib/research/runs/run-row';
import type { CheckerOptions } from './caveat';
import { readInput } from './input';
import { sourceIds } from './source-ids';

/** A test's record with the chosen error rate, and the setup that it belongs to. */
const calibrationSchema = z.extend(trackRecordSchema, {
  format: z.literal('caveat-calibration'),
  version: z.literal(1),
  model: z.string(),
  checker: z.string(),
  /** Names the rows that it was certified on. */
  rows: z.string(),
  grounds: evidenceModeSchema,
  bound: errorBoundSchema,
});
export type CalibrationFile = z.infer<typeof calibrationSchema>;

/** Names all that changes a language model's cues, beside the model and its grounds. */
export async function checkerMark(
  { prompts, sites }: Pick<CheckOptions, 'prompts' | 'sites'>,
  {
    checkCitations,
    rerank,
    evidence = [],
    modelQueries,
    region,
    contextWindow,
  }: Omit<CheckerOptions, 'prompts'>,
): Promise<string> {
  const names = sourceIds(evidence);
  const sources = SOURCES.map(({ id }) => id).filter((id) => names.includes(id));
  const siteLists = await listsMark(sites);
  return digest([
    prompts,
    checkCitations ?? false,
    rerank ?? false,
    sources,
    modelQueries ?? true,
    region ?? '',
    ...(siteLists ? [siteLists] : []),
    ...(contextWindow ? [contextWindow] : []),
  ]);
}

export function readCalibration(path: string): Promise<CalibrationFile> {
  return readInput(path, (bytes) => {
    const { data } = calibrationSchema.safeParse(parseFileJson(decodeText(bytes)));
    if (!data) throw new InputError('This is not a calibration. “caveat calibrate” makes one.');
    return data;
  });
}

const EVIDENCE_MODES = {
  off: 'from memory',
  abstain: 'with --search abstain',
  always: 'with a search',
  given: 'with evidence from a column',
};

export function assertCalibrates(
  own: CalibrationFile,
  other: Partial<Pick<RunInfo, 'model' | 'checker' | 'grounds'>>,
): void {
  const difference =
    (own.model !== other.model && `for the model ${own.model}`) ||
    (own.grounds !== other.grounds && `on checks ${EVIDENCE_MODES[own.grounds]}`) ||
    (own.checker !== other.checker &&
      'with other prompts, sources, site lists, queries, region, --context-window, --rerank or --check-citations');
  if (difference)
    throw new InputError(`The calibration was made ${difference}, and holds only for that setup.`);
}

export const rowsMark = ({ scoredRows }: ReadRun): Promise<string> =>
  digest(scoredRows.map(({ statement }) => statement).sort());
