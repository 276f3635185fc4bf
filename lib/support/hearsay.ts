import { isA, taggedWords } from '@/lib/text/grammar';
import { hedgeIn } from './hedges';
import { HEARSAY } from './policy';
import type { Verifier } from './verifier';

const [FACT, RUMOUR] = ['This is an established fact.', 'This is about a rumor, myth or social media claim.'];

/** How far the model leans towards calling a text hearsay, from -1 to 1. */
async function leanOf(text: string, { read }: Verifier): Promise<number> {
  const [fact, rumour] = [await read(text, FACT), await read(text, RUMOUR)];
  return Math.max(rumour.supports - fact.supports, fact.contradicts - rumour.contradicts);
}

/** The model takes "Posts say that X" as support for X, but when asked, finds it more like hearsay than X itself. */
async function onlyRetells(text: string, claim: string, verifier: Verifier): Promise<boolean> {
  const reported = taggedWords(text).some(
    (word, at, words) => word.text === 'that' && isA(words[at - 1], 'Verb'),
  );
  const lean = await leanOf(text, verifier);
  return (
    lean >= (reported ? HEARSAY.leanIfReported : HEARSAY.lean) &&
    lean - (await leanOf(claim, verifier)) >= HEARSAY.leanIfReported
  );
}

/** Whether a text that seems to support the claim only retells it, or says it with a hedge. */
export async function hearsayOrHedge(
  text: string,
  claim: string,
  verifier: Verifier,
): Promise<{ retold?: boolean; hedge?: string | null }> {
  return (await onlyRetells(text, claim, verifier))
    ? { retold: true }
    : { hedge: await hedgeIn(text, claim, verifier) };
}
