import { toFailure } from '@/lib/check/errors';
import { addUsage, type Model, type Usage } from '@/lib/check/model';
import type { Exchange } from '@/lib/check/result';
import { pickPrompt, readPicks } from './pick-prompt';
import { pickPlainly, plainWorth } from './plain-rule';

// A part fits a model of 4,000 tokens in any script.
const PART_BYTES = 5_000;
const PART_SENTENCES = 25;

export interface PickedClaim {
  /** The sentence as it stands in the article. */
  quote: string;
  /** Its place among the picks of its part. */
  rank: number;
  /** The request that was to pick it, if one was made. */
  exchange: Exchange | null;
  /** The plain rule chose it, and not the model. */
  plain: boolean;
}

export function partsOf(sentences: string[]): string[][] {
  const parts: string[][] = [];
  let room = 0;
  for (const sentence of sentences) {
    const bytes = new TextEncoder().encode(sentence).length;
    if (bytes > room || parts.at(-1)?.length === PART_SENTENCES) {
      parts.push([]);
      room = PART_BYTES;
    }
    parts.at(-1)?.push(sentence);
    room -= bytes;
  }
  return parts;
}

/** Every part's first pick comes before any part's second. Give them in the article's order, which settles ties. */
export function mostWorthyFirst(claims: PickedClaim[]): PickedClaim[] {
  return claims
    .map((claim) => ({ claim, worth: plainWorth(claim.quote) }))
    .sort((a, b) => a.claim.rank - b.claim.rank || b.worth - a.worth)
    .map(({ claim }) => claim);
}

export function plainClaims(sentences: string[], exchange: Exchange | null = null): PickedClaim[] {
  return pickPlainly(sentences).map((at, rank) => ({
    quote: sentences[at] as string,
    rank,
    exchange,
    plain: true,
  }));
}

/** Has a model choose the sentences that are worth checking. It picks by number, so it cannot invent a claim. */
export class Picker {
  usage: Usage | null = null;

  /** `about` describes the article: its title and date. */
  constructor(
    private readonly model: Model,
    private readonly about: string,
    private readonly signal?: AbortSignal,
  ) {}

  async pick(sentences: string[]): Promise<PickedClaim[]> {
    if (this.model.weigher) return plainClaims(sentences);
    try {
      return await this.ask(sentences);
    } catch (error) {
      const tooLong = ['context-length', 'output-limit'].includes(toFailure(error).kind);
      if (!tooLong || sentences.length < 4) throw error;
      const half = sentences.length >> 1;
      return [...(await this.pick(sentences.slice(0, half))), ...(await this.pick(sentences.slice(half)))];
    }
  }

  private async ask(sentences: string[]): Promise<PickedClaim[]> {
    const prompt = pickPrompt(sentences, this.about);
    const { text, usage } = await this.model.complete({ prompt, signal: this.signal });
    this.usage = addUsage(this.usage, usage);
    const picks = readPicks(text, sentences.length);
    const exchange = { step: 'pick', prompt, reply: text };
    if (!picks) return plainClaims(sentences, exchange);
    return picks.map((at, rank) => ({ quote: sentences[at] as string, rank, exchange, plain: false }));
  }
}
