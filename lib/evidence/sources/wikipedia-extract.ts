import { findFigures } from '@/lib/text/figures/find';
import { sentencesOf } from '@/lib/text/sentences';

// 10⁶ arrives as 106, 2³² as 232, km² as km2 and 10⁻³ as 10−3. A number with separators has no power in it.
const MAY_BE_FLATTENED = /(?<![\d.,])\d{2,}(?![.,]?\d)|\p{Ll}−?\d|\\[a-z]/u;

/** An extract drops all markup. These are the sentences whose figures cannot have been changed by that. */
export function safeSentences(extract: string, language: string): string {
  function isSafe(sentence: string): boolean {
    const dates = findFigures(sentence, language).filter(
      ({ first, text }) => first.type === 'time' && !/\b10\d/.test(text),
    );
    return !MAY_BE_FLATTENED.test(dates.reduce((rest, { text }) => rest.replace(text, ' '), sentence));
  }
  // A formula comes a symbol a line, indented, and then as TeX.
  return extract
    .replace(/\s*\n {2,}\s*/g, ' ')
    .split('\n')
    .map((paragraph) =>
      sentencesOf(paragraph, language)
        .flatMap(({ text }) => (isSafe(text) ? text : []))
        .join(' '),
    )
    .join('\n\n');
}
