import { diff3Merge } from 'node-diff3';

// Lines first, so that a long draft is compared word by word only where both sides changed it.
const CUTS = [/(?<=\n)(?!\n)/, /(\s+)/];

function both(first: string, second: string): string {
  return /\S$/.test(first) && /^\S/.test(second) ? `${first} ${second}` : first + second;
}

/** Two edits of `base` as one text. Where both changed the same words, both wordings stay. */
export function mergeEdits(base: string, theirs: string, mine: string, [cut, ...finer] = CUTS): string {
  if (theirs === base || theirs === mine) return mine;
  if (mine === base) return theirs;
  if (!cut) return both(theirs, mine);
  const pieces = (text: string): string[] => text.split(cut).filter(Boolean);
  return diff3Merge(pieces(theirs), pieces(base), pieces(mine))
    .map(({ ok = [], conflict }) =>
      conflict
        ? mergeEdits(conflict.o.join(''), conflict.a.join(''), conflict.b.join(''), finer)
        : ok.join(''),
    )
    .reduce(both, '');
}
