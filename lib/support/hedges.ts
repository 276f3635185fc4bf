import { isA, taggedWords, textOf, type Word } from '@/lib/text/grammar';
import { termMaker } from '@/lib/text/words';
import { HEDGES } from './policy';
import type { Verifier } from './verifier';

// The model reads "allegedly took" and "hopes to open" as "took" and "opens", and cannot tell them apart when asked.
// So code finds the clauses that a text does not assert, and the model says whether its support rests on one.

/** Words that withhold what follows them, with no clause of its own. In lower case, so that May is a month. */
const WITHHOLDS =
  /^(?:may|might|could|possibl[ey]|potentially|likely|probabl[ey]|alleg\w+|accus\w+|suspect\w*|suspicions?|charged|indict\w+|blam\w+|claim(?:s|ed)|purported\w*|supposedly|reportedly|rumou?r\w*)$/;
/** Any other word that governs a clause leaves it open. These report it, or imply that it happened. */
const ASSERTS =
  /^(?:sa(?:y|ys|id|ying)|t(?:ell|old)\w*|confirm\w*|announc\w+|f(?:i|ou)nd\w*|show\w*|report\w*|stat(?:e[sd]|ing)|not(?:e[sd]|ing)|add\w*|wr[io]t\w+|reveal\w*|conclud\w+|rul\w+|admit\w*|acknowledg\w+|estimat\w+|resolv\w+|order\w*|mean\w*|beg[aiu]n\w*|start\w*|continu\w+|manag\w+|forc\w+|went|bec[ao]me)$/;
// A whole clause may hold commas of its own.
const ENDS = { word: /[,;.!?]/, infinitive: /[,;.!?]/, clause: /[;.!?]/ };

type Kind = 'word' | 'infinitive' | 'clause';

interface Hedge {
  kind: Kind;
  /** The words that show it. */
  text: string;
  /** The places of the words that it leaves open. */
  from: number;
  to: number;
}

function kindAt(words: Word[], at: number): Kind | null {
  const [text, next] = [words[at]?.text ?? '', words[at + 1]];
  if (WITHHOLDS.test(text)) return next?.text === 'not' ? null : 'word';
  if (text === 'to') return isA(next, 'Verb') ? 'infinitive' : null;
  // "That" before a verb is a relative pronoun.
  return text === 'whether' || (text === 'that' && !isA(next, 'Verb', 'Adverb')) ? 'clause' : null;
}

function hedgesOf(words: Word[]): Hedge[] {
  return words.flatMap((word, at) => {
    const kind = kindAt(words, at);
    if (!kind) return [];
    const start = words.findLastIndex(({ post }, place) => place < at && /[.!?]/.test(post)) + 1;
    const end = words.findIndex(({ post }, place) => place >= at && ENDS[kind].test(post));
    const to = end < 0 ? words.length - 1 : end;
    // One that ends its clause, as in "…, prosecutors allege", governs what came before.
    if (kind === 'word') return { kind, text: word.text, from: to === at ? start : at, to };
    const verb = words.findLastIndex((one, place) => place >= start && place < at && isA(one, 'Verb'));
    const governor = words[verb];
    if (!governor || ASSERTS.test(governor.text.toLowerCase())) return [];
    const between = words.slice(verb + 1, at);
    return {
      kind,
      text: `${governor.text} ${between.length > 3 ? '… ' : textOf(between)}${word.text}`,
      from: at,
      to,
    };
  });
}

/** The hedge that an English text's support for the claim depends on, if there is one. */
export async function hedgeIn(
  text: string,
  claim: string,
  { language, read }: Verifier,
): Promise<string | null> {
  if (language !== 'en') return null;
  const [words, own] = [taggedWords(text), taggedWords(claim)];
  // A claim that qualifies or attributes what it says is left to the model.
  if (own.some((word) => WITHHOLDS.test(word.text) || /^(?:can|according|sa(?:y|ys|id))$/.test(word.text)))
    return null;
  const termOf = termMaker(language);
  const [ownKinds, ownTerms] = [
    new Set(own.map((_, at) => kindAt(own, at))),
    new Set(own.flatMap((word) => termOf(word.text) ?? [])),
  ];
  const shared = (some: Word[]): number =>
    new Set(some.map((word) => termOf(word.text)).filter((term) => term && ownTerms.has(term))).size;
  const hedges = hedgesOf(words).filter(
    ({ kind, text: shown, from, to }) =>
      !ownKinds.has(kind) &&
      !ownTerms.has(termOf(shown.split(' ')[0] as string) ?? '') &&
      shared(words.slice(from, to + 1)) >= shared(words) * HEDGES.governed,
  );
  for (const { text: shown, from, to } of hedges.slice(0, HEDGES.mostTried)) {
    const rest = `${textOf(words.slice(0, from)).trimEnd()}${words[to]?.post}${textOf(words.slice(to + 1))}`;
    if ((await read(rest, claim)).supports < HEDGES.support) return shown;
  }
  return null;
}
