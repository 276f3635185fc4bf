import { Command } from 'commander';
import { checkClaim } from '@/lib/check/check';
import { cleanClaim } from '@/lib/check/claim';
import { languageName } from '@/lib/check/prompts';
import type { CheckResult } from '@/lib/check/result';
import { summary } from '@/lib/check/wording';
import { listModels } from '@/lib/models/model-list';
import { inOrder } from './in-order';
import { readClaims } from './input';
import { chooseEndpoint, chooseModel, choosePrompts, type ModelFlags, withModelFlags } from './model-flags';
import { notify, print, printJson, showProgress } from './terminal';

interface CheckFlags extends ModelFlags {
  file?: string;
  json?: boolean;
  raw?: boolean;
  context?: string;
  language: string;
}

function toJson(claim: string, result: CheckResult, model: string, raw?: boolean): object {
  return {
    claim,
    outcome: result.outcome,
    abstainReason: result.abstainReason,
    score: result.score,
    explanation: result.explanation || null,
    media: result.signals.media,
    sources: [],
    error: result.error,
    gate: result.gate,
    missing: result.signals.missing,
    model,
    usage: result.usage,
    ...(raw && { exchanges: result.exchanges }),
  };
}

async function run(claim: string | undefined, flags: CheckFlags): Promise<void> {
  const rows = await readClaims(claim, flags.file);
  const prompts = await choosePrompts(flags);
  const endpoint = chooseEndpoint(flags);
  const model = await chooseModel(endpoint, flags);
  const options = { model, prompts, language: languageName(flags.language) };

  const checks = inOrder(rows, flags.concurrency, async (row) => {
    const input = { ...row, claim: cleanClaim(row.claim), context: row.context ?? flags.context };
    return { given: row.claim, result: await checkClaim(input, options) };
  });
  let done = 0;
  let modelMissing = false;
  for await (const { given, result } of checks) {
    if (flags.json) await printJson(toJson(given, result, model.id, flags.raw));
    else await print(`${done > 0 ? '\n' : ''}${summary(result, model.id)}`);
    if (result.outcome === 'error') process.exitCode = 1;
    modelMissing ||= result.error?.kind === 'model-not-found';
    done += 1;
    // On a terminal, the results themselves show the progress.
    if (rows.length > 1 && !process.stdout.isTTY) showProgress(done, rows.length);
  }

  const offered = modelMissing ? await listModels(endpoint).catch(() => []) : [];
  if (offered.length > 0) notify(`Models on offer: ${offered.join(', ')}`);
}

export function checkCommand(): Command {
  const command = new Command('check')
    .description('check one claim, or a file of claims')
    .argument('[claim]', 'the claim, in quotes')
    .option('--file <file>', 'plain text, CSV, TSV or JSON Lines; - for standard input')
    .option('--json', 'print a line of JSON for each claim')
    .option('--raw', 'with --json, add each prompt as sent and its raw reply')
    .option('--context <text>', 'what the claim refers to: speaker, place, date')
    .option('--language <name>', 'the language of the explanation', 'English');
  return withModelFlags(command).action(run);
}
