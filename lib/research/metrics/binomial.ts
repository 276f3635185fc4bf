/** The exact chance of at most `hits` in `trials`, if each hits with `chance`. */
export function binomialTail(hits: number, trials: number, chance: number): number {
  // In logarithms, since the first term underflows in a large sample.
  let logTerm = trials * Math.log1p(-chance);
  let total = Math.exp(logTerm);
  for (let count = 1; count <= hits; count++) {
    logTerm += Math.log(((trials - count + 1) / count) * (chance / (1 - chance)));
    total += Math.exp(logTerm);
  }
  return Math.min(1, total);
}
