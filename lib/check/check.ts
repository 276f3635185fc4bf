import { assertCheckable } from './claim';
import { CANCELLED, toFailure } from './errors';
import { type Gate, parseGate } from './gate-reply';
import type { Model } from './model';
import { assertValidPrompts, DEFAULT_PROMPTS, type Prompts, renderPrompt, today } from './prompts';
import { type CheckInput, type CheckResult, failedResult, pendingResult } from './result';
import { explanationSoFar, parseAnalysis } from './score-reply';
import { Transcript } from './transcript';
import { type Band, DEFAULT_BAND, decide } from './verdict';

export interface CheckOptions {
  model: Model;
  prompts?: Prompts;
  band?: Band;
  /** The explanation's language, by its English name. */
  language?: string;
  /** YYYY-MM-DD; today unless given. */
  date?: string;
  maxLength?: number;
  signal?: AbortSignal;
  onProgress?: (result: CheckResult) => void;
}

async function askGate(transcript: Transcript, prompt: string): Promise<Gate | null> {
  const reply = await transcript.ask('gate', { prompt });
  const gate = reply.refused ? null : parseGate(reply.text);
  transcript.update({ gate });
  return gate;
}

async function askScore(transcript: Transcript, prompt: string): Promise<number | null> {
  const reply = await transcript.ask('explain', {
    prompt,
    onText(text) {
      const explanation = explanationSoFar(text);
      transcript.update({ explanation, thinking: !explanation });
    },
  });
  const { explanation, score } = parseAnalysis(reply.text);
  transcript.update({ explanation, thinking: false });
  return reply.refused ? null : score;
}

/** The one way to check a claim. It never rejects: a failure is a result with the outcome `error`. */
export async function checkClaim(input: CheckInput, options: CheckOptions): Promise<CheckResult> {
  const { prompts = DEFAULT_PROMPTS, band = DEFAULT_BAND, language = 'English', date = today() } = options;
  const transcript = new Transcript(pendingResult(input), options.model, options.signal, options.onProgress);
  try {
    assertCheckable(input.claim, options.maxLength);
    assertValidPrompts(prompts);
    const values = { statement: input.claim, context: transcript.result.context, date, language };
    // The gate goes first, because local servers answer one request at a time.
    const [gate, score] = await Promise.all([
      askGate(transcript, renderPrompt(prompts.gate, values)),
      askScore(transcript, renderPrompt(prompts.explain, values)),
    ]);
    options.signal?.throwIfAborted();
    return { ...transcript.result, score, ...decide(gate, score, transcript.result.signals, band) };
  } catch (error) {
    return failedResult(transcript.result, options.signal?.aborted ? CANCELLED : toFailure(error));
  } finally {
    transcript.stop();
  }
}
