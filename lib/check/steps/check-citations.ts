import { answersIn } from '@/lib/check/assess/answers';
import type { Citation } from '@/lib/check/assess/judgement';
import type { Run } from '@/lib/check/run';
import type { CitationCheck, Passage } from '@/lib/check/schema';
import type { CitationReader } from '@/lib/check/search/check-citation';
import { passagesOf, roundOf } from '@/lib/check/select-steps';
import { claimLanguage } from './gather';

export async function citationReader(run: Run): Promise<CitationReader> {
  const language = await claimLanguage(run);
  const model = await (await run.options.loadEvidenceTools()).citationModel(language);
  return { language, read: model && ((text, claim) => model.read(text, claim, run.signal)) };
}

/** One check for each cited passage, and one for those cited in support together. With no citation, all passages' figures are compared. */
export async function checksOf(run: Run, citations: Citation[]): Promise<CitationCheck[]> {
  const { checkCitation } = await import('@/lib/check/search/check-citation');
  const passages = passagesOf(run.steps);
  const reader: CitationReader =
    citations.length > 0 ? await citationReader(run) : { language: await claimLanguage(run) };
  const alone =
    citations.length > 0 ? citations.map(({ number }) => number) : passages.map((_, at) => at + 1);
  const inSupport = citations.filter(({ stance }) => stance !== 'contradicts').map(({ number }) => number);
  const checks: CitationCheck[] = [];
  for (const numbers of [
    ...alone.map((number) => [number]),
    ...(reader.read && inSupport.length > 1 ? [inSupport] : []),
  ]) {
    const cited = numbers.map((number) => passages[number - 1] as Passage);
    checks.push({ numbers, ...(await checkCitation(run.statement, cited, reader)) });
  }
  return checks;
}

export async function checkCitations(run: Run): Promise<void> {
  if (passagesOf(run.steps).length === 0) return;
  const checks = await run.during('reading', () => checksOf(run, answersIn(run.steps).citations));
  run.append({ type: 'citations', round: roundOf(run.steps), checks });
}
