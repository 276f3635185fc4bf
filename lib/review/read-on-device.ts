import { Readings } from '@/lib/check/assess/readings';
import { failure, toFailure } from '@/lib/check/errors';
import type { CheckOptions } from '@/lib/check/options';
import { Run } from '@/lib/check/run';
import type { Document, Passage, StepOf } from '@/lib/check/schema';
import { onlyRetells, type Reader, readText } from '@/lib/check/search/read-text';
import { toInput } from '@/lib/check/state';
import { findSignals } from '@/lib/check/steps/find-signals';
import { wordReranker } from '@/lib/evidence/ranking';
import { sentencePassages } from '@/lib/evidence/sentence-passages';
import { today } from '@/lib/locale/today';
import { hedgeIn } from '@/lib/support/hedges';
import { readingText } from '@/lib/support/reading-text';
import { sureLanguageOf } from '@/lib/text/words';
import { Coverage } from './coverage';
import { asDocument, type Reading } from './finding';
import { derivedFigures, termsOf } from './terms';

// Tuned on one half of WiCE. docs/evaluation.md gives the figures on the other.
const LEAST_SUPPORT = 0.5;
const BY_WORDING = {
  leastShare: 0.65,
  longestGap: 3,
  mostContradiction: 0.5,
  mostInOne: 0.8,
  mostPossible: 0.97,
};
const LEAST_CONTRADICTION = 0.9;
const LEAST_SHARE_TO_BEAR = 0.35;
const LEAST_RELEVANCE = -2.5;
const LONGEST_ASIDE = 50;
const [BEST, SHORTLIST] = [2, 24];

type Verdict = Omit<Reading, 'check'>;

/** The most relevant first. */
async function passagesFor(run: Run, pages: Document[], coverage: Coverage): Promise<Passage[]> {
  const { statement: claim, signal } = run;
  const tools = await run.options.loadEvidenceTools();
  const best = (
    await tools.choosePassages({ claim, judge: 'entailment', given: pages, found: [], signal })
  ).slice(0, BEST);
  const others = (await wordReranker.rank(claim, pages.flatMap(sentencePassages), signal)).slice(
    0,
    SHORTLIST,
  );
  return coverage
    .extend(best, others)
    .map((passage) => ({ ...passage, quote: passage.text, readOn: today() }));
}

/** Reads the passages together, in the pages' order, and the best alone if they speak against the sentence. */
async function readAll(
  run: Run,
  wording: string,
  passages: Passage[],
  pages: Document[],
  reader: Reader,
): Promise<StepOf<'reading'>> {
  const whole = pages
    .map(({ text }) => text)
    .join(' ')
    .replace(/\s+/g, ' ');
  const place = (number: number): number => whole.indexOf(passages[number - 1]?.text ?? '');
  const textOf = (numbers: number[]): string =>
    readingText(numbers.map((number) => passages[number - 1] as Passage));
  async function readSome(numbers: number[]): Promise<StepOf<'reading'>> {
    const step = {
      type: 'reading' as const,
      numbers,
      ...(wording !== run.statement && { part: wording }),
      ...(await readText(textOf(numbers), wording, reader)),
    };
    run.append(step);
    return step;
  }
  const together = await readSome(passages.map((_, at) => at + 1).sort((a, b) => place(a) - place(b)));
  if (passages.length > 1 && together.contradicts >= run.options.rule.entailment.together)
    await readSome([1]);
  if (
    run.provisional.outcome === 'true' &&
    (await onlyRetells(textOf(together.numbers), run.statement, reader))
  )
    run.append({ ...together, cautions: ['retold'] });
  return together;
}

/** A figure that the writer worked out from the others is checked in code. A clause that only gives it is not asked of the page. */
function withoutOwnSums(
  sentence: string,
  unstated: string[],
  language: string,
): { wording: string; derived: string[] } {
  // With two figures missing from the passages, either could be the one that was made up.
  const derived = derivedFigures(sentence, language).filter(
    (figure) => unstated.length === 1 && unstated[0] === figure,
  );
  const onlyGivesIt = (clause: string): boolean =>
    termsOf(clause, language).length === 1 &&
    derived.some((figure) => clause.includes(figure)) &&
    clause.length < LONGEST_ASIDE;
  return {
    wording: sentence.replace(/(?<=.), (?:[^,.]|[,.]\d)+/g, (clause) => (onlyGivesIt(clause) ? '' : clause)),
    derived,
  };
}

/**
 * Whether the model's doubt comes from what the page adds, such as "plans to", and not from a paraphrase that it
 * missed. Then one passage has nearly all of the words, or the model is sure that the sentence is possible.
 */
async function saysLess(
  passages: Passage[],
  sentence: string,
  coverage: Coverage,
  { language, read }: Reader,
): Promise<boolean> {
  // A quotation has all of its words by design, and code compares it.
  if (
    !/["“«]/.test(sentence) &&
    passages.some((passage) => coverage.share([passage]) >= BY_WORDING.mostInOne)
  )
    return true;
  return (
    language === 'en' &&
    (await read(readingText(passages), `It is possible that ${sentence}`)).supports >= BY_WORDING.mostPossible
  );
}

async function judge(run: Run, pages: Document[]): Promise<Verdict> {
  const { entailmentModel, multilingualModel, rule } = run.options;
  await findSignals(run);
  const language = (await sureLanguageOf(run.statement)) ?? 'en';
  const inEnglish =
    language === 'en' && ((await sureLanguageOf(pages[0]?.text.slice(0, 1_000) ?? '')) ?? 'en') === 'en';
  const model = inEnglish ? entailmentModel : multilingualModel;
  if (!model) return { support: 'unreadable', passages: [], failure: failure('page-language') };

  const whole = new Coverage(run.statement, language);
  const passages = await passagesFor(run, pages.map(asDocument), whole);
  if (passages.length === 0) return { support: 'not-found', passages };
  run.append({ type: 'passages', passages });
  const unstated = whole.figures(passages, pages);
  const { wording, derived } = withoutOwnSums(
    run.statement,
    unstated.map(({ claim }) => claim),
    language,
  );
  const coverage = new Coverage(wording, language);
  const reader: Reader = {
    language: inEnglish || language !== 'en' ? language : 'und',
    read: (text, claim) => model.read(text, claim, run.signal),
  };
  const { supports, contradicts } = await readAll(run, wording, passages, pages, reader);

  const [share, gap, names] = [
    coverage.share(passages),
    coverage.longestGap(passages),
    coverage.names(pages),
  ];
  const figures = unstated.filter(({ claim }) => !derived.includes(claim));
  const lacking = figures.find(({ absent }) => absent)?.claim ?? names.find(({ absent }) => absent)?.name;
  const bears = (passages[0]?.relevance ?? 0) >= LEAST_RELEVANCE && share >= LEAST_SHARE_TO_BEAR;
  const differing = figures.find(({ source }) => source);
  const alone = new Readings(run.steps, rule.entailment).find(
    [1],
    wording === run.statement ? undefined : wording,
  );
  const denied = differing
    ? contradicts >= LEAST_CONTRADICTION
    : Math.min(contradicts, alone?.contradicts ?? 0) >= rule.entailment.contradicts;
  if (run.provisional.outcome === 'false' || (denied && (differing ? share >= LEAST_SHARE_TO_BEAR : bears))) {
    const tells = ({ text }: Passage): number => Number(text.includes(differing?.source ?? '\n'));
    return {
      support: 'contradicted',
      passages: passages.toSorted((a, b) => tells(b) - tells(a)),
      part: lacking,
    };
  }
  if (!bears && supports < LEAST_SUPPORT) return { support: 'not-found', passages };
  const part = lacking ?? figures[0]?.claim ?? names[0]?.name;
  const sameWords = share >= BY_WORDING.leastShare && gap.words <= BY_WORDING.longestGap;
  const isSure = !lacking && supports >= LEAST_SUPPORT;
  const byWording =
    !isSure &&
    !part &&
    sameWords &&
    contradicts < BY_WORDING.mostContradiction &&
    !(await saysLess(passages, wording, coverage, reader));
  if (!isSure && !byWording) return { support: 'partly', passages, part: part ?? (gap.text || undefined) };
  const hedge = await hedgeIn(readingText(passages.slice(0, 1)), wording, reader);
  return { support: 'backed', passages, ...(byWording && { byWording }), ...(hedge && { hedge }) };
}

/** A cited page is known to be about the sentence, so more of it is read at once than of a search's results. */
export async function readOnDevice(
  sentence: string,
  pages: Document[],
  options: CheckOptions,
  signal: AbortSignal,
): Promise<Reading> {
  const run = new Run(toInput({ claim: sentence }), { ...options, signal });
  try {
    return { ...(await judge(run, pages)), check: run.end(null) };
  } catch (error) {
    return {
      support: 'unreadable',
      passages: [],
      failure: toFailure(error),
      check: run.end(toFailure(error)),
    };
  }
}
