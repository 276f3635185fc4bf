import { InputError } from '@/lib/documents/decode';
import { isPrediction } from './methods';
import type { Reading, ReadRun } from './reading';

// LIAR's own splits share a few statements, under other ids.
const MOST_REPEATED_SHARE = 0.01;

function sharedRows(run: ReadRun, other: ReadRun): number {
  const textOf = ({ statement }: Reading): string => statement.toLowerCase().replace(/\s+/g, ' ');
  const texts = new Set(other.readings.map(textOf));
  const rows = new Set(other.readings.map((reading) => `${reading.id} ${textOf(reading)}`));
  // Rows with neither an id nor a text cannot be told apart, unless the whole files are alike.
  const isCopy = JSON.stringify(run.readings) === JSON.stringify(other.readings);
  const same = run.readings.filter(
    (reading) =>
      (isCopy || reading.statement || !reading.id.startsWith('row-')) &&
      rows.has(`${reading.id} ${textOf(reading)}`),
  ).length;
  const repeated = run.readings.filter((reading) => reading.statement && texts.has(textOf(reading))).length;
  return repeated > run.readings.length * MOST_REPEATED_SHARE ? repeated : same;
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
