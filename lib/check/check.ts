import { assertCheckable } from './claim';
import { CANCELLED, toFailure } from './errors';
import { askGate, askScore, type Request } from './judge';
import { unsureReason } from './lacking';
import type { Model } from './model';
import {
  assertValidPrompts,
  DEFAULT_PROMPTS,
  type Prompts,
  type PromptValues,
  renderPrompt,
  today,
} from './prompts';
import { type Diagnosis, diagnosisPrompt, parseDiagnosis } from './resolve/diagnosis';
import { describePage } from './resolve/page-context';
import { resolveClaim } from './resolve/rewrite';
import { type CheckInput, type CheckResult, failedResult, pendingResult } from './result';
import { Transcript } from './transcript';
import { type Band, DEFAULT_BAND, decide } from './verdict';

// The reader is waiting for an abstention that is already decided.
const DIAGNOSIS_WITHIN_MS = 30_000;

export interface CheckOptions {
  model: Model;
  prompts?: Prompts;
  band?: Band;
  /** The explanation's language, by its English name. */
  language?: string;
  /** YYYY-MM-DD; today unless given. */
  date?: string;
  /** The reader's home region, assumed for a claim that names no country. */
  region?: string;
  /** Ask what an abstained claim lacks. It changes no outcome, so an evaluation saves the request. */
  explainAbstention?: boolean;
  maxLength?: number;
  signal?: AbortSignal;
  onProgress?: (result: CheckResult) => void;
}

/** Names what an abstained claim lacks. If that fails, the abstention stands as it is. */
async function diagnose(transcript: Transcript, values: PromptValues): Promise<Diagnosis | null> {
  const prompt = diagnosisPrompt(values.statement, values.context ?? '', values.language);
  return parseDiagnosis((await transcript.askAside('diagnose', prompt, DIAGNOSIS_WITHIN_MS)) ?? '');
}

function promptValues(
  { claim, checkedAs, context, page, image }: CheckResult,
  options: CheckOptions,
): PromptValues {
  return {
    statement: checkedAs ?? claim,
    // The page's own text stays out: it tells what the claim means, and could sway the verdict.
    context: [context, describePage(page, ['speaker', 'published'])].filter(Boolean).join('\n'),
    date: options.date ?? today(),
    language: options.language ?? 'English',
    region: options.region,
    hasImage: Boolean(image),
  };
}

async function judge(transcript: Transcript, options: CheckOptions): Promise<CheckResult> {
  const { prompts = DEFAULT_PROMPTS, band = DEFAULT_BAND, explainAbstention = true } = options;
  const values = promptValues(transcript.result, options);
  const request = (template: string): Request => ({
    prompt: renderPrompt(template, values),
    image: transcript.result.image ?? undefined,
  });
  // The gate goes first, because local servers answer one request at a time.
  const [gate, score] = await Promise.all([
    askGate(transcript, request(prompts.gate)),
    askScore(transcript, request(prompts.explain)),
  ]);
  const verdict = decide(gate, score, band);
  if (verdict.outcome === 'abstain' && explainAbstention) {
    transcript.update({ stage: 'diagnosing' });
    transcript.update({ diagnosis: await diagnose(transcript, values), stage: null });
  }
  const abstainReason = gate === 0.5 ? unsureReason(transcript.result) : verdict.abstainReason;
  return { ...transcript.result, score, outcome: verdict.outcome, abstainReason };
}

/** The one way to check a claim. It never rejects: a failure is a result with the outcome `error`. */
export async function checkClaim(input: CheckInput, options: CheckOptions): Promise<CheckResult> {
  const transcript = new Transcript(pendingResult(input), options.model, options.signal, options.onProgress);
  try {
    assertCheckable(input.claim, options.maxLength);
    assertValidPrompts(options.prompts ?? DEFAULT_PROMPTS);
    const { context, page, checkedAs } = transcript.result;
    if ((context || page) && !checkedAs) await resolveClaim(transcript);
    const result = await judge(transcript, options);
    options.signal?.throwIfAborted();
    return result;
  } catch (error) {
    return failedResult(transcript.result, options.signal?.aborted ? CANCELLED : toFailure(error));
  } finally {
    transcript.stop();
  }
}
