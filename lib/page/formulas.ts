import { grouped, shifted } from '@/lib/text/superscripts';
import { isHidden, styleOf } from './appearance';

/** MathML on one line. */
export function formulaText(element: Element): string {
  const { localName, children } = element;
  if (/^(?:annotation|mphantom)/.test(localName)) return '';
  if (localName === 'mspace') return ' ';
  if (children.length === 0) {
    const text = element.textContent.replace(/[\u2061-\u2064]/g, '');
    if (localName === 'mtext') return text;
    return localName === 'mi' && /^\p{L}{2,}$/u.test(text) ? ` ${text} ` : text.trim();
  }
  const parts = [...children].map(formulaText);
  const [first = '', second = '', third = ''] = parts.map((part) => part.trim());
  switch (localName) {
    case 'msup':
    case 'mover':
      return first + shifted(second, 'raised');
    case 'msub':
    case 'munder':
      return first + shifted(second, 'lowered');
    case 'msubsup':
    case 'munderover':
      return first + shifted(second, 'lowered') + shifted(third, 'raised');
    case 'mfrac': {
      const fraction = `${grouped(first)}/${grouped(second)}`;
      // Two and a half is not 21/2, and half of x is not 1/2x.
      return element.previousElementSibling?.matches('mn, mi') ||
        element.nextElementSibling?.matches(':not(mo)')
        ? `(${fraction})`
        : fraction;
    }
    case 'msqrt':
      return `√${grouped(parts.join('').trim())}`;
    case 'mroot':
      return `${shifted(second, 'raised')}√${grouped(first)}`;
    case 'mfenced':
      return `${element.getAttribute('open') ?? '('}${parts.join(',')}${element.getAttribute('close') ?? ')'}`;
    case 'mtable':
      return parts.join('; ');
    case 'mtr':
      return parts.join(' ');
    default:
      return parts.join('');
  }
}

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
