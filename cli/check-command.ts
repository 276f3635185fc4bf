import { Command } from 'commander';
import { checkClaim } from '@/lib/check/check';
import { cleanClaim } from '@/lib/check/claim';
import { basisOf } from '@/lib/check/evidence/basis';
import { sourcesOf } from '@/lib/check/evidence/sources';
import { gapsOf } from '@/lib/check/lacking';
import type { CheckOptions } from '@/lib/check/options';
import { languageName } from '@/lib/check/prompts';
import { splitClaim } from '@/lib/check/resolve/split';
import type { CheckResult } from '@/lib/check/result';
import { questionOf, reasonText, summary } from '@/lib/check/wording';
import { createRetriever } from '@/lib/evidence/retriever';
import { listModels } from '@/lib/models/model-list';
import { ON_DEVICE } from '@/lib/models/presets';
import type { ClaimRow } from '@/lib/tables/claims-file';
import { InputError } from '@/lib/tables/decode';
import { chooseSources, type EvidenceFlags, withEvidenceFlags } from './evidence-flags';
import { inOrder } from './in-order';
import { readClaims } from './input';
import { acceptsOnDevice, chooseModel, type ModelFlags, withModelFlags } from './model-flags';
import { choosePrompts } from './prompt-flags';
import { notify, print, printJson, showProgress } from './terminal';

interface CheckFlags extends ModelFlags, EvidenceFlags {
  file?: string;
  json?: boolean;
  raw?: boolean;
  context?: string;
  language: string;
  region?: string;
  image?: string;
  split?: boolean;
}

function toJson(claim: string, result: CheckResult, model: string, raw?: boolean): object {
  return {
    claim,
    outcome: result.outcome,
    abstainReason: result.abstainReason,
    score: result.score,
    explanation: result.explanation || (result.weighing?.doubt ? reasonText(result) : null),
    media: result.signals.media,
    sources: sourcesOf(result.evidence),
    error: result.error,
    basis: basisOf(result),
    searches: result.evidence?.searches ?? [],
    gate: result.gate,
    missing: gapsOf(result),
    possibility: result.diagnosis?.possibility ?? null,
    question: questionOf(result),
    opinion: result.signals.opinion,
    checkedAs: result.checkedAs,
    imageSeen: result.image !== null && result.outcome !== 'error',
    model,
    usage: result.usage,
    ...(raw && { exchanges: result.exchanges, passages: result.evidence?.passages ?? [] }),
  };
}

async function run(claim: string | undefined, flags: CheckFlags): Promise<void> {
  if (flags.file && (flags.image || flags.split))
    throw new InputError('--image and --split go with one claim, not with --file.');
  const claims = await readClaims(claim, flags.file);
  // The image library is large, and loads only when needed.
  const image = flags.image && (await (await import('./read-image')).readImage(flags.image));
  const prompts = await choosePrompts(flags);
  if (await acceptsOnDevice(flags))
    Object.assign(flags, { provider: ON_DEVICE, evidence: flags.evidence ?? ['wikipedia'] });
  const { model, endpoint } = await chooseModel(flags);
  if (model.weigher && !flags.evidence && !claims.some(({ given }) => given?.length))
    notify('The on-device checker needs evidence: add --evidence wikipedia, or an “evidence” column.');
  const sources = chooseSources(flags.evidence ?? [], flags, endpoint, model.id);
  const options: CheckOptions = {
    retrieve: createRetriever(sources, flags),
    searchMode: sources.length > 0 ? flags.search : 'off',
    model,
    prompts,
    language: languageName(flags.language),
    region: flags.region,
  };
  const parts = flags.split ? (await splitClaim(cleanClaim(claim ?? ''), model)).parts : null;
  const rows = parts?.map((part): ClaimRow => ({ claim: part, line: 1 })) ?? claims;

  const checks = inOrder(rows, flags.concurrency, async (row) => {
    const input = { ...row, claim: cleanClaim(row.claim), context: row.context ?? flags.context, image };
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

  const offered = modelMissing && endpoint ? await listModels(endpoint).catch(() => []) : [];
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
    .option('--image <file>', 'the picture that the claim refers to: PNG, JPEG, GIF or WebP')
    .option('--split', 'split the claim into its parts, and check each')
    .option('--region <place>', 'the country to assume when the claim names none')
    .option('--language <name>', 'the language of the explanation', 'English');
  return withEvidenceFlags(withModelFlags(command)).action(run);
}
