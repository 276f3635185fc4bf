import { valueAgrees } from '@/lib/text/figures/agree';
import type { Amount } from '@/lib/text/figures/figure';
import { findFigures } from '@/lib/text/figures/find';
import { tokenize } from '@/lib/text/figures/tokens';

/** An amount of a sentence, with the words around it. */
export interface Term extends Amount {
  text: string;
  /** The text since the amount before it, and up to the next. Both are in lower case. */
  lead: string;
  trail: string;
}

const LEEWAY = 0.05;
const MOST_TERMS = 12;

export function termsOf(sentence: string, language: string): Term[] {
  const tokens = tokenize(sentence);
  const spans = findFigures(sentence, language).flatMap(({ first, last, at, text, doubtful }) => {
    const start = tokens[at]?.start ?? 0;
    if (first.type !== 'amount' || first.dimension === 'rank' || doubtful) return [];
    if (last?.type !== 'amount') return { ...first, text, start, end: start + text.length };
    // A change is two terms. Any other range leaves each figure's role unsure.
    const [, opening = '', from = '', joint = ''] = /^(from )?(.+?)( to )/i.exec(text) ?? [];
    const middle = start + opening.length + from.length;
    return [
      { ...first, text: from, start: start + opening.length, end: middle },
      {
        ...last,
        text: text.slice(middle - start + joint.length),
        start: middle + joint.length,
        end: start + text.length,
      },
    ].map((term) =>
      opening || /\bfrom $/i.test(sentence.slice(0, start)) ? term : { ...term, dimension: 'range' },
    );
  });
  const lower = sentence.toLowerCase();
  return spans.map(({ start, end, ...term }, at) => {
    // "Up to" is read as a bound, which hides the word that gives the role.
    const lead = lower.slice(spans[at - 1]?.end ?? 0, start) + (/^up to /i.test(term.text) ? 'up to ' : '');
    return { ...term, lead, trail: lower.slice(end, spans[at + 1]?.start) };
  });
}

/** How far the true value may lie from a written one. A whole number is taken at its word. */
export function toleranceOf({ bound, value, slack, text }: Term): number {
  if (bound === 'exact') return /\d\.\d/.test(text) ? slack : 0;
  return bound === 'about' || bound === 'nearly' ? Math.abs(value) * LEEWAY : Number.POSITIVE_INFINITY;
}

/** Whether `stated` could be a fair way to write some value from `low` to `high`. */
export function fits(stated: Term, low: number, high: number): boolean {
  const value = Math.abs(stated.value);
  const nearest = Math.min(Math.max(value, low), high);
  const room =
    stated.bound === 'exact' && stated.dimension !== 'percent' ? toleranceOf(stated) : stated.slack;
  if (Number.isNaN(nearest) || Math.abs(nearest - value) <= room * 1.001 + value * 1e-9) return true;
  return (
    stated.bound !== 'exact' &&
    [low, high].some((end) => valueAgrees({ ...stated, value }, { ...stated, bound: 'exact', value: end }))
  );
}

/** The figures that a sentence works out from two of its others: their difference, sum, share or change. */
export function derivedFigures(sentence: string, language: string): string[] {
  const terms = termsOf(sentence, language).slice(0, MOST_TERMS);
  function follows(stated: Term, a: Term, b: Term): boolean {
    if (a === b || a === stated || b === stated || a.dimension !== b.dimension) return false;
    const gap = Math.abs(a.value - b.value);
    const [isRatio, isAlike] = [
      stated.dimension === 'percent',
      stated.dimension === (a.dimension === 'percent' ? 'points' : a.dimension),
    ];
    const results = isRatio
      ? [(100 * gap) / a.value, (100 * b.value) / a.value]
      : isAlike
        ? [gap, a.value + b.value]
        : [];
    return results.some((result) => Number.isFinite(result) && fits(stated, result, result));
  }
  return terms
    .filter((stated) => terms.some((a) => terms.some((b) => follows(stated, a, b))))
    .map(({ text }) => text);
}
