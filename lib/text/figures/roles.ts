import { agrees, dimensionOf } from './agree';
import type { Found } from './find';

export function kindOf({ first }: Found): 'amount' | 'year' | 'date' {
  return first.type === 'amount' ? 'amount' : first.month ? 'date' : 'year';
}

/** Whether `source` could stand in the place of `claim`. Currencies are comparable, as are percent and points. */
export function comparable(claim: Found, source: Found): boolean {
  if (claim.first.type === 'time' && source.first.type === 'time')
    return Boolean(claim.first.month ? source.first.month : source.first.years);
  const family = ({ first }: Found) =>
    dimensionOf(first)
      .replace(/^money.*/, 'money')
      .replace(/^points$/, 'percent')
      .replace(/^degrees$/, 'temperature');
  return family(claim) === family(source);
}

/** How many surrounding words two figures share. */
export function closeness(a: Found, b: Found): number {
  const shared = (words: string[]) => words.filter((w) => b.before.includes(w) || b.after.includes(w)).length;
  return shared(a.before) + shared(a.after);
}

/** Whether the same word follows both figures. */
export const sameNoun = (a: Found, b: Found): boolean =>
  a.after[0] !== undefined && a.after[0] === b.after[0];

/** Whether `match` has the claim's value but tells of something else, while another figure has its role. */
export function inOtherRole(claim: Found, match: Found, claims: Found[], sources: Found[]): boolean {
  const fit = closeness(claim, match);
  const rivals = sources.filter(
    (rival) =>
      !rival.doubtful && comparable(claim, rival) && closeness(claim, rival) > fit && !agrees(claim, rival),
  );
  if (rivals.length === 0) return false;
  const taken = claims.some(
    (other) => comparable(other, match) && closeness(other, match) > fit && !agrees(other, match),
  );
  if (taken) return true;
  if (match.before.length + match.after.length === 0) return false;
  if (claim.first.type === 'amount') return rivals.some((rival) => sameNoun(claim, rival));
  return (
    fit === 0 && rivals.some((rival) => claim.before[0] !== undefined && claim.before[0] === rival.before[0])
  );
}
