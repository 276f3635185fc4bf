import { toError } from '@/lib/check/errors';
import type { LanguageModel } from '@/lib/check/interfaces';
import { sendRequest } from '@/lib/check/request';
import type { RequestStep } from '@/lib/check/schema';
import { pickRequest, readPicks } from './pick-prompt';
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
  request: RequestStep | null;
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

export function plainClaims(sentences: string[], request: RequestStep | null = null): PickedClaim[] {
  return pickPlainly(sentences).map((at, rank) => ({
    quote: sentences[at] as string,
    rank,
    request,
    plain: true,
  }));
}

export interface PickControl {
  /** Describes the article: its title and date. */
  about: string;
  signal?: AbortSignal;
  /** Called with each request as it ends, whether or not it picks anything. */
  onRequest?(request: RequestStep): void;
}

/** Has a model choose the sentences that are worth checking. It picks by number, so it cannot invent a claim. */
export async function pickClaims(
  sentences: string[],
  model: LanguageModel | undefined,
  control: PickControl,
): Promise<PickedClaim[]> {
  if (!model) return plainClaims(sentences);
  const forms = pickRequest(sentences, control.about);
  const request = await sendRequest(model, { purpose: 'pick', ...forms, signal: control.signal });
  control.onRequest?.(request);
  const { failure } = request;
  if (failure && ['context-length', 'output-limit'].includes(failure.kind) && sentences.length >= 4) {
    const half = sentences.length >> 1;
    const first = await pickClaims(sentences.slice(0, half), model, control);
    return [...first, ...(await pickClaims(sentences.slice(half), model, control))];
  }
  if (failure && failure.kind !== 'empty-reply') throw toError(failure);
  const picks = readPicks(request.reply, sentences.length);
  if (!picks) return plainClaims(sentences, request);
  return picks.map((at, rank) => ({ quote: sentences[at] as string, rank, request, plain: false }));
}
