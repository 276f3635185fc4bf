/** A raised number is a footnote if it links or follows punctuation, and otherwise a power, as in km². */
export function isFootnote(mark: Element): boolean {
  const text = mark.textContent?.trim() ?? '';
  const linked = mark.closest('a[href*="#"]') ?? mark.querySelector('a');
  const afterPunctuation = /[.,;:!?”"»]$/.test(mark.previousSibling?.textContent ?? '');
  return /^[\d\s,–-]{1,12}$/.test(text) && (Boolean(linked) || afterPunctuation || mark.localName !== 'sup');
}

const RAISED_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Keeps 10⁶ from becoming 106. The length stays the same. */
export function raise(digits: string): string {
  return digits.replace(/^[-−]/, '⁻').replace(/\d/g, (digit) => RAISED_DIGITS.charAt(Number(digit)));
}
