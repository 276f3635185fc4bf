import { unsureReason } from '@/lib/check/lacking';
import type { Entailment, Weigher } from '@/lib/check/model';
import type { CheckOptions } from '@/lib/check/options';
import type { CheckResult, Doubt } from '@/lib/check/result';
import type { Transcript } from '@/lib/check/transcript';
import { byCloseness, readable, readingOf } from './readings';
import type { Passage, Stance } from './types';

// Tuned on one half of the two evidence sets. docs/evaluation.md gives the figures on the other.
const VERDICT_FROM: Entailment = { supports: 0.6, contradicts: 0.7 };
const DECIDES_ALONE_FROM = 0.5;
const MOST_READ_ALONE = 3;
const LONGEST_CLAIM = 500;

type Weigh = (passages: Passage[]) => Promise<Entailment>;

async function decidingPassage(
  candidates: Passage[],
  stance: Stance,
  weigh: Weigh,
): Promise<Passage | undefined> {
  if (candidates.length === 1) return candidates[0];
  for (const passage of candidates.slice(0, MOST_READ_ALONE)) {
    if ((await weigh([passage]))[stance] >= DECIDES_ALONE_FROM) return passage;
  }
  return undefined;
}

function doubtAbout(claim: string, { signals, given }: CheckResult, weigher: Weigher): Doubt | null {
  if (!weigher.knowsLanguageOf(claim)) return 'language';
  // A search for "he voted against it" finds somebody else's vote.
  if (signals.missing.includes('claim') || (signals.impossible && given.length === 0)) return 'unclear';
  return claim.length > LONGEST_CLAIM ? 'length' : null;
}

async function gather(
  claim: string,
  transcript: Transcript,
  { retrieve, searchMode }: CheckOptions,
): Promise<Passage[]> {
  const { given, signals, search: asked } = transcript.result;
  const search =
    !signals.impossible &&
    (asked || searchMode === 'always' || (searchMode === 'abstain' && given.length === 0));
  if (!retrieve || (!search && given.length === 0)) return [];
  if (search) transcript.update({ stage: 'searching' });
  const { passages, searches } = await retrieve({ claim, given, search, signal: transcript.signal });
  const read = readable(passages, claim);
  const factChecks = passages.filter(({ sameClaim }) => sameClaim);
  transcript.update({
    stage: 'weighing',
    evidence: { passages: [...read, ...factChecks], searches, citations: [] },
  });
  return read;
}

/** Judges by evidence alone, with a model that takes no prompts. It never answers from memory. */
export async function weighEvidence(
  transcript: Transcript,
  weigher: Weigher,
  options: CheckOptions,
): Promise<Partial<CheckResult>> {
  const claim = transcript.result.checkedAs ?? transcript.result.claim;
  const abstain = (doubt: Doubt, entailment: Entailment | null = null): Partial<CheckResult> => ({
    outcome: 'abstain',
    abstainReason: unsureReason(transcript.result),
    weighing: { entailment, doubt },
  });
  const doubt = doubtAbout(claim, transcript.result, weigher);
  if (doubt) return abstain(doubt);
  const passages = await gather(claim, transcript, options);
  const { evidence } = transcript.result;
  if (!evidence || passages.length === 0) return abstain('no-evidence');

  const weigh: Weigh = (some) => {
    transcript.signal.throwIfAborted();
    return weigher.weigh(readingOf(some), claim, transcript.signal);
  };
  // Read together, passages correct each other. That is more often right than any vote among them.
  const entailment = await weigh(passages);
  const score = Math.round(50 + 50 * (entailment.supports - entailment.contradicts));
  const stance = (['supports', 'contradicts'] as const).find(
    (side) => entailment[side] >= VERDICT_FROM[side],
  );
  const decider = stance && (await decidingPassage(byCloseness(passages, claim), stance, weigh));
  // Support may need several passages. A contradiction that none of them shows alone is not trusted.
  if (!stance || (!decider && stance === 'contradicts')) return { ...abstain('weak', entailment), score };
  const cited = decider ? [decider] : passages;
  return {
    outcome: stance === 'supports' ? 'true' : 'false',
    score,
    explanation: cited.map(({ quote }) => quote).join(' '),
    evidence: {
      ...evidence,
      citations: cited.map((passage) => ({
        number: passages.indexOf(passage) + 1,
        stance: decider ? stance : null,
      })),
    },
    weighing: { entailment, doubt: null },
  };
}
