import { Command, Option } from 'commander';
import { assertContextFits, cleanClaim } from '@/lib/check/claim';
import type { Check, RequestStep } from '@/lib/check/schema';
import { splitClaim } from '@/lib/check/split';
import { type Claim, endCheck, newCheck, toInput } from '@/lib/check/state';
import { storedCheckSchema } from '@/lib/check/upgrade';
import type { Checker } from '@/lib/connect/create-checker';
import { InputError } from '@/lib/documents/decode';
import { ON_DEVICE } from '@/lib/models/presets';
import { rowsJob } from '@/lib/spreadsheet/check-table';
import type { ClaimRow } from '@/lib/spreadsheet/claims-file';
import type { Table } from '@/lib/spreadsheet/table';
import { adviseOnInput } from '../advice';
import { type CheckerFlags, withCheckerFlags } from '../flags';
import { interruptibleControl } from '../interrupt';
import { DOWNLOAD, openChecker } from '../open-checker';
import { assertNotInput } from '../output-file';
import { choosePrompts } from '../prompt-flags';
import { confirm, notify } from '../terminal';
import { type InputFlags, readCheckInput } from './check-input';
import { type CheckOutput, lineOutput, reportUnchecked } from './check-output';
import { csvOutput } from './csv-output';
import type { JournalFormat } from './journal';
import { openJournal } from './open-journal';
import { printBatch } from './print-batch';
import { tryWorkbook, xlsxOutput } from './xlsx-output';

interface CheckFlags extends CheckerFlags, InputFlags {
  json?: boolean;
  raw?: boolean;
  resume?: string;
  context?: string;
  image?: string;
  split?: boolean;
}

const JOURNAL: JournalFormat<Check> = {
  holds: 'check',
  read: (stored) => storedCheckSchema.safeParse(stored).data,
};

/** Asks a person at a terminal who has set nothing up. A script gets the same offer in its error. */
async function acceptsOnDevice({ provider, baseUrl, model }: CheckFlags): Promise<boolean> {
  const configured =
    provider || baseUrl || model || process.env.OPENAI_BASE_URL || process.env.OPENAI_API_KEY;
  return (
    !configured &&
    confirm(`No model is set up. Check on this computer, after ${DOWNLOAD}, with evidence from Wikipedia?`)
  );
}

function chooseOutput(flags: CheckFlags, checker: Checker, table?: Table): CheckOutput {
  const lines = lineOutput(flags, checker);
  if (!table) return lines;
  reportUnchecked(table);
  if (table.hadResults && (flags.csv || flags.xlsx))
    notify('The file’s earlier caveat_ columns are replaced by new ones.');
  if (flags.xlsx) return xlsxOutput(flags.xlsx, table, checker.model, lines);
  return flags.csv ? csvOutput(table) : lines;
}

async function run(claim: string | undefined, flags: CheckFlags): Promise<void> {
  if (flags.file && (flags.image || flags.split))
    throw new InputError('--image and --split go with one claim, not with --file.');
  if ((flags.csv || flags.xlsx || flags.sheet || flags.resume) && (claim !== undefined || !flags.file))
    throw new InputError('--csv, --xlsx, --sheet and --resume go with --file, not with one claim.');
  if (flags.xlsx === '' || flags.xlsx === '-')
    throw new InputError('--xlsx needs the name of a file to write.');
  const input = flags.file === '-' ? '/dev/stdin' : flags.file;
  assertNotInput(flags.resume, [input]);
  assertNotInput(flags.xlsx, [input, flags.prompts, flags.calibration, flags.siteLists]);
  const { claims, table } = await readCheckInput(claim, flags);
  if (flags.xlsx && table) await tryWorkbook(flags.xlsx, table);
  assertContextFits(flags.context);
  // The image library is large, and loads only when needed.
  const image = flags.image && (await (await import('./read-image')).readImage(flags.image));
  const prompts = await choosePrompts(flags);
  if (await acceptsOnDevice(flags))
    Object.assign(flags, { provider: ON_DEVICE, evidence: flags.evidence ?? ['wikipedia'] });
  const checker = await openChecker({ ...flags, prompts });
  const { endpoint, options } = checker;
  if (!options.languageModel && !flags.evidence && !claims.some(({ given }) => given?.length))
    notify('The on-device checker needs evidence: add --evidence wikipedia, or an “evidence” column.');
  adviseOnInput(claims, flags);
  const splitting: RequestStep[] = [];
  const onRequest = (request: RequestStep): void => void splitting.push(request);
  const parts = flags.split
    ? await splitClaim(cleanClaim(claim ?? ''), options.languageModel, { onRequest })
    : null;
  const rows = parts?.map((part): ClaimRow => ({ claim: part, line: 1 })) ?? claims;

  const journal = flags.file ? await openJournal(JOURNAL, { ...flags, prompts }, checker) : null;
  // Only now does a new journal exist.
  assertNotInput(flags.xlsx, [flags.resume]);
  const output = chooseOutput(flags, checker, table);
  const control = interruptibleControl(endpoint, flags.concurrency);
  const claimOf = (row: ClaimRow): Claim => ({
    ...row,
    claim: parts ? row.claim : cleanClaim(row.claim),
    context: row.context ?? flags.context,
    image,
  });
  await printBatch(rows, rowsJob(claimOf, checker, control.abort), control, {
    journal,
    endpoint,
    // The first part carries the request that split the claim, so that the lines add up to what was billed.
    print: (row, check, isCopy) =>
      output.add(row, { ...check, steps: [...splitting.splice(0), ...check.steps] }, isCopy),
    printUnfinished: (row, gaveUp) =>
      gaveUp ? output.add(row, endCheck(newCheck(toInput(claimOf(row)), options), gaveUp)) : undefined,
    end: output.end,
    placeOf: (some) => `line ${some.map(({ line }) => line).join(', ')}`,
  });
}

export function checkCommand(): Command {
  const command = new Command('check')
    .description('check one claim, or a file of claims')
    .argument('[claim]', 'the claim, in quotes')
    .option('--file <file>', 'plain text, CSV, TSV, JSON Lines or XLSX; - for standard input')
    .option('--sheet <name>', 'the sheet to check, if several in the workbook have claims')
    .option('--json', 'print a line of JSON for each claim')
    .addOption(
      new Option('--csv', 'with --file, print its own columns and then Caveat’s').conflicts(['json', 'raw']),
    )
    .addOption(
      new Option(
        '--xlsx <file>',
        'with --file, also write a copy of its workbook, or a new one, with Caveat’s columns',
      ).conflicts('csv'),
    )
    .option(
      '--resume <journal>',
      'with --file, keep finished checks in this file, and do not repeat those that it holds',
    )
    .option('--context <text>', 'what the claim refers to: speaker, place, date')
    .option('--image <file>', 'the picture that the claim refers to: PNG, JPEG, GIF or WebP')
    .option('--split', 'split the claim into its parts, and check each')
    .option('--region <place>', 'the country to assume when the claim names none')
    .option('--language <name>', 'the language of the explanation', 'English');
  return withCheckerFlags(command)
    .option('--raw', 'with --json, add each prompt as sent and its raw reply')
    .action(run);
}
