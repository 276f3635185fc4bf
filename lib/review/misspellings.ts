import type { Mention } from '@/lib/support/mentions';
import type { SourceSpelling } from './finding';
import type { Entry } from './standing';

export interface Misspelling {
  /** The name as the sentence has it. */
  written: string;
  word: string;
  as: string;
  /** Null where only the rest of the draft spells it so. */
  source: string | null;
}

export const spellingsOf = ({ spellings, finding }: Entry): SourceSpelling[] =>
  spellings ?? finding?.spellings ?? [];

/** The spelling that counts: a sure one before an unsure one, and the draft's own before another. */
export function settling(
  spellings: SourceSpelling[],
  name: string,
  word: string,
): SourceSpelling | undefined {
  const rank = ({ as, sure }: SourceSpelling): number => 2 * Number(!sure) + Number(as !== word);
  return spellings
    .filter((one) => one.name === name && one.word === word)
    .sort((a, b) => rank(a) - rank(b))[0];
}

/** The wrong words of the name in full. A source settles a spelling, and with none the commoner one is right. */
export function wrongWordsOf(
  { written, name, rivals = [] }: Mention,
  spellings: SourceSpelling[],
): Misspelling[] {
  const words = new Set([...rivals, ...spellings].map(({ word }) => word));
  return [...words].flatMap((word) => {
    const found = settling(spellings, name, word);
    const as = found?.as ?? rivals.find((rival) => rival.word === word && rival.isCommoner)?.as ?? word;
    return as === word ? [] : { written, word, as, source: found?.source ?? null };
  });
}

export const misspellingsOf = (entry: Entry): Misspelling[] =>
  (entry.claim.names ?? [])
    .flatMap((mention) => wrongWordsOf(mention, spellingsOf(entry)))
    .filter(({ written, word }) => written.includes(word));
