import { grouped, shifted } from './superscripts';

/** What a live page's element and a parsed one both offer. */
export interface MathElement {
  localName: string;
  children: ArrayLike<MathElement>;
  textContent: string;
  getAttribute(name: string): string | null;
}

/** MathML on one line. */
export function formulaText(element: MathElement, at = 0, siblings: MathElement[] = []): string {
  const { localName, children } = element;
  if (/^(?:annotation|mphantom)/.test(localName)) return '';
  if (localName === 'mspace') return ' ';
  if (children.length === 0) {
    const text = element.textContent.replace(/[\u2061-\u2064]/g, '');
    if (localName === 'mtext') return text;
    return localName === 'mi' && /^\p{L}{2,}$/u.test(text) ? ` ${text} ` : text.trim();
  }
  const parts = Array.from(children).map(formulaText);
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
      return /^m[ni]$/.test(siblings[at - 1]?.localName ?? '') ||
        (siblings[at + 1]?.localName ?? 'mo') !== 'mo'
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
