export type Shift = 'raised' | 'lowered';

const PLAIN = '0123456789+-−–=()niaeo';
const SHIFTED = { raised: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱᵃᵉᵒ', lowered: '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎' };

export const grouped = (text: string): string =>
  /^(?:[-−]?[\d.,]+|\p{L}+|.)$/u.test(text) ? text : `(${text})`;

/** Keeps 10⁶ from becoming 106, with `^` or `_` where Unicode has no such characters. */
export function shifted(text: string, shift: Shift): string {
  const letters = [...text].map((letter) => SHIFTED[shift][PLAIN.indexOf(letter)]);
  if (letters.every(Boolean)) return letters.join('');
  if (!/[\p{L}\p{N}]/u.test(text)) return text;
  return (shift === 'raised' ? '^' : '_') + grouped(text);
}
