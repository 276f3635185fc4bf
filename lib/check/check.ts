import { assertCheckable } from './claim';
import { cancelled, toFailure } from './errors';
import { Inquiry } from './evidence/inquiry';
import { weighEvidence } from './evidence/weighing';
import { Judge, type Judgement } from './judge';
import { unsureReason } from './lacking';
import type { CheckOptions } from './options';
import { assertValidPrompts, DEFAULT_PROMPTS } from './prompts';
import { diagnose } from './resolve/diagnosis';
import { resolveClaim } from './resolve/rewrite';
import { type CheckInput, type CheckResult, failedResult, pendingResult } from './result';
import { Transcript } from './transcript';

async function reachJudgement(
  transcript: Transcript,
  judge: Judge,
  { retrieve, searchMode }: CheckOptions,
): Promise<Judgement> {
  if (!retrieve) return judge.judge();
  const { given, search, signals } = transcript.result;
  const inquiry = new Inquiry(transcript, judge, retrieve);
  if (search || searchMode === 'always') return inquiry.searchFirst();
  const first = await (given.length > 0 ? inquiry.withGiven() : judge.judge());
  const worthSearching = first.outcome === 'abstain' && !signals.missing.includes('claim');
  return searchMode === 'abstain' && worthSearching ? inquiry.searchAfter(first) : first;
}

/** The one way to check a claim. It never rejects: a failure is a result with the outcome `error`. */
export async function checkClaim(input: CheckInput, options: CheckOptions): Promise<CheckResult> {
  const transcript = new Transcript(pendingResult(input), options.model, options.signal, options.onProgress);
  try {
    assertCheckable(input.claim, options.maxLength);
    const { weigher } = options.model;
    if (weigher) {
      transcript.update({ weighing: { entailment: null, doubt: null } });
      const ending = await weighEvidence(transcript, weigher, options);
      options.signal?.throwIfAborted();
      return { ...transcript.result, ...ending, stage: null };
    }
    assertValidPrompts(options.prompts ?? DEFAULT_PROMPTS);
    const { context, page, checkedAs } = transcript.result;
    if ((context || page) && !checkedAs) await resolveClaim(transcript);

    const judge = new Judge(transcript, options);
    const judgement = await reachJudgement(transcript, judge, options);
    const reason = (): Judgement['abstainReason'] =>
      transcript.result.gate === 0.5 ? unsureReason(transcript.result) : judgement.abstainReason;
    if (judgement.outcome === 'abstain' && options.explainAbstention !== false) {
      transcript.update({ score: judgement.score, abstainReason: reason() });
      await diagnose(transcript, judge.values);
    }
    options.signal?.throwIfAborted();
    return { ...transcript.result, ...judgement, abstainReason: reason() };
  } catch (error) {
    return failedResult(transcript.result, options.signal?.aborted ? cancelled() : toFailure(error));
  } finally {
    transcript.stop();
  }
}
