import { existsSync, realpathSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { Command } from 'commander';
import { isUnread } from '@/lib/documents/block';
import { InputError } from '@/lib/documents/decode';
import { titleOf } from '@/lib/documents/drafts/draft';
import { reachOf } from '@/lib/evidence/pages/addresses';
import { digest } from '@/lib/locale/digest';
import { type Finding, readFinding } from '@/lib/review/finding';
import { pageKey } from '@/lib/review/linked-pages';
import type { Entry } from '@/lib/review/standing';
import { entryText, namesText, reviewSummary, unreadText } from '@/lib/review/wording';
import { plainWebUrl } from '@/lib/text/links';
import { type CheckerFlags, crossrefOption, withCheckerFlags } from '../flags';
import { aboutFile } from '../input';
import { interruptibleControl } from '../interrupt';
import { openChecker } from '../open-checker';
import { assertNotInput, assertWritable, writeOutput } from '../output-file';
import { choosePrompts } from '../prompt-flags';
import { notify, print, printJson } from '../terminal';
import type { JournalFormat } from './journal';
import { openJournal } from './open-journal';
import { printBatch } from './print-batch';

interface ReviewFlags extends CheckerFlags {
  linksOnly?: boolean;
  allowLoopback?: boolean;
  json?: boolean;
  html?: string;
  docx?: string;
  source?: string[];
  resume?: string;
}

const JOURNAL: JournalFormat<Finding> = { holds: 'finding', read: readFinding };

function isLoopback(address: string): boolean {
  const url = plainWebUrl(pageKey(address));
  return url !== null && reachOf(url) === 'loopback';
}

/** A Word file in a folder of sources may be one of them, and nothing tells it from an earlier result. */
function assertNotAmong(output: string | undefined, sources: string[] = []): void {
  if (!output || !existsSync(output)) return;
  const folder = sources
    .filter(existsSync)
    .find((path) => realpathSync(output).startsWith(join(realpathSync(path), sep)));
  if (folder)
    throw new InputError(
      `${output} would replace a file among the sources in ${folder}. Choose another name.`,
    );
}

async function run(source: string, flags: ReviewFlags): Promise<void> {
  assertNotAmong(flags.docx, flags.source);
  assertNotInput(flags.resume, [source, flags.prompts, ...(flags.source ?? [])]);
  const outputs = [flags.html, flags.docx];
  for (const output of outputs) {
    assertNotInput(output, [
      source,
      flags.prompts,
      flags.calibration,
      flags.siteLists,
      ...(flags.source ?? []),
    ]);
    await assertWritable(output);
  }
  if (flags.html && flags.docx && resolve(flags.html) === resolve(flags.docx))
    throw new InputError('--html and --docx name the same file. Choose another name for one.');
  // The readers are large, and no other command needs them.
  const [{ loadDraft }, { loadSources }, { claimsOf }, { reviewJob }, { reviewJson, unreadBeside }] =
    await Promise.all([
      import('./load-draft'),
      import('./load-sources'),
      import('@/lib/review/claims'),
      import('@/lib/review/review'),
      import('../review-json'),
    ]);
  const { draft, bytes, fromLoopback } = await loadDraft(source, flags.encoding);
  const claims = (await claimsOf(draft)).filter(({ urls }) => !flags.linksOnly || urls.length > 0);
  const files = await loadSources(flags.source ?? [], [source, ...outputs, flags.resume], flags.encoding);
  const commented = (entries: Entry[]): Promise<Uint8Array> =>
    aboutFile(source, async () =>
      (await import('@/lib/review/with-comments')).withComments({ draft, entries, original: bytes }),
    );
  // A file that cannot take comments is refused before anything is paid for.
  if (flags.docx) await commented([]);
  if (files.length === 0 && claims.every(({ urls }) => urls.length === 0))
    notify('No sentence of the draft cites a link.');
  const allowLoopback = fromLoopback || Boolean(flags.allowLoopback);
  if (!allowLoopback && claims.some(({ urls }) => urls.some(isLoopback)))
    notify('Some links lead to this computer. Pass --allow-loopback to follow them, if you trust the draft.');
  const [unread, leftOut] = [draft.filter(isUnread).map(unreadText), unreadBeside(claims, draft, files)];
  if (flags.json) for (const line of unread) notify(line);
  const choices = { ...flags, prompts: await choosePrompts(flags) };
  const checker = await openChecker(choices);
  if (files.length > 0 && checker.endpoint)
    notify(`Passages of your sources are sent to ${new URL(checker.endpoint.baseUrl).host}.`);
  // Files count by what they hold.
  const bound = { ...choices, source: files.length > 0 ? await digest(files) : undefined };
  const journal = await openJournal(JOURNAL, bound, checker);
  // Only now does a new journal exist.
  for (const output of outputs) assertNotInput(output, [flags.resume]);

  const control = interruptibleControl(checker.endpoint, flags.concurrency);
  const entries: Entry[] = [];
  const { nameReader, namesOf } = await import('@/lib/review/names');
  const namesIn = nameReader(claims);
  function printEntry(claim: Entry['claim'], finding?: Finding, isCopy?: boolean): Promise<void> {
    entries.push({ claim, finding });
    return flags.json
      ? printJson({
          ...reviewJson(claim, finding, checker, leftOut, namesIn),
          ...(isCopy && { usage: null }),
        })
      : print(`${entryText({ claim, finding })}\n`);
  }
  await printBatch(
    claims,
    await reviewJob(claims, checker, { allowLoopback, files }, control.abort),
    control,
    {
      journal,
      endpoint: checker.endpoint,
      print: printEntry,
      printUnfinished: (claim) => printEntry(claim),
      async end() {
        if (!flags.json)
          await print(
            [...namesText(namesOf(entries)), ...unread, reviewSummary(entries, draft)].join('\n\n'),
          );
        if (flags.docx) await writeOutput(flags.docx, await commented(entries));
        if (!flags.html) return;
        const { reviewHtml } = await import('@/components/review/review-html');
        await writeOutput(flags.html, reviewHtml(titleOf(draft), checker.model, draft, entries));
      },
      placeOf: (some) => `claim ${some.map((claim) => claims.indexOf(claim) + 1).join(', ')}`,
    },
  );
}

export function reviewCommand(): Command {
  const command = new Command('review')
    .description('check a draft against the pages that it links to, and your own files')
    .argument(
      '<draft>',
      'HTML, Markdown, plain text, DOCX, PDF or captions: a file, an address, or - for standard input',
    )
    .option(
      '--source <file|folder>',
      'your own reports, notes or captions, in which sentences with no link are looked for; repeat it for each',
      (path, earlier: string[] = []) => [...earlier, path],
    )
    .option('--links-only', 'take every sentence that cites a link, and check nothing else')
    .option('--allow-loopback', 'follow links to this computer; leave it off for a draft that others wrote')
    .addOption(crossrefOption())
    .option('--json', 'print a line of JSON for each claim, in the draft’s order')
    .option('--html <file>', 'also write one page for the editor or writer')
    .option('--docx <file>', 'also write the draft as a Word file, with a comment on each problem')
    .option('--resume <journal>', 'keep finished checks in this file, and do not repeat those that it holds')
    .option('--language <name>', 'the language of the explanation', 'English');
  return withCheckerFlags(command).action(run);
}
