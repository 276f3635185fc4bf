import { isHidden, styleOf } from './appearance';

/**
 * The MathML that an element is or draws. KaTeX, MathJax and Wikipedia draw a formula in boxes or a picture that
 * screen readers skip, beside MathML that only they get.
 */
export function formulaOf(element: Element): Element | null {
  if (element.localName === 'math') return element;
  if (element.localName !== 'img' && element.getAttribute('aria-hidden') !== 'true') return null;
  for (const side of ['previousSibling', 'nextSibling'] as const) {
    let twin = element[side];
    while (twin && twin.nodeType !== Node.ELEMENT_NODE && !twin.textContent?.trim()) twin = twin[side];
    if (twin?.nodeType !== Node.ELEMENT_NODE) continue;
    const holder = twin as Element;
    const math = holder.localName === 'math' ? holder : holder.firstElementChild;
    if (math?.localName === 'math' && isHidden(holder, styleOf(holder))) return math;
  }
  return null;
}
