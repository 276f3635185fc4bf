import { withWords } from '@/lib/text/names';
import { correctionText } from '@/lib/wording/verdict';
import { isAccountedFor, type SourceText } from './accounted-for';
import type { DraftClaim } from './claims';
import type { Finding } from './finding';
import { misspellingsOf } from './misspellings';
import { type Entry, isProblem } from './standing';

/** A date or a name no fuller than the writer's: "May 1908" of "12 May 1908", and a surname for a surname. */
const asShortAs = (own: string, theirs: string | null): string | null =>
  theirs?.split(' ').slice(-own.split(' ').length).join(' ') ?? null;

/** Null unless each of the wrong words stands in the sentence exactly once. */
function withReplaced(sentence: string, pairs: { claim: string; source: string | null }[]): string | null {
  const distinct = [...new Map(pairs.map((pair) => [pair.claim, pair.source]))];
  const isClear = distinct.every(([wrong, right]) => right && sentence.split(wrong).length === 2);
  return isClear && distinct.length > 0
    ? distinct.reduce((text, [wrong, right]) => text.replace(wrong, () => right as string), sentence)
    : null;
}

/**
 * The sentence with a source's name or figure in the place of its own. A spelling is the source's own word. Any
 * other change counts only if `check` then finds the sentence backed. A language model writes its own corrections.
 */
export async function corrected(
  claim: DraftClaim,
  finding: Finding,
  sources: SourceText[],
  check: (changed: DraftClaim) => Promise<Finding>,
): Promise<Finding> {
  const { standing, citations } = finding;
  if (!isProblem(standing) || !finding.check) return finding;
  const names = citations.flatMap(({ names = [] }) => names.filter(({ code }) => code === standing));
  const { judge, support } = finding.check.assessment;
  const figures = support?.faults.filter((fault) => fault.code === 'figure') ?? [];
  // The right passage may not have been among those read. The sentence itself then overrules its check's correction.
  if (names.length === 0 && figures.some((fault) => isAccountedFor(fault, claim, sources)))
    return { ...finding, correction: claim.text };
  const text = withReplaced(
    claim.text,
    (names.length > 0 ? names : figures).map((fault) => ({
      claim: fault.claim,
      source: ('kind' in fault ? fault.kind === 'amount' : fault.claim.includes(' '))
        ? fault.source
        : asShortAs(fault.claim, fault.source),
    })),
  );
  if (text && standing === 'misspelt') return { ...finding, correction: text };
  // The writer's own sum would have to change with the figure.
  if (!text || judge !== 'entailment' || claim.withoutSums || claim.slip) return finding;
  return (await check({ ...claim, text, halves: [] })).standing === 'backed'
    ? { ...finding, correction: text }
    : finding;
}

/** The whole sentence as it should stand, where that was verified. */
export function correctionOf(entry: Entry): string | null {
  const { claim, finding } = entry;
  const given = finding?.correction ?? (finding?.check && correctionText(finding.check.assessment)) ?? null;
  // Where the writer's own sum is off, a source's figure for something else would pass for the right one.
  const found = claim.slip ? null : given;
  const misspellings = misspellingsOf(entry);
  const text = misspellings.reduce(
    (sentence, { written, word, as }) => withWords(sentence, written, withWords(written, word, as)),
    found ?? claim.text,
  );
  return text === claim.text ? null : text;
}
