import { readCitations, tidyCitations } from './evidence/citations';
import { type Gate, parseGate } from './gate-reply';
import type { CheckOptions } from './options';
import { DEFAULT_PROMPTS, type PromptValues, renderPrompt } from './prompts';
import { describePage } from './resolve/page-context';
import { explanationSoFar, parseAnalysis } from './score-reply';
import { today } from './today';
import type { Transcript } from './transcript';
import { DEFAULT_BAND, decide, type Verdict } from './verdict';

export interface Judgement extends Verdict {
  score: number | null;
}

/** Runs the two prompts on a check as it stands: with its rewrite, picture and passages, if it has them. */
export class Judge {
  constructor(
    private readonly transcript: Transcript,
    private readonly options: CheckOptions,
  ) {}

  get values(): PromptValues {
    const { claim, checkedAs, context, page, image, evidence } = this.transcript.result;
    return {
      statement: checkedAs ?? claim,
      // The page's own text stays out: it tells what the claim means, and could sway the verdict.
      context: [context, describePage(page, ['speaker', 'published'])].filter(Boolean).join('\n'),
      date: this.options.date ?? today(),
      language: this.options.language ?? 'English',
      region: this.options.region,
      hasImage: Boolean(image),
      passages: evidence?.passages,
    };
  }

  async askGate(): Promise<Gate | null> {
    const reply = await this.transcript.ask('gate', this.request('gate'));
    const gate = reply.refused ? null : parseGate(reply.text);
    this.transcript.update({ gate });
    return gate;
  }

  /** The gate goes first, because local servers answer one request at a time. */
  async judge(gateAnswer: Promise<Gate | null> = this.askGate()): Promise<Judgement> {
    const [gate, score] = await Promise.all([gateAnswer, this.askScore()]);
    const { band = DEFAULT_BAND, memoryBand = band } = this.options;
    return { score, ...decide(gate, score, this.values.passages?.length ? band : memoryBand) };
  }

  private request(name: 'gate' | 'explain'): { prompt: string; image?: string } {
    const template = (this.options.prompts ?? DEFAULT_PROMPTS)[name];
    const prompt = renderPrompt(template, { ...this.values, cite: name === 'explain' });
    return { prompt, image: this.transcript.result.image ?? undefined };
  }

  private async askScore(): Promise<number | null> {
    const { evidence } = this.transcript.result;
    const count = evidence?.passages.length ?? 0;
    const tidy = (text: string): string => (count > 0 ? tidyCitations(text, count) : text);
    const reply = await this.transcript.ask('explain', {
      ...this.request('explain'),
      onText: (text) => {
        const explanation = tidy(explanationSoFar(text));
        this.transcript.update({ explanation, thinking: !explanation });
      },
    });
    const { explanation, score } = parseAnalysis(reply.text);
    this.transcript.update({
      explanation: tidy(explanation),
      thinking: false,
      evidence: evidence && { ...evidence, citations: readCitations(explanation, count) },
    });
    return reply.refused ? null : score;
  }
}
