import { element, type HtmlElement } from '../html/tree';
import { attributeOf, childOf, nameOf } from './parts';

/** The MathML element for each of Word's, with the names of its arguments in MathML's order. */
const SHAPES: Record<string, [string, ...string[]]> = {
  f: ['mfrac', 'num', 'den'],
  sSup: ['msup', 'e', 'sup'],
  sSub: ['msub', 'e', 'sub'],
  sSubSup: ['msubsup', 'e', 'sub', 'sup'],
  rad: ['mroot', 'e', 'deg'],
};

/** One of Word's equations, or a part of one, as MathML. */
export function mathOf(omml: HtmlElement | undefined): HtmlElement {
  if (!omml) return element('mrow');
  const name = nameOf(omml);
  const parts = omml.children.filter((child) => !/Pr$|^del$/.test(nameOf(child)));
  const setting = (key: string): string | undefined => attributeOf(childOf(childOf(omml, `${name}Pr`), key));
  const argument = (key: string): HtmlElement => mathOf(childOf(omml, key));
  const [shape, ...keys] = SHAPES[name] ?? [];
  if (shape) return element(shape, keys.map(argument));
  if (name === 't') return element('mtext', [omml.textContent]);
  if (name === 'd')
    return element('mfenced', parts.map(mathOf), {
      open: setting('begChr') ?? '(',
      close: setting('endChr') ?? ')',
    });
  if (name === 'nary') {
    const sign = element('mo', [setting('chr') ?? '∫']);
    return element('mrow', [element('msubsup', [sign, argument('sub'), argument('sup')]), argument('e')]);
  }
  if (name === 'mr') return element('mtr', parts.map(mathOf));
  if (name === 'm' || name === 'eqArr') return element('mtable', parts.map(mathOf));
  // A run is no wrapper, so that a fraction sees what stands beside it.
  return name === 'r'
    ? element('mn', [parts.map((part) => part.textContent).join('')])
    : element('mrow', parts.map(mathOf));
}
