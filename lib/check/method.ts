import { nextTask } from '@/lib/locale/next-task';
import { assertCheckable, assertContextFits } from './claim';
import { failure, toFailure } from './errors';
import type { CheckControl, CheckOptions } from './options';
import { assertValidPrompts } from './prompts';
import { resumable } from './resumable';
import { Run } from './run';
import type { Assessment, Check } from './schema';
import { steersOf, stepsOf } from './select-steps';
import { NO_LISTS } from './site-lists';
import { type Claim, toInput } from './state';
import { answer } from './steps/answer';
import { askBothPrompts, askExplanation, askGate } from './steps/ask-prompts';
import { askMissingScore } from './steps/ask-score';
import { correct } from './steps/correct';
import { diagnose } from './steps/diagnose';
import { findSignals } from './steps/find-signals';
import { choosePassages, search, searchWidely } from './steps/gather';
import { noteBlockedEvidence } from './steps/note-blocked';
import { observeOnDevice } from './steps/observe-passages';
import type { SearchResults } from './steps/read-pages';
import { resolve } from './steps/resolve';
import { steer } from './steps/steer';
import { suggestNextQuery } from './steps/suggest-queries';

/** The one way to check a claim. It never rejects: a failure is a check with the outcome `error`. */
export async function checkClaim(claim: Claim, asked: CheckOptions & CheckControl): Promise<Check> {
  const options = { ...asked, earlier: resumable(asked.earlier, asked.sites ?? NO_LISTS) };
  const run = new Run(toInput(claim), options);
  try {
    assertCheckable(claim.claim, options.maxLength);
    assertContextFits(claim.context);
    if (!options.earlier) {
      noteBlockedEvidence(run);
      await (options.languageModel ? checkWithPrompts(run) : checkWithEntailment(run));
    }
    const steers = options.steers?.slice(steersOf(run.steps).length) ?? [];
    const [changes, questions] = [
      steers.filter(({ action }) => action !== 'ask'),
      steers.filter((one) => one.action === 'ask'),
    ];
    for (const change of changes) await steer(run, change);
    if (!options.earlier || changes.length > 0) await conclude(run);
    for (const question of questions) await answer(run, question);
    run.signal.throwIfAborted();
    return run.end(null);
  } catch (error) {
    return run.end(options.signal?.aborted ? failure('cancelled') : toFailure(error));
  }
}

/** Lets the requests that were just begun leave first, since `work` may hold the thread while its code loads. */
const afterSending = <Result>(work: () => Promise<Result>): Promise<Result> => nextTask().then(work);

async function checkWithPrompts(run: Run): Promise<void> {
  const { input, options } = run;
  // An error bound was certified on checks that searched whenever the verdict table abstained, so this does the same.
  const byTable = (): Assessment => run.assessUnder({ ...options.rule, bound: undefined, uncovered: false });
  const worthSearching = (): boolean => byTable().outcome === 'abstain' && byTable().reason !== 'no-claim';
  assertValidPrompts(options.prompts);

  // 1. Add in brackets what the claim's words refer to, if there is context.
  const { published: _, ...named } = input.page ?? {};
  if ((input.context || Object.keys(named).length > 0) && !input.checkedAs)
    await Promise.all([resolve(run), findSignals(run)]);

  // 2. Judge it. The prompts do not wait for the signals.
  const searchFirst = input.search || options.searchMode === 'always';
  const judged = searchFirst ? searchAndJudge(run) : judgeAsGiven(run);
  const signals = afterSending(() => findSignals(run));
  let [results] = await Promise.all([judged.finally(() => signals), signals]);

  // 3. Search after an abstention, if that is the setting.
  if (!searchFirst && options.searchMode === 'abstain' && worthSearching()) {
    results = await searchWidely(run);
    if (await choosePassages(run, results)) await askBothPrompts(run);
  }

  // 4. If a search did not settle it, read on, and let the model ask once more.
  const searched = stepsOf(run.steps, 'search').some((step) => !step.failure);
  if (searched && worthSearching() && byTable().reason !== 'no-answer') {
    const queries = await suggestNextQuery(run);
    const more = await run.during('searching', () => search(run, queries));
    if (await choosePassages(run, [...more, ...results], queries)) await askBothPrompts(run);
  }
}

async function judgeAsGiven(run: Run): Promise<SearchResults[]> {
  if (run.input.given.length > 0) await choosePassages(run, []);
  await askBothPrompts(run);
  return [];
}

/** The gate answers from memory while the search runs, so that the early reading is no later for it. */
async function searchAndJudge(run: Run): Promise<SearchResults[]> {
  const [, results] = await Promise.all([askGate(run), afterSending(() => searchWidely(run))]);
  if (await choosePassages(run, results)) {
    await askBothPrompts(run);
  } else {
    await askExplanation(run);
    await askMissingScore(run);
  }
  return results;
}

/** An entailment model judges by evidence alone, and never from memory. */
async function checkWithEntailment(run: Run): Promise<void> {
  const { input, options } = run;

  // 1. Stop at a claim that the model cannot read.
  await findSignals(run);
  if (run.provisional.doubt !== 'no-evidence') return;

  // 2. Gather passages.
  const searching =
    input.search ||
    options.searchMode === 'always' ||
    (options.searchMode === 'abstain' && !input.given.length);
  if (!searching && input.given.length === 0) return;

  // 3. Read them.
  if (await choosePassages(run, searching ? await searchWidely(run) : [])) await observeOnDevice(run);
}

/** Names what an abstained claim lacks, or corrects a false one. */
async function conclude(run: Run): Promise<void> {
  const { languageModel, skipDiagnosis, skipCorrection } = run.options;
  const { outcome, doubt } = run.provisional;
  if (languageModel && outcome === 'abstain' && !doubt && !skipDiagnosis) await diagnose(run);
  if (!skipCorrection) await correct(run);
}
