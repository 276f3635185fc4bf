import { findFigures } from '@/lib/text/figures/find';
import type { DraftClaim } from './claims';
import { derivedFigures } from './terms';

/** A page, or a block of a file. */
export type SourceText = { text: string };

/** With no unit, however they are spelt. */
const amountsIn = (text: string): number[] =>
  findFigures(text, 'en').flatMap(({ first, last }) =>
    [first, last].flatMap((end) => (end?.type === 'amount' ? end.written : [])),
  );

const AMOUNTS = new WeakMap<SourceText, Set<number>>();

/** Whether a figure of the sentence stands somewhere in its sources, or follows from its others and the source's. */
export function isAccountedFor(
  { claim: figure, source }: { claim: string; source: string | null },
  { text: sentence }: DraftClaim,
  sources: SourceText[],
): boolean {
  const [amount] = amountsIn(figure);
  function has(one: SourceText): boolean {
    if (amount === undefined) return one.text.includes(figure);
    const amounts = AMOUNTS.get(one) ?? new Set(amountsIn(one.text));
    AMOUNTS.set(one, amounts);
    return amounts.has(amount);
  }
  return derivedFigures(`${sentence} ${source ?? ''}`, 'en').includes(figure) || sources.some(has);
}
