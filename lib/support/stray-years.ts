import { compareFigures } from '@/lib/text/figures/compare';
import { termMaker, wordsIn } from '@/lib/text/words';
import { RELEVANCE } from './policy';
import type { Observation } from './schema';

/**
 * The claim's years that only a sentence on something else has, while the one that tells of its event gives another.
 * The verifier overlooks a year, so a stray one would pass for the right one. A full date is left alone, since
 * a dateline often supplies its year.
 */
export function strayYears(
  claim: string,
  sentences: string[],
  languages: { claim: string; passage: string },
): Observation['mismatches'] {
  const termOf = termMaker(languages.claim);
  const termsIn = (text: string): string[] =>
    wordsIn(text).flatMap((word) => (/\d/.test(word) ? [] : (termOf(word) ?? [])));
  const wanted = new Set(termsIn(claim));
  const [lead, ...others] = sentences
    .map((text) => ({ text, shared: [...new Set(termsIn(text))].filter((term) => wanted.has(term)) }))
    .sort((a, b) => b.shared.length - a.shared.length);
  if (!lead || others.length === 0 || lead.shared.length < wanted.size * RELEVANCE.shareOfEvent) return [];
  const bearing = others.filter(
    ({ shared }) =>
      shared.length * 2 >= lead.shared.length || shared.some((term) => !lead.shared.includes(term)),
  );
  return compareFigures(
    claim,
    [lead, ...bearing].map(({ text }) => text).join(' '),
    languages,
  ).mismatches.filter(({ kind, source }) => kind === 'year' && source);
}
