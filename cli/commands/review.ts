import { Command } from 'commander';
import { titleOf } from '@/lib/documents/drafts/draft';
import type { DraftClaim } from '@/lib/review/claims';
import type { Finding } from '@/lib/review/finding';
import { type Entry, problemsFirst } from '@/lib/review/standing';
import { entryText, reviewSummary } from '@/lib/review/wording';
import { failureText } from '@/lib/wording/failures';
import { adviseOnKey } from '../advice';
import { type CheckerFlags, withCheckerFlags } from '../flags';
import { INTERRUPTED, stopOnInterrupt } from '../interrupt';
import { openChecker } from '../open-checker';
import { assertNotInput, writeOutput } from '../output-file';
import { choosePrompts } from '../prompt-flags';
import { notify, print, printJson, showProgress } from '../terminal';

interface ReviewFlags extends CheckerFlags {
  linksOnly?: boolean;
  json?: boolean;
  html?: string;
}

async function run(source: string, flags: ReviewFlags): Promise<void> {
  assertNotInput(flags.html, [source, flags.prompts]);
  // The readers are large, and no other command needs them.
  const [{ loadDraft }, { claimsOf }, { review }, { reviewJson }] = await Promise.all([
    import('./load-draft'),
    import('@/lib/review/claims'),
    import('@/lib/review/review'),
    import('../review-json'),
  ]);
  const { draft, fromLoopback } = await loadDraft(source, flags.encoding);
  const claims = (await claimsOf(draft)).filter(({ urls }) => !flags.linksOnly || urls.length > 0);
  if (claims.every(({ urls }) => urls.length === 0)) notify('No sentence of the draft cites a link.');
  const checker = await openChecker({ ...flags, prompts: await choosePrompts(flags) });

  const { stop, abort } = stopOnInterrupt();
  const findings = new Map<DraftClaim, Finding>();
  const refusal = await review(claims, checker, {
    fromLoopback,
    concurrency: flags.concurrency,
    stop,
    signal: abort,
    onFinding: (claim, finding) => showProgress(findings.set(claim, finding).size, claims.length),
  });

  const entries = claims.map((claim): Entry => ({ claim, finding: findings.get(claim) }));
  if (flags.json) {
    for (const { claim, finding } of entries)
      if (finding) await printJson(reviewJson(claim, finding, checker));
  } else {
    await print([reviewSummary(entries), ...problemsFirst(entries).map(entryText)].join('\n\n'));
  }
  if (flags.html) {
    const { reviewHtml } = await import('@/components/review/review-html');
    await writeOutput(flags.html, reviewHtml(titleOf(draft), checker.model, draft, entries));
  }
  if (findings.size < claims.length)
    notify(`Stopped after ${findings.size} of ${claims.length}. ${refusal ? failureText(refusal) : ''}`);
  if (refusal?.kind === 'auth') adviseOnKey(checker.endpoint);
  if ([...findings.values()].some(({ check }) => check?.assessment.failure)) process.exitCode = 1;
  if (stop.aborted) process.exitCode = INTERRUPTED;
}

export function reviewCommand(): Command {
  const command = new Command('review')
    .description('check a draft against the pages that it links to')
    .argument(
      '<draft>',
      'HTML, Markdown, plain text, DOCX or PDF: a file, an address, or - for standard input',
    )
    .option('--links-only', 'take every sentence that cites a link, and check nothing else')
    .option('--json', 'print a line of JSON for each claim, in the draft’s order')
    .option('--html <file>', 'also write one page for the editor or writer')
    .option('--language <name>', 'the language of the explanation', 'English');
  return withCheckerFlags(command).action(run);
}
