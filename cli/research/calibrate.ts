import { Command, Option } from 'commander';
import { ERROR_RATES } from '@/lib/check/error-bound';
import { InputError } from '@/lib/documents/decode';
import { describeOffer } from '@/lib/research/describe-offer';
import { offerRates } from '@/lib/research/metrics/learn-then-test';
import { trackRecordOf } from '@/lib/research/model-test';
import { buildReport } from '@/lib/research/report/report';
import { METHOD_NAMES, type MethodName } from '@/lib/research/runs/methods';
import { testedClaims } from '@/lib/research/runs/tested-claims';
import { rateName } from '@/lib/wording/error-rate';
import { type CalibrationFile, rowsMark } from '../calibration-file';
import { assertNotInput, writeOutput } from '../output-file';
import { notify, print, printJson } from '../terminal';
import { readLog } from './read-log';

interface CalibrateFlags {
  method?: MethodName;
  oneIn?: string;
  out?: string;
  json?: boolean;
}

async function run(path: string, { method, oneIn, out, json }: CalibrateFlags): Promise<void> {
  if (Boolean(out) !== Boolean(oneIn)) throw new InputError('--one-in and --out go together.');
  assertNotInput(out, [path]);
  const log = await readLog(path, { method });
  const offers = offerRates(testedClaims(log.scoredRows));
  const lines = offers.map((offer) => `${rateName(offer.oneIn)}: ${describeOffer(offer)}`);
  await (json ? printJson({ offers }) : print(lines.join('\n')));
  if (!out) return;

  const { model = '', checker, grounds } = log.info ?? {};
  if (log.method !== 'caveat' || !checker || !grounds)
    throw new InputError('A calibration is saved only from a run of --method caveat with a language model.');
  const bound = offers.find((offer) => String(offer.oneIn) === oneIn)?.bound;
  if (!bound) throw new InputError(`This run cannot support 1 in ${oneIn}, so nothing was saved.`);
  const file: CalibrationFile = {
    format: 'caveat-calibration',
    version: 1,
    model,
    checker,
    rows: await rowsMark(log),
    ...trackRecordOf(buildReport(log)),
    grounds,
    byWindow: (log.info?.version ?? 0) >= 3,
    bound,
  };
  await writeOutput(out, `${JSON.stringify(file, null, 2)}\n`);
  notify(`Saved. Use it with --calibration ${out}.`);
}

export function calibrateCommand(): Command {
  return new Command('calibrate')
    .description('find the error rates that a run supports, and save one')
    .argument('<run>', 'a log of caveat eval')
    .addOption(new Option('--method <name>', 'for a log that does not say').choices(METHOD_NAMES))
    .addOption(
      new Option('--one-in <n>', 'be wrong at most one time in this many').choices(ERROR_RATES.map(String)),
    )
    .option('--out <file>', 'where to save the calibration')
    .option('--json', 'print JSON')
    .action(run);
}
