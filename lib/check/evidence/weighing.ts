import { unsureReason } from '@/lib/check/lacking';
import type { Entailment, Weigher } from '@/lib/check/model';
import type { CheckOptions } from '@/lib/check/options';
import type { CheckResult, Doubt } from '@/lib/check/result';
import type { Transcript } from '@/lib/check/transcript';
import { ruleOn } from './entailment-rule';
import type { Citation, Passage } from './types';

// The model reads 512 tokens, which the claim and the passages must share.
const LONGEST_CLAIM = 500;
const LONGEST_READING = 1_500;
const MOST_CITED = 2;

type Ending = Partial<CheckResult>;

/** What the model reads of each passage: all of it if they fit together, and otherwise its quote. */
function readingsOf(passages: Passage[]): string[] {
  const titled = (part: 'text' | 'quote'): string[] =>
    passages.map((passage) => [passage.title, passage[part]].filter(Boolean).join('. '));
  return titled(titled('text').join(' ').length <= LONGEST_READING ? 'text' : 'quote');
}

/** The most telling readings that fit, in their own order. */
function joined(readings: string[], each: Entailment[]): string {
  const telling = (at: number): number => Math.max(each[at]?.supports ?? 0, each[at]?.contradicts ?? 0);
  let room = LONGEST_READING;
  const fitting = [...readings.keys()]
    .sort((a, b) => telling(b) - telling(a))
    .filter((at) => {
      room -= readings[at]?.length ?? 0;
      return room >= 0;
    });
  return readings.filter((_, at) => fitting.includes(at)).join(' ');
}

/** The passages that lean most to one side, strongest first. */
function strongest(each: Entailment[], side: keyof Entailment): Citation[] {
  return each
    .map((one, at) => ({ number: at + 1, chance: one[side] }))
    .sort((a, b) => b.chance - a.chance)
    .filter(({ chance }, place) => place === 0 || (place < MOST_CITED && chance >= 0.5))
    .map(({ number }) => ({ number, stance: side }));
}

function abstention(result: CheckResult, doubt: Doubt, passages: Entailment[] = []): Ending {
  const abstainReason = doubt === 'both-ways' ? 'mixed' : unsureReason(result);
  return { outcome: 'abstain', abstainReason, stage: null, weighing: { passages, doubt } };
}

/** Judges by evidence alone, with a model that takes no prompts. It never answers from memory. */
export async function weighEvidence(
  transcript: Transcript,
  weigher: Weigher,
  { retrieve, searchMode = 'off' }: CheckOptions,
): Promise<Ending> {
  const { checkedAs, given, signals } = transcript.result;
  const claim = checkedAs ?? transcript.result.claim;
  const abstain = (doubt: Doubt, each?: Entailment[]): Ending => abstention(transcript.result, doubt, each);
  if (!weigher.knowsLanguageOf(claim)) return abstain('language');
  // A search for "he voted against it" finds somebody else's vote.
  if (signals.missing.includes('claim') || (signals.impossible && given.length === 0))
    return abstain('unclear');
  if (claim.length > LONGEST_CLAIM) return abstain('length');

  const search =
    !signals.impossible &&
    (transcript.result.search || searchMode === 'always' || (searchMode === 'abstain' && given.length === 0));
  if (!retrieve || (!search && given.length === 0)) return abstain('no-evidence');
  transcript.update({ stage: search ? 'searching' : 'weighing' });
  const found = await retrieve({ claim, given, search, signal: transcript.signal });
  transcript.update({ stage: 'weighing', evidence: { ...found, citations: [] } });
  if (found.passages.length === 0) return abstain('no-evidence');

  // A fact-check's text is the claim that it reviewed, which would support itself.
  const readings = readingsOf(found.passages).map((text, at) => (found.passages[at]?.rating ? '' : text));
  const weigh = (text: string): Promise<Entailment> => {
    transcript.signal.throwIfAborted();
    return weigher.weigh(text, claim, transcript.signal);
  };
  const each: Entailment[] = [];
  for (const text of readings) each.push(await weigh(text));
  const all = joined(readings, each);
  const { side, doubt, score } = ruleOn(each, each[readings.indexOf(all)] ?? (await weigh(all)));

  const cite = (citations: Citation[]): Ending => ({ score, evidence: { ...found, citations } });
  if (!side) {
    const sides = doubt === 'both-ways' ? (['supports', 'contradicts'] as const) : [];
    return { ...abstain(doubt, each), ...cite(sides.flatMap((one) => strongest(each, one).slice(0, 1))) };
  }
  const citations = strongest(each, side);
  return {
    ...cite(citations),
    outcome: side === 'supports' ? 'true' : 'false',
    stage: null,
    explanation: found.passages[(citations[0]?.number ?? 1) - 1]?.quote,
    weighing: { passages: each, doubt: null },
  };
}
