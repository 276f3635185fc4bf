import { InputError } from '@/lib/documents/decode';
import { isPrediction } from './methods';
import type { ReadRun, ScoredRow } from './run-reader';

// LIAR's own splits share a few statements, under other ids.
const MOST_REPEATED_SHARE = 0.01;

function sharedRows(run: ReadRun, other: ReadRun): number {
  const textOf = ({ statement }: ScoredRow): string => statement.toLowerCase().replace(/\s+/g, ' ');
  const texts = new Set(other.scoredRows.map(textOf));
  const rows = new Set(other.scoredRows.map((scored) => `${scored.id} ${textOf(scored)}`));
  // Rows with neither an id nor a text cannot be told apart, unless the whole files are alike.
  const isCopy = JSON.stringify(run.scoredRows) === JSON.stringify(other.scoredRows);
  const same = run.scoredRows.filter(
    (scored) =>
      (isCopy || scored.statement || !scored.id.startsWith('row-')) &&
      rows.has(`${scored.id} ${textOf(scored)}`),
  ).length;
  const repeated = run.scoredRows.filter((scored) => scored.statement && texts.has(textOf(scored))).length;
  return repeated > run.scoredRows.length * MOST_REPEATED_SHARE ? repeated : same;
}

/** A fit says something only if it comes from other rows, answered in the same way. */
export function assertFits(fit: ReadRun, run: ReadRun): void {
  const [own, other] = [run.info, fit.info];
  if (own && other && own.model !== other.model)
    throw new InputError(
      `It was made with the model ${other.model}, and the run with ${own.model}. Fit on the same model.`,
    );
  const method = run.loggedMethod ?? run.method;
  if (fit.loggedMethod && fit.loggedMethod !== method)
    throw new InputError(
      `It was made with the method ${fit.loggedMethod}, and the run with ${method}. Fit on the same method.`,
    );
  if (own?.checker && other?.checker && (own.checker !== other.checker || own.grounds !== other.grounds))
    throw new InputError(
      'It was made with other prompts or another kind of evidence. Fit on the same setup.',
    );
  if (own && other && isPrediction(method) && own.setup !== other.setup)
    throw new InputError('It was made by another training. Fit on predictions of the same one.');
  const shared = sharedRows(run, fit);
  if (shared > 0)
    throw new InputError(`It holds ${shared} of the rows that are being scored. Fit on other rows.`);
}
