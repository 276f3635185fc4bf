import type { BatchJob } from '@/lib/connect/batch';
import type { Checker } from '@/lib/connect/create-checker';
import { InputError } from '@/lib/documents/decode';
import type { OwnFile } from '@/lib/documents/own-file';
import { t } from '@/lib/locale/translate';
import { sureLanguageOf } from '@/lib/text/words';
import { checkSentence } from './check-sentence';
import { CitedPapers } from './cited-papers';
import { type DraftClaim, keyOf, pagesOf } from './claims';
import type { Finding } from './finding';
import { LinkedPages, type LinkRules } from './linked-pages';
import { OwnSources } from './own-sources';
import { SpellingCheck } from './spelling-check';

/** With `pagesOnly`, a sentence that no page or file settles is not checked in any other way. */
export async function reviewJob(
  claims: DraftClaim[],
  checker: Checker,
  { pagesOnly = false, files = [], ...rules }: LinkRules & { pagesOnly?: boolean; files?: OwnFile[] },
  signal: AbortSignal,
): Promise<BatchJob<DraftClaim, Finding>> {
  const { pageReader } = await checker.options.loadEvidenceTools();
  if (!pageReader) throw new Error('A review needs a page reader.');
  const urls = claims.flatMap(pagesOf);
  if (urls.length + files.length > 0 && checker.ruleFor({ claim: '', given: [{ text: '' }] }).rule.uncovered)
    throw new InputError(
      t(
        'The error rate that you chose was not tested on given evidence, so it does not cover a draft’s links. Review without it.',
      ),
    );
  const pages = new LinkedPages(urls, pageReader, rules, signal);
  const sample = claims
    .slice(0, 20)
    .map(({ text }) => text)
    .join(' ');
  const sources = new OwnSources(files, (await sureLanguageOf(sample)) ?? 'en');
  const papers = new CitedPapers(checker, rules.unticked ?? [], signal);
  const spelling = new SpellingCheck(claims, files, pages);
  const reading = { pages, papers, sources, checker, signal, pagesOnly };
  return {
    keyOf,
    ask: async (claim) => spelling.added(claim, await checkSentence(claim, reading)),
    failureOf: ({ check }) => check?.assessment.failure,
  };
}
