import { termMaker, wordsIn } from '@/lib/text/words';
import type { Observation } from './schema';

/** Counts all words but the commonest, in any form. It can tell that a text is unrelated, and never that it agrees. */
export function overlapOf(
  claim: string,
  text: string,
  language: string,
): NonNullable<Observation['overlap']> {
  const termOf = termMaker(language);
  const held = new Set(wordsIn(text).map(termOf));
  let [end, start, run, longest, found, total, lacking] = [0, 0, 0, 0, 0, 0, ''];
  for (const word of wordsIn(claim)) {
    const [at, term] = [claim.indexOf(word, end), termOf(word)];
    end = at + word.length;
    // A possessive's ending comes as a word of its own.
    if (!term || word === 's') continue;
    total += 1;
    found += Number(held.has(term));
    if (run === 0) start = at;
    run = held.has(term) ? 0 : run + 1;
    if (run > longest) [longest, lacking] = [run, claim.slice(start, end)];
  }
  return { share: found / (total || 1), lacking };
}
