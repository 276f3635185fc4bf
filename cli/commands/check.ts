import { Command, Option } from 'commander';
import { assertContextFits, cleanClaim } from '@/lib/check/claim';
import type { ErrorKind } from '@/lib/check/failure-codes';
import type { RequestStep } from '@/lib/check/schema';
import { splitClaim } from '@/lib/check/split';
import { endCheck, newCheck, toInput } from '@/lib/check/state';
import { Batch } from '@/lib/connect/batch';
import { InputError } from '@/lib/documents/decode';
import { listModels } from '@/lib/models/model-list';
import { ON_DEVICE } from '@/lib/models/presets';
import type { ClaimRow } from '@/lib/spreadsheet/claims-file';
import { failureText } from '@/lib/wording/failures';
import { adviseOnInput, adviseOnKey } from '../advice';
import { type CheckerFlags, withCheckerFlags } from '../flags';
import { readClaims } from '../input';
import { INTERRUPTED, stopOnInterrupt } from '../interrupt';
import { DOWNLOAD, openChecker } from '../open-checker';
import { choosePrompts } from '../prompt-flags';
import { confirm, notify, showProgress } from '../terminal';
import { lineOutput } from './check-output';
import { csvOutput, readSheetInput } from './csv-output';
import { inOrder } from './in-order';
import { openJournal } from './open-journal';

interface CheckFlags extends CheckerFlags {
  file?: string;
  json?: boolean;
  raw?: boolean;
  csv?: boolean;
  resume?: string;
  context?: string;
  image?: string;
  split?: boolean;
}

/** Asks a person at a terminal who has set nothing up. A script gets the same offer in its error. */
async function acceptsOnDevice({ provider, baseUrl, model }: CheckFlags): Promise<boolean> {
  const configured =
    provider || baseUrl || model || process.env.OPENAI_BASE_URL || process.env.OPENAI_API_KEY;
  return (
    !configured &&
    confirm(`No model is set up. Check on this computer, after ${DOWNLOAD}, with evidence from Wikipedia?`)
  );
}

async function run(claim: string | undefined, flags: CheckFlags): Promise<void> {
  if (flags.file && (flags.image || flags.split))
    throw new InputError('--image and --split go with one claim, not with --file.');
  if ((flags.csv || flags.resume) && (claim !== undefined || !flags.file))
    throw new InputError('--csv and --resume go with --file, not with one claim.');
  const table = flags.csv && flags.file ? await readSheetInput(flags.file, flags.encoding) : null;
  const claims = table ? table.entries.flatMap(({ claim }) => claim ?? []) : await readClaims(claim, flags);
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

  const journal = flags.file ? await openJournal({ ...flags, prompts }, checker) : null;
  const output = table ? csvOutput(table) : lineOutput(flags, checker);
  const [batch, { stop, abort }] = [new Batch(flags.concurrency), stopOnInterrupt()];
  let firstUnsent: ClaimRow | undefined;
  let resumed = 0;
  const checks = inOrder(rows, batch.queue, async (row) => {
    const input = {
      ...row,
      claim: parts ? row.claim : cleanClaim(row.claim),
      context: row.context ?? flags.context,
      image,
    };
    const earlier = journal?.find(input);
    if (earlier) {
      resumed += 1;
      return { row, checked: earlier };
    }
    if (stop.aborted) return { row, checked: null };
    if (batch.refusal) {
      firstUnsent ??= row;
      return { row, checked: endCheck(newCheck(toInput(input), options), batch.refusal) };
    }
    const checked = await checker.check(input, { signal: abort });
    if (!checked.assessment.failure) journal?.add(input, checked);
    batch.note(checked.assessment.failure);
    return { row, checked: checked.assessment.failure?.kind === 'cancelled' ? null : checked };
  });
  let done = 0;
  const failures = new Set<ErrorKind | undefined>();
  const unfinished: number[] = [];
  for await (const { row, checked } of checks) {
    if (!checked) {
      unfinished.push(row.line);
      continue;
    }
    // The first part carries the request that split the claim, so that the lines add up to what was billed.
    const check = done === 0 ? { ...checked, steps: [...splitting, ...checked.steps] } : checked;
    await output.add(row, check).catch((error: unknown) => {
      journal?.close(false);
      throw error;
    });
    if (check.assessment.failure) process.exitCode = 1;
    failures.add(check.assessment.failure?.kind);
    done += 1;
    // On a terminal, the results themselves show the progress.
    if (rows.length > 1 && !process.stdout.isTTY) showProgress(done, rows.length);
  }
  await output.end?.();

  if (flags.resume) notify(`Taken from the journal, and not asked again: ${resumed} of ${rows.length}.`);
  if (stop.aborted) {
    const lines = `${unfinished.slice(0, 10).join(', ')}${unfinished.length > 10 ? ', …' : ''}`;
    notify(`Interrupted: ${done} of ${rows.length} are printed.${lines && ` Not finished: line ${lines}`}`);
    process.exitCode = INTERRUPTED;
  }
  if (firstUnsent && batch.refusal)
    notify(
      `Stopped at line ${firstUnsent.line}: from there on, nothing was sent. ${failureText(batch.refusal)}`,
    );
  journal?.close(unfinished.length === 0 && [...failures].every((kind) => !kind));
  if (failures.has('auth')) adviseOnKey(endpoint);
  const offered =
    failures.has('model-not-found') && endpoint ? await listModels(endpoint).catch(() => []) : [];
  if (offered.length > 0) notify(`Models on offer: ${offered.join(', ')}`);
}

export function checkCommand(): Command {
  const command = new Command('check')
    .description('check one claim, or a file of claims')
    .argument('[claim]', 'the claim, in quotes')
    .option('--file <file>', 'plain text, CSV, TSV or JSON Lines; - for standard input')
    .option('--json', 'print a line of JSON for each claim')
    .addOption(
      new Option('--csv', 'with --file, print its own columns and then Caveat’s').conflicts(['json', 'raw']),
    )
    .option(
      '--resume <journal>',
      'with --file, keep finished checks in this file, and do not repeat those that it holds',
    )
    .option('--raw', 'with --json, add each prompt as sent and its raw reply')
    .option('--context <text>', 'what the claim refers to: speaker, place, date')
    .option('--image <file>', 'the picture that the claim refers to: PNG, JPEG, GIF or WebP')
    .option('--split', 'split the claim into its parts, and check each')
    .option('--region <place>', 'the country to assume when the claim names none')
    .option('--language <name>', 'the language of the explanation', 'English');
  return withCheckerFlags(command).action(run);
}
