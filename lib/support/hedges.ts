import { taggedWords, textOf } from '@/lib/text/grammar';
import { overlapOf } from './overlap';
import { HEDGES } from './policy';
import type { Verifier } from './verifier';

// The verifier knows most hedges, but can still read "charged with stealing" as "stole". In lower case, so that May is a month.
const HEDGE =
  /^(?:may|might|could|possibl[ey]|potentially|likely|probabl[ey]|alleg\w+|accus\w+|suspect\w*|suspicions?|charged|indict\w+|blam\w+|claim(?:s|ed)|purported\w*|supposedly|reportedly|rumou?r\w*)$/;

/** The word that an English text's support depends on: the verifier reads the text again without that word's clause. */
export async function hedgeIn(
  text: string,
  claim: string,
  { language, read }: Verifier,
): Promise<string | null> {
  // A claim that qualifies or attributes what it says is left to the model.
  const isQualified = ({ text: word }: { text: string }): boolean =>
    HEDGE.test(word) || /^(?:can|according|sa(?:y|ys|id))$/.test(word);
  if (language !== 'en' || taggedWords(claim).some(isQualified)) return null;
  const words = taggedWords(text);
  const shared = (some: string): number => overlapOf(claim, some, language).share;
  const clauses = words.flatMap(({ text: hedge }, at) => {
    if (!HEDGE.test(hedge) || words[at + 1]?.text === 'not') return [];
    const end = words.findIndex(({ post }, place) => place >= at && /[,;.!?]/.test(post));
    const to = end < 0 ? words.length - 1 : end;
    // One that ends its clause, as in "…, prosecutors allege", governs what came before.
    const from =
      to === at ? words.findLastIndex(({ post }, place) => place < at && /[.!?]/.test(post)) + 1 : at;
    return shared(textOf(words.slice(from, to + 1))) >= shared(text) * HEDGES.governed
      ? { hedge, from, to }
      : [];
  });
  for (const { hedge, from, to } of clauses.slice(0, HEDGES.mostTried)) {
    const rest = `${textOf(words.slice(0, from)).trimEnd()}${words[to]?.post}${textOf(words.slice(to + 1))}`;
    if ((await read(rest, claim)).supports < HEDGES.support) return hedge;
  }
  return null;
}
