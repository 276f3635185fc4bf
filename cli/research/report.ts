import { Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_RULE, isValidBand } from '@/lib/check/rule';
import type { Band, Rule } from '@/lib/check/schema';
import { InputError } from '@/lib/documents/decode';
import type { Price } from '@/lib/models/prices';
import type { LabelMap } from '@/lib/research/datasets/label-map';
import { scoredOf } from '@/lib/research/metrics/predictions';
import { buildReport } from '@/lib/research/report/report';
import { reportTitle } from '@/lib/research/report/run-comparisons';
import { logNotes, sectionsOf } from '@/lib/research/report/sections';
import { assertFits } from '@/lib/research/runs/assert-fit';
import { METHOD_NAMES, type MethodName } from '@/lib/research/runs/methods';
import type { ReadRun } from '@/lib/research/runs/run-reader';
import { assertCalibrates, readCalibration, rowsMark } from '../calibration-file';
import { aboutFile, ENCODING_HELP, labelOption, wholeNumber } from '../input';
import { assertNotInput, writeOutput } from '../output-file';
import { notify, print, printJson } from '../terminal';
import { readLog } from './read-log';
import { reportHtml } from './report-html';
import { reportText } from './report-text';
import { loadTraining, neighboursIn } from './training';

export interface ReportFlags {
  method?: MethodName;
  fit?: string;
  threshold?: number;
  band?: Band;
  entailment?: Rule['entailment'];
  calibration?: string;
  encoding?: string;
  label?: LabelMap;
  compare?: string;
  compareMethod?: MethodName;
  train?: string;
  refusals?: 'omit' | 'random';
  seed?: number;
  price?: Price;
  json?: boolean;
  html?: string;
}

export function priceOption(): Option {
  return new Option('--price <in,out>', 'dollars for a million input and output tokens').argParser(
    (text): Price => {
      const [, input, output] = /^(\d*\.?\d+), ?(\d*\.?\d+)$/.exec(text) ?? [];
      if (!input) throw new InvalidArgumentError('Give two numbers, such as 0.10,0.50.');
      return { input: Number(input), output: Number(output) };
    },
  );
}

function parseBand(text: string): Band {
  const [, low, high] = /^(\d+)[,–-] ?(\d+)$/.exec(text) ?? [];
  const band = { low: Number(low), high: Number(high) };
  if (isValidBand(band)) return band;
  throw new InvalidArgumentError('Give two whole numbers from 0 to 100, the lower one first, such as 30,70.');
}

function parseEntailment(text: string): Rule['entailment'] {
  const [, supports, contradicts] = /^(0?\.\d+|1), ?(0?\.\d+|1)$/.exec(text) ?? [];
  if (!supports) throw new InvalidArgumentError('Give two chances from 0 to 1, such as 0.8,0.9.');
  return { ...DEFAULT_RULE.entailment, supports: Number(supports), contradicts: Number(contradicts) };
}

async function distancesFrom(flags: ReportFlags, { scoredRows }: ReadRun): Promise<Map<string, number>> {
  if (scoredRows.some(({ statement }) => !statement))
    throw new InputError('--train needs a “statement” in each row of the run.');
  const neighbours = await neighboursIn(await loadTraining(flags), scoredRows);
  return new Map(scoredRows.map(({ id }, at) => [id, neighbours[at]?.distance ?? 0]));
}

export async function printReport(path: string, flags: ReportFlags): Promise<void> {
  if (flags.train && !flags.compare) throw new InputError('--train goes with --compare.');
  assertNotInput(flags.html, [path, flags.fit, flags.compare, flags.train, flags.calibration]);
  const { band, entailment, encoding, label } = flags;
  const calibration = flags.calibration ? await readCalibration(flags.calibration) : undefined;
  const rule = (band || entailment || calibration) && {
    ...(calibration && { bound: calibration.bound }),
    ...(band && { band, memoryBand: band }),
    ...(entailment && { entailment }),
  };
  const run = await readLog(path, { method: flags.method, rule, encoding, label });
  if (rule && run.method !== 'caveat')
    throw new InputError('--band, --entailment and --calibration go with a run of --method caveat.');
  if (calibration) assertCalibrates(calibration, run.info ?? {});
  if (calibration && calibration.rows === (await rowsMark(run)))
    throw new InputError(
      'The calibration was made on these rows, and would flatter them. Report on other rows.',
    );
  const fit = flags.fit ? await readLog(flags.fit, { method: run.method, encoding, label }) : undefined;
  if (fit) await aboutFile(`--fit ${flags.fit}`, () => assertFits(fit, run));
  if (fit && scoredOf(fit.scoredRows).length === 0)
    throw new InputError(`${flags.fit}: There are no scores to fit on.`);
  const report = buildReport(run, {
    fit,
    compare: flags.compare
      ? await readLog(flags.compare, { method: flags.compareMethod, fallback: run.method, encoding, label })
      : undefined,
    distances: flags.train ? await distancesFrom(flags, run) : undefined,
    threshold: flags.threshold,
    refusalSeed: flags.refusals === 'random' ? (flags.seed ?? 0) : undefined,
    price: flags.price,
  });
  if (flags.json) for (const note of logNotes(report)) notify(note);
  const [title, sections, { html }] = [reportTitle(report), sectionsOf(report), flags];
  if (html) await writeOutput(html, reportHtml(title, sections));
  await (flags.json ? printJson(report) : print(reportText(title, sections)));
}

export function reportCommand(): Command {
  return new Command('report')
    .description('score a run log')
    .argument(
      '<run>',
      'a log written by "caveat eval", any with id, statement, label and reply, or a file of predictions',
    )
    .addOption(
      new Option('--method <name>', 'how to read the replies (default: as the log says)').choices(
        METHOD_NAMES,
      ),
    )
    .option('--json', 'print the report as JSON')
    .option('--html <file>', 'also write a self-contained page with plots')
    .addOption(priceOption())
    .optionsGroup('Scoring:')
    .option('--fit <run>', 'take the threshold and the Platt fit from this other run')
    .option('--threshold <score>', 'the lowest score that counts as true', wholeNumber(0, 100))
    .addOption(
      new Option('--refusals <how>', 'leave refusals out, or answer them at random')
        .choices(['omit', 'random'])
        .default('omit'),
    )
    .option('--seed <n>', 'the seed of the random answers', wholeNumber(0), 0)
    .optionsGroup('Assessing again:')
    .option('--band <low,high>', 'assess a run of caveat again, abstaining on these scores', parseBand)
    .option(
      '--entailment <true,false>',
      'the same on the device, with the least chance for each verdict',
      parseEntailment,
    )
    .option('--calibration <file>', 'assess a run of caveat again, under a calibration')
    .optionsGroup('Comparing:')
    .option('--compare <run>', 'show where each of two runs is right alone')
    .addOption(new Option('--compare-method <name>', 'how to read the compared run').choices(METHOD_NAMES))
    .option(
      '--train <file>',
      'with --compare, test whether distance from this training set tells the two apart',
    )
    .optionsGroup('Reading the files:')
    .option('--encoding <name>', ENCODING_HELP)
    .addOption(labelOption())
    .action(printReport);
}
