import { checkClaim } from '@/lib/check/method';
import type { CheckOptions } from '@/lib/check/options';
import type { Check, Document, Passage, Stance } from '@/lib/check/schema';
import { passagesOf } from '@/lib/check/select-steps';
import { endCheck } from '@/lib/check/state';
import { claimParts } from '@/lib/text/clauses';
import { sureLanguageOf } from '@/lib/text/words';
import { Coverage } from './coverage';
import { asDocument, type Reading } from './finding';

/** A citation that failed its check has no stance. */
function cited({ steps, assessment }: Check, stance: Stance | 'wrong-figure'): Passage[] {
  return assessment.quotes.flatMap((quote) =>
    (quote.fault?.code === 'figure' ? 'wrong-figure' : quote.stance) === stance
      ? (passagesOf(steps)[quote.number - 1] ?? [])
      : [],
  );
}

/** What the model knows from memory says nothing of the page, so only a verdict with a sound citation counts. */
const isBacked = (check: Check): boolean =>
  check.assessment.outcome === 'true' && cited(check, 'supports').length > 0;

export async function readWithPrompts(
  sentence: string,
  pages: Document[],
  options: CheckOptions,
  signal: AbortSignal,
): Promise<Reading> {
  async function checkAgainstPages(claim: string, skipCorrection: boolean): Promise<Check> {
    const check = await checkClaim(
      { claim, given: pages.map(asDocument) },
      { ...options, searchMode: 'off', skipDiagnosis: true, skipCorrection, signal },
    );
    // A review holds the passages, and not each page again.
    return { ...check, input: { ...check.input, given: [] } };
  }
  let check = await checkAgainstPages(sentence, false);
  const { failure, outcome } = check.assessment;
  if (failure) return { check, support: 'unreadable', passages: [], failure };
  if (isBacked(check)) return { check, support: 'backed', passages: cited(check, 'supports') };

  const language = (await sureLanguageOf(sentence)) ?? 'en';
  const coverage = new Coverage(sentence, language);
  const [denials, leaning] = [
    cited(check, 'contradicts'),
    [...cited(check, 'wrong-figure'), ...cited(check, 'supports')],
  ];
  const lacking = (passages: Passage[]): string | undefined =>
    coverage.figures(passages, pages)[0]?.claim ?? coverage.names(pages).find(({ absent }) => absent)?.name;
  if (outcome === 'false' && denials.length > 0)
    return { check, support: 'contradicted', passages: denials, part: lacking(denials) };
  if (leaning.length > 0)
    return {
      check,
      support: 'partly',
      passages: leaning,
      part: lacking(leaning) ?? (coverage.longestGap(leaning).text || undefined),
    };

  const parts = language === 'en' ? claimParts(sentence) : [];
  const checks = await Promise.all(parts.map((part) => checkAgainstPages(part, true)));
  const requests = checks.flatMap(({ steps }) => steps.filter(({ type }) => type === 'request'));
  check = {
    ...check,
    steps: check.steps.toSpliced(-1, 0, ...requests.map((step) => ({ ...step, purpose: 'split' as const }))),
  };
  const failed = checks.find(({ assessment }) => assessment.failure)?.assessment.failure;
  if (failed)
    return {
      check: endCheck({ ...check, steps: check.steps.slice(0, -1) }, failed),
      support: 'unreadable',
      passages: [],
      failure: failed,
    };
  const passages = checks.filter(isBacked).flatMap((one) => cited(one, 'supports'));
  return passages.length > 0
    ? { check, support: 'partly', passages, part: parts[checks.findIndex((one) => !isBacked(one))] }
    : { check, support: 'not-found', passages: passagesOf(check.steps).slice(0, 1) };
}
